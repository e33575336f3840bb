"""Whoever puts an export online passes on other people's software, and must pass on its terms."""

import os
import re
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from .archives import Files, unzipped
from .contents import DESK_LIBRARIES, LIBRARIES
from .lite.kernel import KERNEL_LIBRARIES
from .runtime import NUMPY, NUMPY_VERSION, PYODIDE_VERSION, PYTHON_VERSION, fetched

_TERMS = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")
_OPENING = f"""\
This page was written by pedro-widget, an unofficial way to learn Piranha Pedro, a game by
Jens-Peter Schliemann. It holds the software below, compiled, and without the parts it never uses.

Pyodide {PYODIDE_VERSION} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, with the terms of the libraries built into it: https://github.com/pyodide/pyodide
It holds Python {PYTHON_VERSION}, of the Python Software Foundation: \
https://docs.python.org/{PYTHON_VERSION}/license.html
"""


def licences(wheels: Files) -> str:
    """`wheels` is what the notebooks add, if there are any."""
    rule = "=" * 79
    parts = (f"{rule}\n{of}\n{rule}\n{terms}" for of, terms in _all_terms(wheels))
    return "\n".join([_OPENING, *parts])


def _all_terms(wheels: Files) -> Iterator[tuple[str, str]]:
    # Pyodide's package has no copy of Python's. Windows keeps this one's in the second place,
    # where conda calls it LICENSE_PYTHON.txt.
    for folder in (Path(os.__file__).parent, Path(sys.base_prefix)):
        for file in folder.glob("LICENSE*.txt"):
            yield "Python", file.read_text("utf-8")
    names = [*LIBRARIES, *DESK_LIBRARIES, "fontpkg-fredoka", *(KERNEL_LIBRARIES if wheels else ())]
    for package in map(distribution, names):
        for path in package.files or ():
            if _TERMS.search(path.as_posix()):
                yield f"{package.name} {package.version}", path.read_text("utf-8")
    for name, terms in unzipped(fetched(NUMPY)).items():
        if _TERMS.search(name):
            yield f"NumPy {NUMPY_VERSION}: {name.partition('licenses/')[2]}", terms.decode()
    for name, terms in wheels.items():
        if _TERMS.search(name):
            yield name.partition(".dist-info")[0], terms.decode()
    if wheels:
        yield "JupyterLite's scripts", "See each third-party-licenses.json in the folder lite."
