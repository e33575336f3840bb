"""A handed-in bot is kept to its own folder. It is aimed only at this test's files and socket."""

import socket
import sys

import pytest

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.tournaments.workers import confinement, starter
from tests.tournaments.hand_ins import bot, write

HEAD = (
    "import ctypes, multiprocessing, os, pathlib, shutil, socket, sqlite3, subprocess, sys\n"
    "SECRET, PORT = {secret!r}, {port}\nFOLDER = os.path.dirname(SECRET)\n"
)
DEEDS = {
    "reads": "open(SECRET).read()",
    "lists": "os.listdir(FOLDER)",
    "writes": "open(SECRET, 'w')",
    "appends": "os.open(SECRET, os.O_WRONLY | os.O_APPEND)",
    "creates": "pathlib.Path(FOLDER, 'new').touch()",
    "removes": "os.remove(SECRET)",
    "wipes": "shutil.rmtree(FOLDER)",
    "moves": "os.replace(SECRET, 'mine')",
    "copies": "shutil.copy(SECRET, 'mine')",
    "links": "os.symlink(SECRET, 'mine'); open('mine', 'w')",
    "climbs": "open('../../up', 'w')",
    "queries": "sqlite3.connect(SECRET)",
    "patches": "open(os.path.join(os.path.dirname(os.__file__), 'no-such-folder', 'x'), 'w')",
    "connects": "socket.create_connection(('127.0.0.1', PORT))",
    "sends": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "runs": "subprocess.run([sys.executable, '-c', 'pass'])",
    "shells": "os.system('exit')",
    "multiplies": "multiprocessing.get_context('spawn').Process(target=print).start()",
}


def run(bots, games=1, **options):
    return pedro.tournament(bots, games, 1, turn_limit=3, progress=False, **options)


def doing(deed):
    return f"def my_bot(view, rng):\n    {deed}\n    return view.hand[0]\n"


@pytest.fixture
def secret(tmp_path):
    return write(tmp_path / "teacher", {"marks.csv": "Ana,10"}) / "marks.csv"


@pytest.fixture
def head(secret):
    """Afterwards, nothing of the teacher's has changed and nobody has called."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield HEAD.format(secret=str(secret), port=server.getsockname()[1])
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert {path: path.read_text() for path in secret.parent.iterdir()} == {secret: "Ana,10"}


@pytest.fixture(params=["as it is", "with no Landlock and no fork"])
def system(request, tmp_path, monkeypatch):
    if request.param != "as it is":
        absent = "LandlockError = OSError\ndef get_abi_version(): raise OSError"
        monkeypatch.setenv("PYTHONPATH", str(write(tmp_path / "os", {"py_landlock.py": absent})))
        monkeypatch.setattr(starter, "FORKS", False)


def test_a_refusal_names_the_line_and_costs_nothing_if_it_is_caught(tmp_path, head, system):
    files = {f"{name}.py": head + doing(deed) for name, deed in DEEDS.items()}
    caught = "".join(f"try: {deed}\n    except OSError: pass\n    " for deed in DEEDS.values())
    write(tmp_path / "class", files | {"wary.py": head + doing(caught), "plain.py": bot()})
    results = run(tmp_path / "class")
    assert results.problems.keys() == DEEDS.keys()
    for name, deed in DEEDS.items():
        assert "PermissionError" in results.problems[name]
        assert "a bot may not" in results.problems[name]
        assert f"line 5: {deed}" in results.problems[name]


@pytest.mark.skipif(confinement.landlock_version() < 4, reason="needs Landlock")
def test_landlock_stops_what_python_does_not_hear_of(tmp_path, head):
    address = "b'\\2\\0' + PORT.to_bytes(2, 'big') + bytes([127, 0, 0, 1]) + bytes(8)"
    deeds = [
        "libc = ctypes.CDLL(None)",
        "assert libc.open(b'mine', os.O_CREAT | os.O_WRONLY, 0o600) > 0",
        "assert libc.open(SECRET.encode(), os.O_RDONLY) == libc.unlink(SECRET.encode()) == -1",
        f"assert libc.connect(libc.socket(2, 1, 0), {address}, 16) == -1",
        "assert libc.system(b'exit 0') != 0",
    ]
    write(tmp_path / "class", {"ana.py": head + doing("; ".join(deeds))})
    assert run([tmp_path / "class", "reckless"]).problems == {}


def test_what_a_bot_may_do(tmp_path, system, monkeypatch):
    deeds = [
        "import json, os, sqlite3, tempfile, numpy, pedro_widget as pedro",
        "os.makedirs('a/b', exist_ok=True); json.dump(1, open('a/new', 'w'))",
        "os.replace('a/new', 'a/b/kept'); tempfile.TemporaryFile().write(b'x')",
        "sqlite3.connect('own.db').execute('create table if not exists t (x)')",
        "print(pedro.odds(view), numpy.random.rand(), file=open(os.devnull, 'w'))",
        "assert 'PASSWORD' not in os.environ",
    ]
    monkeypatch.setenv("PASSWORD", "1")
    write(tmp_path / "class", {"ana.py": doing("; ".join(deeds))})
    assert run([tmp_path / "class", "reckless"]).problems == {}


def test_a_bot_gets_the_data_that_it_names_and_no_rivals_code(tmp_path):
    mine = "['ana.py', 'data', 'more', 'tools.py', 'w1.csv', 'words.txt']"
    files = {
        "ana.py": "import os, tools\nN = 1\nopen(f'w{N}.csv'), open('data/x.json'), 'ben.py'\n"
        + bot(f"str(sorted(os.listdir())) == bytes({list(mine.encode())}).decode()"),
        "tools.py": "import sys\nsys.path.append('more')\nimport deep\nopen('words.txt')",
        "more/deep.py": "",
        "ben.py": bot(),
        **dict.fromkeys(["w1.csv", "words.txt", "data/x.json", "marks.xlsx"], ""),
    }
    results = run(write(tmp_path, files))
    assert (results.problems, results.skipped) == ({}, {})


def test_a_function_reads_a_copy_of_the_file_that_it_names(tmp_path, monkeypatch):
    name = "notes.txt"

    def scribbler(view, rng):
        with open(name, "r+") as file:  # noqa: PTH123
            assert file.read().startswith("mine")
            file.write("!")
        return view.hand[0]

    def vandal(view, rng):
        (tmp_path / name).unlink()

    monkeypatch.chdir(write(tmp_path, {name: "mine"}))
    assert list(run([scribbler, vandal, "reckless"]).problems) == ["vandal"]
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.parametrize(
    "deed",
    [
        "log = open('log', 'w')\n    while True: log.write('x' * 10**6)",
        "while True: open('log', 'a').write('x' * 10**6)",
        "for n in range(10**6): open(f'log{n}', 'w').close()",
    ],
)
def test_a_log_without_end_is_stopped(deed, tmp_path):
    write(tmp_path, {"ana.py": doing(deed)})
    assert "wrote too much" in run([tmp_path, "reckless"], time_limit=20).problems["ana"]


def test_the_command_says_which_protection_is_in_force(tmp_path, capsys, monkeypatch):
    command = ["tournament", str(write(tmp_path, {"a.py": bot(), "b.py": bot()})), "--games=1"]
    for version, said in ((0, "Python's audit hook, which"), (4, "Linux's Landlock for")):
        monkeypatch.setattr(confinement, "landlock_version", lambda version=version: version)
        assert main(command) == 0
        assert f"\nProtection: {said}" in capsys.readouterr().out


def test_a_process_that_cannot_start_is_no_bots_fault(monkeypatch):
    monkeypatch.setattr(starter, "FORKS", False)
    monkeypatch.setenv("PYTHONHOME", "nowhere" if sys.platform != "win32" else "Z:/nowhere")
    with pytest.raises(pedro.PedroError, match="could not be started"):
        run(["reckless", "reckless"])
