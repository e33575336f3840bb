"""Whose work it is, in every shape in which it is handed in."""

import json
import textwrap
from base64 import b64encode
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.classroom.marks.taking_in import LEAVE_OUT
from pedro_widget.classroom.teacher import Teacher
from pedro_widget.inbox.rosters import CANVAS_ID, EMAIL, PARTICIPANT, USERNAME, Listed
from pedro_widget.learning.assignments.results import MEDIA_TYPE
from tests.classroom.desk import add_names, from_home, give, marks, notebook, own_notebook, zipped
from tests.classroom.taking_in import LESSONS, Room, moodle
from tests.screens.driver import Driver

COUNTING = next(one for one in LESSONS if "counting" in one.path).exercises


def code(name, work, *right):
    return from_home(name, work, *((number, "4", True) for number in right)).code


MIRAS = {
    moodle("Mira Holt", 41): notebook(COUNTING[0]),
    moodle("Mira Holt", 42): notebook(*COUNTING[1:3]),
}
APART = {"Mira Holt (41)": [1], "Mira Holt (42)": [2]}


def test_namesakes_go_by_the_ids_of_the_roster():
    room = Room(*(Listed("Mira Holt", {PARTICIPANT: n}) for n in ("42", "41")))
    assert not room.take({"all.zip": zipped(MIRAS)}).waiting
    assert room.scores == APART


@pytest.mark.parametrize("together", [True, False])
def test_namesakes_who_are_new_become_two_pupils_and_are_known_from_then_on(together):
    room = Room()
    for files in [MIRAS] if together else [dict([one]) for one in MIRAS.items()]:
        room.take(files)
    assert room.answer().scores == APART
    later = {moodle("Mira Holt", 41): notebook(COUNTING[0], *COUNTING[3:6])}
    assert not room.take(later).waiting
    assert room.scores == APART | {"Mira Holt (41)": [4]}


@pytest.mark.parametrize("on_the_list", [1, 2])
def test_neither_of_two_senders_is_preferred_or_suggested(on_the_list):
    room = Room(*["Mira Holt"] * on_the_list)
    taken, waiting, _ = room.take(MIRAS)
    assert (taken, [(one.guess, one.stranger) for one in waiting]) == ([], [(None, False)] * 2)


def test_a_second_sender_never_joins_the_first_but_moodles_next_numbers_do():
    room, (first, second) = Room("Mira Holt"), MIRAS.items()
    room.take(dict([first]))
    assert "another id" in room.take(dict([second])).waiting[0].reason
    room.answer(LEAVE_OUT).take({moodle("Mira Holt", 77): own_notebook("a", "b")})
    assert room.scores == {"Mira Holt": [1, 2]}


def test_a_notebook_that_was_run_and_not_answered_scores_nothing():
    def untouched(run):
        results = [{"version": 2, "kind": "exercise", "name": n, "tries": []} for n in COUNTING]
        outputs = [{"data": {MEDIA_TYPE: result | {"run": run}}} for result in results]
        return json.dumps({"cells": [{"outputs": outputs}]})

    room = Room("Ana López", "Ben Lee")
    for _ in range(2):
        room.take({"Ana López.ipynb": untouched("a"), "Ben Lee.ipynb": untouched("b")})
    assert (room.scores, room.inbox.waiting()) == ({"Ana López": [0], "Ben Lee": [0]}, [])
    room.take({"Ana López.ipynb": notebook(*COUNTING[:2])})
    assert room.answer(room.roster.pupils()[0].id).scores["Ana López"] == [2]


def test_a_list_that_comes_later_is_not_suggested_for_both():
    room = Room()
    for one in MIRAS.items():
        room.take(dict([one]))
    room.roster.add([Listed("Mira Holt")])
    assert [one.guess for one in room.inbox.waiting()] == [None, None]


@pytest.mark.parametrize(
    ("signed", "pupils"),
    [
        ("Ana L.", ["Ana López", "Ana Lima"]),
        ("Ana L", ["Ana López", "Ana Lima"]),
        ("Ana López Ruiz", ["Ana López"]),
        ("Ana", ["Ana López", "Ana Ruiz"]),
        ("Max Sch.", ["Max Schmidt", "Max Schneider"]),
        ("Ana Li", ["Ana Lima"]),
        ("Ben Lee", ["Ben Lee", "Ben Lee"]),
        ("Martin Thomas", ["Thomas Martin", "Martin Thomas"]),
    ],
)
def test_the_teacher_is_asked(signed, pupils):
    room = Room(*pupils)
    files = {"a.txt": code(signed, room.homework(), 0), f"{signed}.ipynb": own_notebook("a")}
    assert len(room.take(files).waiting) == 2
    assert room.scores == {}


@pytest.mark.parametrize(
    ("name", "asked_again"),
    [
        ("Ana L.", True),
        ("Ana", True),
        ("my answers", True),
        ("2-falls", True),
        ("Ana Lopes", False),
    ],
)
def test_an_answer_is_remembered_only_where_it_names_a_person(name, asked_again):
    room, first = Room("Ana López", "Ana Lima"), {f"{name}.ipynb": own_notebook("a")}
    room.take(first)
    assert not room.answer(1).take(first).waiting  # that very file is known
    next_week = {f"{name}.ipynb": own_notebook("a", heading="Odds")}
    assert bool(room.take(next_week).waiting) == asked_again


def test_a_list_finds_the_pupils_who_came_with_their_work():
    room = Room()
    room.take({"lopezana_12_9_a.ipynb": A, "Ben.ipynb": B})
    assert room.answer().roster.add([Listed("Ana López"), Listed("Ben Lee")]) == 0
    assert room.scores == {"Ana López": [1], "Ben Lee": [2]}


def test_anonymous_marking_names_nobody():
    room = Room("Ana López", "Ben Lee")
    files = {moodle("Participant", n): own_notebook(*"ab"[:n]) for n in (1, 2)}
    assert [(one.name, one.stranger) for one in room.take(files).waiting] == [
        *(("Participant 1", False), ("Participant 2", False))
    ]
    assert room.answer(2, 1).scores == {"Ana López": [2], "Ben Lee": [1]}
    assert room.take({moodle("Participant", 3): own_notebook("a", heading="Odds")}).waiting


def test_two_devices_that_sign_alike_are_two_senders():
    room = Room("Mira Holt")
    work = room.homework()
    room.take({"a.txt": code("Mira Holt", work, 0)})
    assert "other work" in room.take({"b.txt": code("Mira Holt", work, 1)}).waiting[0].reason
    assert room.answer().scores == {"Mira Holt (1)": [1], "Mira Holt (2)": [1]}


def test_work_with_two_pupils_names_on_it_waits():
    room = Room("Ana López", "Ben Lee")
    sent = code("Ana López", room.homework(), 0)
    files = {moodle("Ben Lee", 2, "a.txt"): sent, "Ben Lee/Ana.ipynb": own_notebook("a")}
    assert ["also has the name Ana" in one.reason for one in room.take(files).waiting] == [True] * 2


def test_ids_go_before_names_but_a_date_is_no_id():
    ids = {CANVAS_ID: "12", EMAIL: "al7@example.org", USERNAME: "alopez"}
    room = Room(Listed("Ana López", ids), "Cy Young")
    for n, name in enumerate(["smithana_12_9_x", "AL7@example.org", "alopez", "cy_2026_10_x"]):
        room.take({f"{name}.ipynb": own_notebook("a", heading=f"Task {n}")})
    assert room.take({"zed_2026_10_x.ipynb": own_notebook("a", "b", heading="Task 3")}).waiting
    assert room.scores == {"Ana López": [1, 1, 1], "Cy Young": [1]}


A, B = own_notebook("a"), own_notebook("a", "b")
SHAPES = {
    "loose": {"Ana López.ipynb": A, "homework_Ben_Lee (1).ipynb": B},
    "a folder each": {"Ana López/fractions.ipynb": A, "Ben Lee/mine.ipynb": B},
    "in a zip": {"7b.zip": zipped({"7b/Ana López/x/a.ipynb": A, "7b/Ben Lee/a.ipynb": B})},
    "a class's folder": {"Miller/Ana López.ipynb": A, "Miller/Ben Lee.ipynb": B},
    "zips in a zip": {
        "all.zip": zipped({"Ana López.zip": zipped({"a.ipynb": A}), "Ben Lee.ipynb.txt": B})
    },
    "a zip in Moodle's": {
        "m.zip": zipped(
            {
                moodle("Ana López", 1, "a.zip"): zipped({"a.ipynb": A, "__MACOSX/._a.ipynb": ""}),
                moodle("Ben Lee", 2): B,
                moodle("Ben Lee", 2, ".ipynb_checkpoints/work-checkpoint.ipynb"): A,
                "Ben Lee_2_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry, late</p>",
            }
        )
    },
    "from Windows and a Mac": {
        "w.zip": zipped({"Ana Lo\u0301pez\\a.ipynb": b"\xef\xbb\xbf" + A}),
        "Ben Lee.ipynb": B.decode().encode("utf-16"),
    },
}


@pytest.mark.parametrize("pupils", [("Ana López", "Ben Lee"), ()], ids=["roster", "none"])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_marks(shape, pupils):
    room = Room(*pupils)
    _, waiting, refused = room.take(SHAPES[shape])
    assert (len(waiting), refused) == (2 - len(pupils), [])
    assert room.answer().scores == {"Ana López": [1], "Ben Lee": [2]}


def test_folders_on_the_disk(tmp_path):
    for name, data in SHAPES["a folder each"].items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(data)
    for given in ([tmp_path], [*tmp_path.iterdir()], [*tmp_path.glob("*/*")]):
        room = Room()
        (refusal,) = room.take_in([*given, tmp_path / "gone.zip"]).refused
        assert "gone.zip cannot be read" in refusal
        assert room.answer().scores == {"Ana López": [1], "Ben Lee": [2]}


@pytest.mark.parametrize("change", [(b"How many?", b"How far?"), (b"Fractions", b"Decimals")])
def test_two_notebooks_in_a_pupils_folder_are_theirs_though_exercises_share_names(change):
    room, files = Room("Ana López", "Ben Lee"), {"halves": B, "tenths": A.replace(*change)}
    room.take({f"{p}/{f}.ipynb": files[f] for p in ("Ana López", "Ben Lee") for f in files})
    assert room.scores == {"Ana López": [2, 1], "Ben Lee": [2, 1]}


def test_the_number_of_a_second_upload_is_no_name():
    room = Room("Ana López", "Mira Holt", "Mira Holt")
    assert not room.take({"lopezana_101_9009_1-counting-1.ipynb": A}).waiting


def test_a_teachers_own_level_is_a_point_whether_or_not_it_is_played():
    def saved(*cards):
        level = pedro.Level(
            "Go.", board="P # #", players="You: holds R1 R2", goal="reach C1 in 1 turn"
        )
        Driver.of(lesson := pedro.lesson(level)).press(*cards)
        book = json.loads(own_notebook("a"))
        result = {"version": 2, **lesson.receipt().facts}
        book["cells"].append({"cell_type": "code", "outputs": [{"data": {MEDIA_TYPE: result}}]})
        return json.dumps(book)

    room = Room("Ana", "Ben")
    room.take({"Ana.ipynb": saved()})
    assert [len(one.questions) for one, *_ in room.book.posted()] == [5]
    room.take({"Ben.ipynb": saved("Right 2")})
    assert room.scores == {"Ana": [1], "Ben": [2]}


def test_a_folder_of_several_pupils_is_not_one_of_them():
    room = Room("Tom Miller")
    room.take({"Miller/Zed.ipynb": own_notebook("a")})
    room.take({"late/Ana.ipynb": notebook(COUNTING[0]), "late/Ben.ipynb": B, "Cy.ipynb": A})
    assert room.answer().scores == {"Zed": [1], "Ana": [1], "Ben": [2], "Cy": [1]}


def test_codes_inside_messages_and_documents():
    room = Room("Ana López", "Ben Lee", "Cy Young", "Dee Day")
    work = room.homework()
    ana, ben, cy, dee = (textwrap.wrap(code(n, work, 0), 30) for n in ("Ana", "Ben", "Cy", "Dee"))
    paragraphs = '</span></p>\n<p dir="ltr"><span style="color: red">'.join(ana)
    runs = '</w:t></w:r><w:r w:rsidR="0"><w:t xml:space="preserve">'.join(ben)
    tally = room.take(
        {
            "Ana López_1_assignsubmission_onlinetext/onlinetext.html": f"<p>{paragraphs}</p>",
            "ben.docx": zipped({"word/document.xml": f"<w:t>{runs}</w:t>"}),
            "mails.html": "&nbsp;<br />&gt; ".join([*cy, *dee]).replace("-", "&#45;"),
        }
    )
    assert (tally.refused, list(room.scores.values())) == ([], [[1]] * 4)


def test_an_own_notebook_is_one_assignment_whatever_a_pupil_does_to_theirs():
    room = Room("Ana", "Ben", "Cy")
    week = {
        "Ana.ipynb": own_notebook("a", asked="ab", heading="Fractions - Ana"),
        "Ben.ipynb": own_notebook("a", "z", asked="abcdz"),
        "Cy.ipynb": own_notebook("c", "d"),
        "Cy (1).ipynb": own_notebook(),
        "Dee.ipynb": own_notebook("a"),
    }
    assert "no answers" in room.take(week).refused[0]
    room.take({"Ana.ipynb": own_notebook("a", "b", heading="Odds")})
    room.take({"Ben.ipynb": own_notebook("b").replace(b"How many?", b"How far?")})
    assert [(one.title, len(one.questions)) for one, *_ in room.book.posted()] == [
        *(("Fractions", 4), ("Odds", 4), ("Fractions 2", 4))
    ]
    assert room.scores == {"Ana": [1, 2], "Ben": [1, 1], "Cy": [2]}


def test_an_own_exercise_is_not_ours_of_the_same_name():
    room, name = Room("Ana"), COUNTING[0]
    room.take({"Ana.ipynb": own_notebook(name, asked=[name])})
    room.take({"Ana.ipynb": notebook(*COUNTING[:2])})
    assert room.scores == {"Ana": [1, 2]}


@pytest.mark.parametrize(("owner", "score"), [(1, 2), (LEAVE_OUT, 1)])
def test_earlier_results_count_only_if_the_teacher_says_so(owner, score):
    old = json.loads(notebook(*COUNTING[:2]))
    next(iter(old["cells"][0]["outputs"][1]["data"].values()))["earlier"] = True
    room = Room("Ana López")
    (asked,) = room.take({"Ana López.ipynb": json.dumps(old)}).waiting
    assert (asked.earlier.known_as, room.scores) == ("Ana López", {"Ana López": [1]})
    assert room.answer(owner).scores == {"Ana López": [score]}


def test_waiting_work_survives_a_restart_but_not_an_erasure(file):
    room = Room("Anastasia Quixote", "Ben Lee", file=file)
    room.take({"Anastasia Quixote Ruiz.ipynb": A, "Zebedee.ipynb": B, "Yolanda.ipynb": B})
    room.school.db.close()
    room = Room(file=file)
    quixote, zebedee, yolanda = room.inbox.waiting()
    assert (quixote.guess.id, zebedee.name, yolanda.name) == (1, "Zebedee", "Yolanda")

    def on_disk(word):
        return any(word in p.read_bytes() for p in file.parent.rglob("*") if p.is_file())

    Teacher(room.school).remove(1)
    assert (on_disk(b"Quixote"), on_disk(b"Zebedee")) == (False, True)
    room.inbox.settle({zebedee.id: LEAVE_OUT})
    assert b"Zebedee" not in file.read_bytes()
    room.book.delete(room.book.posted()[0].assignment)
    assert b"Yolanda" not in file.read_bytes()


def test_the_desk_keeps_its_questions_and_can_forget_an_answer(desk, reload):
    add_names(desk, "Ana López").press("Assignments", "Take in work")
    desk = reload(give(desk, "files", "all.zip", zipped({moodle("Anita Lopez", 7): B})))
    assert "Whose work is this? Take these in Anita Lopez" in desk.text
    assert "Fractions · 2/4" in desk.text
    assert marks(desk.press("settle", **{"who 1": "1"}))["Ana López"][:2] == ["2", "4"]
    assert "2/4" in desk.press("Assignments", "Fractions").text
    assert "Also known as: Anita Lopez and 7" in desk.press("Desk", "pupil:1").text
    assert "Also known" not in desk.press("Forget these").text


def test_work_that_is_left_out_leaves_the_backups(desk, school):
    give(desk.press("Assignments", "Take in work"), "files", "Zebedee.ipynb", A)
    school.backups.make()
    (backup,) = school.backups.all()
    assert b"Zebedee" in backup.path.read_bytes()
    desk.press("settle", **{"who 1": LEAVE_OUT})
    assert b"Zebedee" not in backup.path.read_bytes()


def test_files_come_in_pieces_and_too_much_is_refused_at_the_first(desk):
    add_names(desk, "Ana", "Ben").press("Assignments", "Take in work")
    listing, whole = json.dumps([["Ana.ipynb", len(A)], ["Ben.ipynb", len(B)]]), A + B
    desk.press("files", stamp="s", files=listing, file=b64encode(whole[:99]).decode())
    assert all(words in desk.html for words in ('data-wanted="s 99"', "<progress"))
    desk.press("files", stamp="an older choice", file="AAAA")
    assert "2 taken in" in desk.press("files", stamp="s", file=b64encode(whole[99:]).decode()).text
    desk.press("files", stamp="t", files=json.dumps([["all.zip", 10**9]]), file="AAAA")
    assert all(words in desk.html for words in ('data-wanted="t none"', "the limit is 500 MB"))


PEOPLE = [
    *("Mira Holt", "Mira Holt", "Max Schmidt", "Max Schneider", "Ana López", "Ana López Ruiz"),
    *("Ana Lima", "Thomas Martin", "Martin Thomas", "Zoë Müller", "李明"),
]


def some_name_for(rng, number, name):
    first, _, last = name.partition(" ")
    spelt = rng.choice([name, name.upper(), f"{last}, {first}", f"{first} {last[:1]}.", first])
    spelt = name if name == "Ana López Ruiz" else spelt  # since a part of it is another's whole
    return rng.choice(
        [
            moodle(name, number),
            moodle("Participant", number),
            f"{(last + first).lower().replace(' ', '')}_{number}_{rng.randrange(1, 99)}_a.ipynb",
            f"{spelt}.ipynb",
            f"homework {spelt} ({rng.randrange(9)}).ipynb",
            f"{spelt}/fractions.ipynb",
            "Untitled.ipynb",
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_however_hand_ins_are_shuffled_repeated_and_renamed_no_point_strays(seed):
    """Each pupil solves only the exercise that has their number, so every point can be traced."""
    rng, numbers = Random(seed), range(1, len(PEOPLE) + 1)
    known = rng.choice([[], [PARTICIPANT], [CANVAS_ID], [PARTICIPANT, CANVAS_ID]])
    room = Room(*(Listed(name, dict.fromkeys(known, str(n))) for n, name in enumerate(PEOPLE, 1)))
    asked = [f"q{n}" for n in numbers]
    sent = [
        (some_name_for(rng, n, PEOPLE[n - 1]), data)
        for n in numbers
        for heading in ("Fractions", "Odds")
        for data in [own_notebook(f"q{n}", asked=asked, heading=heading)] * rng.randint(1, 3)
    ]
    rng.shuffle(sent)
    db = room.school.db
    while sent:
        batch = [sent.pop() for _ in range(min(len(sent), rng.randint(1, 12)))]
        room.take_in([("all.zip", zipped(dict(batch)))] if rng.random() < 0.3 else batch)
        room.take_in(batch)
        rows = db.rows("SELECT id, work FROM unclaimed")
        whose = {n: int(json.loads(work)[1][0][1].removeprefix("exercise=q")) for n, work in rows}
        for one in room.inbox.waiting():
            assert not one.guess or one.guess.id == whose[one.id]
        room.inbox.settle({n: who for n, who in whose.items() if not sent or rng.random() < 0.5})
    held = sorted(map(tuple, db.rows("SELECT pupil, question FROM tries")))
    assert held == [(n, f"exercise=q{n}") for n in numbers for _ in range(2)]
