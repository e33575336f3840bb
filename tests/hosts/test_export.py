"""`pedro export`: its folder, its cache and what it ships. No test here needs the network."""

import ast
import gzip
import json
import shutil
import sys
from hashlib import sha256
from importlib.util import resolve_name
from pathlib import Path

import pytest

from pedro_widget.base.errors import PedroError
from pedro_widget.cli import main
from pedro_widget.hosts.export import contents, folder, runtime, site
from pedro_widget.hosts.export.folder import INVENTORY, ExportFolder
from pedro_widget.learning.courses.file import EXAMPLE, built_in, load_course

ROOT = Path(__file__).parents[2]
FIRST, SECOND = ({f"app.{n}.bin": n.encode(), "index.html": f"app.{n}.bin".encode()} for n in "12")


def held(path):
    return {one.name: one.read_bytes() for one in path.iterdir() if one.name != INVENTORY}


def test_exporting_again_replaces_its_own_files_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"example.org")
    ExportFolder(tmp_path).fill(FIRST)
    (tmp_path / "app.mine.bin").write_bytes(b"mine")
    ExportFolder(tmp_path).fill(SECOND)
    assert held(tmp_path) == SECOND | {"CNAME": b"example.org", "app.mine.bin": b"mine"}
    with pytest.raises(PedroError, match=r"no export wrote: app\.mine\.bin"):
        ExportFolder(tmp_path).fill({"app.mine.bin": b"ours"})


def test_in_its_folders_too_only_its_own_files_are_replaced(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    ExportFolder(out).fill({"lite/a/one.js": b"1", "lite/b/Week 1.ipynb": b"2"})
    (out / "lite/a/mine.js").touch()
    with pytest.raises(PedroError, match=r"no export wrote: lite/a/mine\.js"):
        ExportFolder(out).fill({"lite/a/mine.js": b"ours"})
    elsewhere.mkdir()
    (out / "link").symlink_to(elsewhere)
    with pytest.raises(PedroError, match="no export wrote: link"):
        ExportFolder(out).fill({"link/one.js": b"1"})
    ExportFolder(out).fill(FIRST)
    assert {one.name for one in (out / "lite").rglob("*")} == {"a", "mine.js"}


@pytest.mark.parametrize(("version", "old"), [(1, "app.68d7b3975210.bin"), (2, "lite/a b.js")])
def test_every_inventory_is_still_read(tmp_path, version, old):
    shutil.copy(ROOT / f"tests/fixtures/export-v{version}.json", tmp_path / INVENTORY)
    (tmp_path / old).parent.mkdir(exist_ok=True)
    (tmp_path / old).touch()
    ExportFolder(tmp_path).fill(FIRST)
    assert held(tmp_path) == FIRST


@pytest.mark.parametrize(
    ("name", "text", "refusal"),
    [
        ("index.html", "My school", "no export wrote: index.html"),
        (INVENTORY, "{", "is damaged"),
        (INVENTORY, '{"format": "pedro-export", "version": 3, "files": []}', "newer"),
        (INVENTORY, '{"format": "pedro-export", "version": 1, "files": ["../a"]}', "is damaged"),
        (INVENTORY, '{"format": "pedro-export", "version": 2, "files": ["a/../../b"]}', "damaged"),
        (INVENTORY, '{"format": "pedro-export", "version": 2, "files": ["/a"]}', "is damaged"),
    ],
)
def test_a_foreign_folder_is_refused_and_left_alone(tmp_path, capsys, name, text, refusal):
    (tmp_path / name).write_text(text)
    assert main(["export", str(tmp_path)]) == 2
    assert refusal in capsys.readouterr().err
    assert {one.name: one.read_text() for one in tmp_path.iterdir()} == {name: text}


@pytest.mark.parametrize("writes", range(4))
def test_an_interrupted_export_leaves_a_whole_page_and_can_be_done_again(
    tmp_path, monkeypatch, writes
):
    ExportFolder(tmp_path).fill(FIRST)
    allowed = [folder.write_atomically] * writes
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(folder, "write_atomically", lambda *what: allowed.pop()(*what))
        ExportFolder(tmp_path).fill(SECOND)
    assert (tmp_path / (tmp_path / "index.html").read_text()).exists()
    (tmp_path / f".{'0' * 32}.tmp").touch()
    ExportFolder(tmp_path).fill(FIRST)
    assert held(tmp_path) == FIRST


@pytest.fixture
def pin(tmp_path, monkeypatch):
    """Makes a pin whose package manager is this line of Python."""
    monkeypatch.setenv("PEDRO_CACHE", str(tmp_path))
    start = "import sys; write = open(sys.argv[1] + '/it.tgz', 'w').write"
    return lambda line: runtime.Pin(
        "it",
        "it.tgz",
        sha256(b"good").hexdigest(),
        lambda: [sys.executable, "-c", f"{start}\n{line}"],
    )


def test_a_download_is_fetched_once_and_again_if_it_is_damaged(pin, tmp_path, capsys):
    assert runtime.fetched(pin("write('good')")) == runtime.fetched(pin("sys.exit(1)")) == b"good"
    (tmp_path / "it.tgz").write_bytes(b"goo")
    assert runtime.fetched(pin("write('good')")) == b"good"
    assert "is damaged, so it is fetched again" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("write('evil')", "wrong checksum"),
        ("sys.exit('no route')", "no route\nCheck .* connection"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(pin, tmp_path, line, cause):
    with pytest.raises(PedroError, match=f"{cause}.* copy its it.tgz into"):
        runtime.fetched(pin(line))
    assert not list(tmp_path.iterdir())


def test_a_file_is_named_after_its_content_and_the_link_after_the_course():
    course, same = load_course(EXAMPLE), {"numpy.zip": b"same"}
    old = site.site(built_in(), {"app.zip": b"old", **same})
    new = site.site(course, {"app.zip": b"new", **same}, "https://example.org/pedro/")
    (changed,) = new.keys() - old.keys()
    page = new["index.html"].decode()
    assert gzip.decompress(new[changed]) == b"new"
    assert changed in page and changed in new["offline.js"].decode()
    assert f"<title>{course.title} · Piranha Pedro</title>" in page
    assert '"og:image" content="https://example.org/pedro/preview.png"' in page
    for icon in json.loads(new["manifest.json"])["icons"]:
        assert new[icon["src"]].startswith(b"\x89PNG")


def imports(name, source):
    """Also those inside functions, which no browser test may happen to reach."""
    package = name.removesuffix(".py").replace("/", ".").rpartition(".")[0]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (one.name for one in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (module := resolve_name("." * node.level + (node.module or ""), package))
            yield from (f"{module}.{one.name}" for one in node.names)


@pytest.mark.parametrize("with_desk", [False, True])
def test_nothing_that_the_page_may_import_is_left_out(with_desk):
    # Their imports are late.
    only_elsewhere = {
        "pedro_widget/__init__.py",
        "pedro_widget/screens/greetings.py",
    }  # late imports
    # These need resvg, Pillow or PettingZoo.
    never_there = {f"pedro_widget/{n}.py" for n in ("art/film", "art/raster", "tournaments/env")}
    never_there.add("pedro_widget/learning/questions/functions.py")  # it runs a pupil's code
    app = {**contents.installed(), **(contents.for_the_desk() if with_desk else {})}
    libraries = contents.LIBRARIES + contents.DESK_LIBRARIES * with_desk
    libraries += ("segno",) * with_desk  # late, for a QR code that only a server shows
    # Listed, since on Windows and macOS "State.py" exists too.
    own = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("pedro_widget/**/*.py")}
    first = ("hosts/pyodide/worker", "screens/home/home", "screens/links")
    first += ("screens/teacher/browser_desk",) * with_desk
    due, seen = (
        {f"pedro_widget/{n}.py" for n in first},
        set(),
    )
    while name := next(iter(due - seen - only_elsewhere - never_there), None):
        seen.add(name)
        assert name in app
        for module in imports(name, app[name]):
            top, path = module.partition(".")[0], module.replace(".", "/")
            files = [f"{path}.py", f"{path}/__init__.py"]
            if top == "pedro_widget":
                due |= {file for file in files if file in own}
            elif top in sys.stdlib_module_names:
                later = with_desk and contents.kept(contents.DESK_STANDARD, files) != files
                assert later or contents.kept(contents.UNUSED_STANDARD, files) == files, name
            elif top == "numpy":
                assert contents.kept(contents.UNUSED_NUMPY, files) == files, name
            else:
                assert top in libraries, name
    assert "pedro_widget/bots/analysis/search.py" in seen
