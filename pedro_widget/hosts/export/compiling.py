"""Bytecode for the browser's Python, which would otherwise compile for seconds at every visit.

Only that Python can write it, so it is run here, under Node.
"""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

from ...base.errors import PedroError
from .archives import Files, unzipped, zipped
from .runtime import PYODIDE
from .tools import ToolFailed, cache, node, run, workbench

COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(archives: Mapping[str, Files], pyodide: Files) -> dict[str, Files]:
    """The same archives, with a .pyc in place of each .py. The cache keeps the latest of each."""
    sources = {name: zipped(_only(files, True)) for name, files in archives.items()}
    recipe = PYODIDE.sha256.encode() + COMPILER.read_bytes()
    stamps = {name: sha256(recipe + data).hexdigest().encode() for name, data in sources.items()}
    code = {name: _kept(name, stamps[name]) for name in archives}
    if names := [name for name in archives if not code[name]]:
        due = {f"source-{name}": sources[name] for name in names}
        with workbench() as bench:
            for name, data in {**pyodide, **due, COMPILER.name: COMPILER.read_bytes()}.items():
                Path(bench, name).write_bytes(data)
            try:
                run("Compiling for the browser", [node(), Path(bench, COMPILER.name), *names])
            except ToolFailed as failure:
                raise PedroError(f"{failure}\nUpdate Node.js, and export again.") from failure
            for name in names:
                code[name] = unzipped((made := Path(bench, f"compiled-{name}")).read_bytes())
                made.write_bytes(zipped({**code[name], "stamp": stamps[name]}))
                made.replace(cache() / made.name)
    return {name: {**_only(files, False), **code[name]} for name, files in archives.items()}


def _only(files: Files, sources: bool) -> Files:
    return {name: data for name, data in files.items() if name.endswith(".py") == sources}


def _kept(name: str, stamp: bytes) -> Files:
    with suppress(OSError, BadZipFile):  # a zip has checksums of its own
        code = unzipped((cache() / f"compiled-{name}").read_bytes())
        if code.pop("stamp", None) == stamp:
            return code
    return {}
