"""What a visitor downloads, and what is left out to keep that small."""

import json
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

from babel.core import get_global
from babel.localedata import resolve_locale_filename

from ...base.shipped import shipped_notebooks
from ...learning.courses.course import Course
from ...learning.courses.file import built_in, write_course
from ...lessons.units import shipped_lessons
from ...page.reader import preset
from ...text import ENGLISH, catalogue, languages, own_names
from ...text.forms import locale_name
from .archives import Files, unzipped, zipped
from .compiling import compiled
from .runtime import NUMPY, fetched, pyodide

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# As they are installed here. Each runs without its compiled part.
LIBRARIES = ("babel", "charset_normalizer", "htpy", "markupsafe", "tomli", "tomli_w")
DESK_LIBRARIES = ("et_xmlfile", "openpyxl")
COURSE = "pedro_widget/hosts/pyodide/course.toml"
LANGUAGES = "pedro_widget/hosts/pyodide/languages.json"
NOTEBOOKS = "pedro_widget/hosts/pyodide/has-notebooks"

# Patterns of paths. tests/hosts/test_export.py checks that nothing shipped needs what they drop.
UNUSED_STANDARD = """
    _pyrepl/* _pydecimal.py _pydatetime.py _pyio.py _aix_support.py _android_support.py
    _apple_support.py _ios_support.py _osx_support.py antigravity.py bdb.py cProfile.py cmd.py
    compileall.py configparser.py dbm/* doctest.py ftplib.py http/* imaplib.py mailbox.py
    modulefinder.py multiprocessing/* netrc.py optparse.py pdb.py pickletools.py plistlib.py
    poplib.py profile.py pstats.py pyclbr.py pydoc.py shelve.py smtplib.py socketserver.py sqlite3/*
    tabnanny.py tarfile.py trace.py unittest/* urllib/request.py urllib/robotparser.py wave.py
    webbrowser.py wsgiref/* xml/* xmlrpc/* zipapp.py email/* logging/config.py logging/handlers.py
    encodings/cp[5-9]* encodings/cp[03]* encodings/cp1[01]* encodings/cp125[!2]* encodings/iso*
    encodings/mac_* encodings/koi8* encodings/euc* encodings/shift* encodings/big5* encodings/gb*
    argparse.py symtable.py tomllib/* tracemalloc.py
"""
UNUSED_INSTALLED = """
    */__pycache__/* */.* *.so *.pyd *.c *.pyi *.js *.ts *.j2 *.po *.md babel/locale-data/*
    babel/messages/* htpy/html2htpy.py charset_normalizer/cli/* charset_normalizer/__main__.py
"""
UNUSED_OWN = """
    classroom/* cli/* hosts/export/* hosts/kernels/* hosts/lab/* hosts/voila/*
    hosts/exported.py hosts/pyodide/kernel.py learning/questions/functions.py
    learning/questions/guard.py
    lessons/*/* notebooks/* screens/questions/standing.py screens/pupil/* screens/shared_table/*
    screens/teacher/* tournaments/entrants/* tournaments/workers/* tournaments/*.css ui/* web/*/*
    art/*.css art/outcomes.py widgets/* hosts/workers.py inbox/gradebooks.py inbox/headings.py
    inbox/rosters.py inbox/spreadsheets.py
"""
# Of what those drop, the teacher's screens need these, in a download of their own.
DESK_STANDARD = "sqlite3/* xml/*"
DESK_OWN = """
    classroom/* screens/teacher/* inbox/gradebooks.py inbox/headings.py inbox/rosters.py
    inbox/spreadsheets.py screens/shared_table/*
"""
UNUSED_NUMPY = """
    */tests/* *_tests.* *.pyi *.pxd *.a *.h *.c numpy-*.dist-info/* numpy/_core/include/*
    numpy/_pyinstaller/* numpy/conftest.py numpy/f2py/* numpy/fft/* numpy/polynomial/*
    numpy/random/* numpy/testing/*
"""


def downloads(course: Course, *, notebooks: bool = False) -> dict[str, bytes]:
    """By the names that the page's script knows, with those that can wait last."""
    runtime, numpy = pyodide(), unzipped(fetched(NUMPY))
    standard = unzipped(runtime["python_stdlib.zip"])
    sources = {
        "python_stdlib.zip": without(UNUSED_STANDARD, standard),
        "app.zip": installed(),
        "desk.zip": {**within(DESK_STANDARD, standard), **for_the_desk()},
        "numpy.zip": without(UNUSED_NUMPY, numpy),
    }
    archives = compiled(sources, runtime)
    own = {LANGUAGES: json.dumps([preset(), own_names()]).encode(), **_locale(ENGLISH)}
    if notebooks:
        own[NOTEBOOKS] = b""
    if course is not built_in():
        own[COURSE] = write_course(course).encode()
    archives["app.zip"] = {**archives["app.zip"], **own}
    others = {f"language-{code}.zip": _language(code) for code in languages() if code != ENGLISH}
    return {
        **{name: runtime[name] for name in RUNTIME},
        **{name: zipped(files) for name, files in (others | archives).items()},
    }


def installed() -> Files:
    """Our own code, and the libraries under it."""
    return without(ours(UNUSED_OWN), files_of("pedro_widget", *LIBRARIES))


def for_the_desk() -> Files:
    """With the lessons' notebooks, whose cells say what each asks."""
    own = within(ours(DESK_OWN), within(ours(UNUSED_OWN), files_of("pedro_widget")))
    folder = shipped_notebooks()
    lessons = {
        f"pedro_widget/notebooks/{one.path}": bare_cells(folder / one.path)
        for one in shipped_lessons()
    }
    return {**own, **lessons, **files_of(*DESK_LIBRARIES)}


def bare_cells(notebook: Path) -> bytes:
    cells = json.loads(notebook.read_bytes())["cells"]
    bare = [{key: cell[key] for key in ("cell_type", "metadata", "source")} for cell in cells]
    return json.dumps({"cells": bare}).encode()


def ours(patterns: str) -> str:
    return " pedro_widget/".join(["", *patterns.split()])


def files_of(*packages: str, but: str = UNUSED_INSTALLED) -> Files:
    folders = (Path(import_module(name).__path__[0]) for name in packages)
    paths = {
        path.relative_to(folder.parent).as_posix(): path
        for folder in folders
        for path in folder.rglob("*")
    }
    wanted = kept(but, paths)
    return {name: paths[name].read_bytes() for name in wanted if paths[name].is_file()}


def _language(code: str) -> Files:
    english = _locale(ENGLISH)
    own = {name: data for name, data in _locale(code).items() if name not in english}
    return {**own, f"pedro_widget/text/catalogues/{code}.mo": catalogue.compiled(code)}


def _locale(language: str) -> Files:
    """Babel's data for a language, with all that it inherits from."""
    names = [locale_name(language)]
    while (name := names[-1]) != "root":
        parent = get_global("parent_exceptions").get(name)
        names.append(parent or name.rpartition("_")[0] or "root")
    files = (Path(resolve_locale_filename(name)) for name in names)
    return {f"babel/locale-data/{file.name}": file.read_bytes() for file in files}


def without(patterns: str, files: Files) -> Files:
    return {name: files[name] for name in kept(patterns, files)}


def within(patterns: str, files: Files) -> Files:
    others = set(kept(patterns, files))
    return {name: data for name, data in files.items() if name not in others}


def kept(patterns: str, names: Iterable[str]) -> list[str]:
    unused = patterns.split()
    return [name for name in names if not any(fnmatchcase(name, one) for one in unused)]
