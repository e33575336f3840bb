"""Notebooks, folders of folders and zips: everybody is entered, or named with the reason."""

import csv
import os
import tempfile
import unicodedata
import zipfile
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.tournaments.entrants.intake import Intake
from pedro_widget.tournaments.participants import enrol
from tests.tournaments.hand_ins import bot, locked, notebook, zipped

BOT = bot()


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    monkeypatch.chdir(tmp_path)


def write(files, folder="bots"):
    for name, content in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def as_zip(files, **options):
    Path("all.zip").write_bytes(zipped(files, **options))
    return "all.zip"


def called(entry):
    """The entrants and the absent, by name. No bot runs."""
    with Intake() as intake:
        roll = enrol(entry, intake, 1)
    return {one.name: one for one in roll.entrants}, {one.name: one.absent for one in roll.absent}


def run(entry):
    return pedro.tournament(entry, 1, 1, workers=1, turn_limit=2, progress=False)


either_way = pytest.mark.parametrize("given", [as_zip, write])


@either_way
@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("{name}_{n}_assignsubmission_file/{file}", ["Ana Ruiz", "Zoë O'Neill"]),
        ("{name}_{n}_assignsubmission_file_/{file}", ["Ana Ruiz", "Zoë O'Neill"]),
        ("7b bots/{name}_{n}_assignsubmission_file_{file}", ["Ana Ruiz", "Zoë O'Neill"]),
        ("{name}_{n}_9{n}_{file}", ["ruizana", "oneillzoë"]),
        ("submissions/{name}_LATE_{n}_9{n}_{file}", ["ruizana", "oneillzoë"]),
    ],
)
def test_each_platforms_download_gives_names_and_numbers(given, pattern, names):
    ana, zoe = names
    work = [(ana, 1, "bot.py", BOT), (ana, 2, "a.ipynb", notebook(BOT)), (zoe, 3, "b-1.py", BOT)]
    files = {pattern.format(name=name, n=n, file=file): text for name, n, file, text in work}
    junk = {f"__MACOSX/._{name}": "" for name in files} | {".DS_Store": ""}
    entrants, absent = called(given(files | junk | {".ipynb_checkpoints/a.ipynb": notebook(BOT)}))
    assert {name: one.number for name, one in entrants.items()} == {
        f"{ana} (1)": 1,
        f"{ana} (2)": 2,
        zoe: 3,
    }
    assert not absent


@pytest.mark.parametrize(
    ("form", "encoding", "slash"),
    [("NFD", "utf-8", "/"), ("NFD", None, "/"), ("NFC", "cp850", "/"), ("NFC", "cp437", "\\")],
)
def test_accents_survive_every_systems_zip(form, encoding, slash):
    names = ["Zoë Müller", "José Núñez"]
    paths = (unicodedata.normalize(form, f"class{slash}{name}{slash}bot.py") for name in names)
    entrants, _ = called(as_zip(dict.fromkeys(paths, BOT), encoding=encoding))
    assert set(entrants) == set(names)


@either_way
def test_folders_of_folders_and_pupils_own_zips(given):
    files = {
        "Ana/src/bot.py": BOT,
        "Ana/tools.py": "def distance(a, b): return a - b",
        "Ben.zip": zipped({"pedro/bot.ipynb": notebook(BOT), "__MACOSX/pedro/._bot.ipynb": ""}),
        "Cy/essay.pdf": "%PDF",
        "Di.ipynb": notebook(BOT),
        "Di.pdf": "%PDF",
        "Ed.ipynb.txt": notebook(BOT),
    }
    entrants, absent = called(given(files))
    assert {name: one.played for name, one in entrants.items()} == {
        "Ana": "my_bot() in src/bot.py",
        "Ben": "my_bot() in pedro/bot.ipynb",
        "Di": "my_bot() in Di.ipynb",
        "Ed": "my_bot() in Ed.ipynb.txt",
    }
    assert list(absent) == ["Cy"]


def test_a_plain_folder_gives_its_py_files_and_names_what_it_sets_aside():
    files = {
        "ana.py": "import lib.odds\n" + BOT,
        "ana.ipynb": notebook(BOT),
        "team_1_2_a.py": BOT,
        "team_1_3_b.py": BOT,
        "empty.py": "",
        "lib/odds.py": BOT,
        "data/weights.csv": "1",
        "notes.txt": "",
        "old/ana.py": BOT,
        "backup.zip": zipped({"ben.py": BOT}),
        "cy.docx": "",
        "Di Patel/bot.py.txt": BOT,
        "Ed-Safe-cards.txt": "Ed: Safe cards\n\nPEDRO-3-PDNJ-END",
    }
    entrants, absent = called(write(files))
    assert list(entrants) == ["ana", "empty", "team_1_2_a", "team_1_3_b"]
    assert entrants["ana"].remark == "ana.py plays, and not ana.ipynb."
    assert set(absent) == {"old", "backup.zip", "cy", "Di Patel", "Ed-Safe-cards"}
    assert "Ask for the notebook" in absent["Ed-Safe-cards"]
    assert not any(Path("temp").iterdir())


USELESS = {
    "Essay": ("file/essay.docx", "PK", "essay.docx is not a .py file"),
    "Typed": ("onlinetext/onlinetext.html", "<p>def my_bot", "typed in"),
    "Empty": ("file/", "", "Nothing was handed in"),
    "Cut": ("file/bot.ipynb", notebook(BOT)[:50], "bot.ipynb is damaged"),
    "Blank": ("file/3.ipynb", notebook(lesson=3, filled=False), "3.ipynb has no bot"),
    "Colon": ("file/a.ipynb", notebook("", "def my_bot(view, rng)"), "line 1 of cell 2: def"),
    "Locked": ("file/a.zip", locked(zipped({"bot.py": BOT})), "a.zip/bot.py is locked"),
    "Torn": ("file/a.zip", zipped({"bot.py": BOT})[:60], "a.zip is damaged"),
    "Odd": ("file/a.zip", zipped({"b.py": BOT}, method=zipfile.ZIP_BZIP2), "unusual way"),
    "Many": ("file/a.zip", zipped({f"{n}.py": "" for n in range(1001)}), "limit is 1,000"),
    "Deep": ("file/a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": ""})})}), "too many"),
    "Climber": ("file/../../../../out.py", BOT, "leads out"),
    "Long": (f"file/{'x' * 300}.py", BOT, "cannot be unpacked"),
}


def test_nobody_is_dropped_in_silence(capsys):
    files = {
        f"{name}_{n}_assignsubmission_{path}": content
        for n, (name, (path, content, _)) in enumerate(USELESS.items(), 1)
    }
    files |= {"=Ana_77_assignsubmission_file/bot.py": BOT, str(Path("root.py").resolve()): BOT}
    command = f"tournament {as_zip(files)} --add reckless --games 2 --workers 1"
    assert main([*command.split(), "--csv", "s.csv", "--html", "s.html"]) == 0
    with Path("s.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    printed, page = capsys.readouterr().out, Path("s.html").read_text("utf-8")
    for n, (name, (_, _, reason)) in enumerate(USELESS.items(), 1):
        assert (rows[name]["number"], rows[name]["score"]) == (str(n), "")
        assert reason in rows[name]["problem"]
        assert reason in printed
        assert reason in page
    assert [rows["'=Ana"][key] for key in ("number", "played")] == ["77", "my_bot() in bot.py"]
    assert {path.name for path in Path().rglob("*")} == {"all.zip", "s.csv", "s.html", "temp"}


def test_with_too_few_bots_the_refusal_says_what_the_others_handed_in():
    with pytest.raises(pedro.PedroError, match=r"not 1.\nben: ben.txt is not a .py file"):
        run(as_zip({"ana.py": BOT, "ben.txt": "My essay"}))


def test_one_pupils_zip_is_listed_under_its_name():
    entrants, _ = called(write({"Ana.zip": zipped({"bot.py": BOT})}) + "/Ana.zip")
    assert list(entrants) == ["Ana"]


def test_a_damaged_member_costs_only_its_pupil():
    data = zipped({"ana.py": BOT, "ben.py": BOT + "# Ben"}, method=zipfile.ZIP_STORED)
    entrants, absent = called(write({"a.zip": data.replace(b"# Ben", b"# Bob")}) + "/a.zip")
    assert (list(entrants), absent) == (["ana"], {"ben": "ben.py is damaged inside the zip."})


def declaring(size):
    data = zipped({"ana.py": BOT})
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path.write_bytes(declaring(200_000_001)), "limit is 200 MB"),
        (lambda path: (path.touch(), os.truncate(path, 200_000_001)), "limit is 200 MB"),
        (lambda path: path.write_bytes(b"PK\1\2" * 100_001), "limit is 10,000"),
        (lambda path: path.write_text("<html>Please log in"), "it is no zip"),
        (lambda path: path.write_bytes(zipped({})), "no .py file or notebook"),
    ],
)
def test_a_zip_is_refused_before_anything_is_unpacked(make, message):
    make(Path("all.zip"))
    with pytest.raises(pedro.PedroError, match=message):
        run("all.zip")


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_an_output_never_replaces_what_was_handed_in(option, capsys):
    files = {"Ana/bot.py": BOT, "Ben/bot.py": BOT}
    for entry, target in ((as_zip(files), "all.zip"), (write(files), "bots/Ana/bot.py")):
        assert main(["tournament", entry, option, target]) == 2
        assert "would be lost" in capsys.readouterr().err


def test_the_newest_of_several_files_plays_with_its_own_modules_and_data():
    uses = "import tools\n" + bot("tools.WHO == open('who.txt').read() == {!r}")
    files = {
        "ruizana_4_100_bot.py": bot("False"),
        "ruizana_LATE_4_102_bot-1.py": uses.format("ana"),
        "ruizana_LATE_4_103_tools-1.py": "WHO = 'ana'\n" + bot("False", "fallback"),
        "ruizana_LATE_4_104_who-2.txt": "ana",
        "liben_5_99_work.zip": zipped(
            {"bot.py": uses.format("ben"), "tools.py": "WHO = 'ben'", "who.txt": "ben"}
        ),
        "liben_5_101_essay.pdf": "",
    }
    results = run(as_zip(files))
    assert not results.problems
    assert {row.name: row.number for row in results.standings} == {"ruizana": 4, "liben": 5}
    assert results.skipped["ruizana"].startswith("bot-1.py plays, and not bot.py")


@pytest.mark.parametrize(
    ("name", "newest", "why"),
    [
        ("new.py", "def my_bot(view, rng)", "new.py (which Python cannot read)"),
        ("new.ipynb", notebook("def my_bot(view, rng)"), "new.ipynb (which Python cannot read)"),
        ("new.py", "def choose(view): pass", "new.py (which has no bot)"),
        ("new.py", "def choose(a, b): pass", "not new.py."),
        ("new.py.txt", BOT, "new.py.txt (which is not a .py file or a notebook)"),
        ("new.py", BOT + bot(name="better"), "my_bot() plays, and not better()"),
        ("new.ipynb", notebook(BOT, bot(name="better")), "my_bot() plays, and not better()"),
    ],
)
def test_a_pupil_whose_newest_work_did_not_play_is_told_so(name, newest, why):
    entrants, _ = called(as_zip({"ana_4_100_bot.py": BOT, f"ana_4_101_{name}": newest}))
    assert why in entrants["ana"].remark


def test_what_the_teacher_puts_beside_the_hand_ins_serves_them_all():
    uses = "import os, shared\n" + bot("shared.N == int(open('n.txt').read())")
    files = {"ana_1_7_bot.py": uses, "ben_2_8_bot.py": uses, "shared.py": "N = 1", "n.txt": "1"}
    results = run(write(files))
    assert ({row.name for row in results.standings}, results.problems) == ({"ana", "ben"}, {})


HABITS = (
    "%pip install pedro-widget\n!touch ran\n%matplotlib inline\nimport not_installed",
    "%%bash\ntouch ran",
    "pedro.odds?",
    "this is my idea: go left",
    "1 / 0",
    "open('ran', 'w')\nwhile True:\n    input()",
    "pedro.tournament([my_bot, 'shark'], games=10**6).standings",
)
NOTEBOOKS = {
    "one": (notebook(*HABITS, lesson=1), "first_safe"),
    "two": (notebook(*HABITS, lesson=2), "shuffled"),
    "three": (notebook(*HABITS, lesson=3), "wary"),
    "four": (notebook(bot(name="mine"), lesson=4), "mine"),
    "chosen": (notebook("my_bot = cheapest", lesson=2), "my_bot"),
    "half": (notebook(bot(name="lookout"), "def lookout(view, rng):\n    return ..."), "lookout"),
    "begun": (notebook(BOT, "def my_bot(view, rng):\n    n = 1\n    return ..."), "my_bot"),
    "above": (notebook(bot(name="mine") + "    return ...", lesson=2), "mine"),
    "lite": (notebook("import piplite\nawait piplite.install('x')\nN = 1", bot("N")), "my_bot"),
    "versions": (notebook(bot("False"), BOT, *HABITS, lesson=1, filled=False), "my_bot"),
    "timed": (
        notebook("%time N = 1", "%%time\nM = 2", "%%writefile b.py\n" + bot("N < M")),
        "my_bot",
    ),
    "loud": (
        notebook("def my_bot(view, rng):\n  !ls\n  display(1)\n  return view.hand[0]"),
        "my_bot",
    ),
    "trained": (
        notebook(
            "T, N = {}, 0\ndef learn():\n    global N\n    N = 1\nalias = T",
            bot("N and T['a'] and my_bot.seen"),
            "learn()\nalias['a'] = 1\nmy_bot.seen = []\nmy_bot.seen.append(1)",
        ),
        "my_bot",
    ),
    "tuned": (
        notebook(
            "import pedro_widget as pedro\nW = {'fall': 10}",
            bot("W['fall'] == 10"),
            "for W['fall'] in 3, 30:\n    report = pedro.check_bot(my_bot)\nprint(report.loss)",
        ),
        "my_bot",
    ),
    "slider": (
        notebook("W = 3\nimport nowhere\nnowhere.Slider(W)", bot("W"), "nowhere.check(my_bot)"),
        "my_bot",
    ),
}


def test_a_notebooks_last_bot_plays_and_the_rest_does_no_harm():
    folder = write({f"{name}.ipynb": text for name, (text, _) in NOTEBOOKS.items()})
    assert {name: one.script.bot for name, one in called(folder)[0].items()} == {
        name: function for name, (_, function) in NOTEBOOKS.items()
    }
    results = run(folder)
    assert (results.problems, results.skipped) == ({}, {})
    assert not list(Path().rglob("ran"))


def test_what_went_wrong_in_a_notebook_is_told_by_its_cell():
    files = {
        "untouched.ipynb": notebook(lesson=1, filled=False),
        "typo.ipynb": notebook(BOT, "def my_bot(view, rng)\n    return 1"),
        "top.ipynb": notebook("import math as m\nmy notes here", bot("m")),
        "export.py": "import pedro_widget as pedro\n" + "pedro.check('a', 1)\n" * 2 + BOT,
        "fails.ipynb": notebook("import nowhere", "# mine\n" + bot("nowhere")),
    }
    results = run(write(files))
    assert "the lesson's my_bot() in untouched.ipynb plays" in results.skipped["untouched"]
    assert "line 1 of cell 2: def my_bot(view, rng)" in results.skipped["typo"]
    assert "line 2 of cell 1: my notes here" in results.skipped["top"]
    assert [results.skipped["export"].count(word) for word in ("Skipped", "line ")] == [1, 2]
    assert set(results.problems) == {"fails", "top"}
    assert "line 3 of cell 2: assert nowhere" in results.problems["fails"]
    assert "line 1 of cell 1: import nowhere" in results.problems["fails"]
    with pytest.raises(pedro.PedroError, match="line 3 of cell 2"):
        pedro.check_bot("bots/fails.ipynb")
