"""Which files are a bot's own, when it lies in a folder with other things."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from fnmatch import translate
from itertools import accumulate, islice
from pathlib import Path

from ...base.errors import PedroError
from ...base.files import read_text
from ...inbox.listing import PUPIL, in_folder, is_junk, suffix_of
from ...inbox.sorting import CODE
from .dependencies import is_library
from .script import UNREADABLE, Script, script

_BLANK = re.compile(r"%\w|\{\w*\}")  # in a name that is filled in later


def belongings(file: Path, own: Script) -> tuple[Path, ...]:
    """The file, the modules that it imports from beside it, and the data that any of them names."""
    home, code, strings = file.parent, {file}, set[str]()
    waiting = [own]
    while waiting:
        strings |= (reader := waiting.pop()).strings
        places = [home, *filter(Path.is_dir, _named(home, strings))]  # it may add to sys.path
        for module in {*_modules(places, reader.imports())} - code:
            code.add(module)
            with suppress(PedroError, *UNREADABLE):  # importing it will say why
                waiting += [script(read_text(module), module.name)] if _is_code(module) else []
    return (*sorted(code), *(one for one in data_named(home, strings) if one not in code))


def data_named(home: Path, strings: Collection[str]) -> tuple[Path, ...]:
    """Within a pupil's limits, the smallest first. Code comes only by import: it may be a rival."""
    found = (file for path in _named(home, strings) for file in _files(path) if not _is_code(file))
    sizes = sorted((file.stat().st_size, file) for file in islice(found, PUPIL.files))
    totals = accumulate(size for size, _ in sizes)
    return tuple(file for (_, file), sum_ in zip(sizes, totals, strict=True) if sum_ <= PUPIL.size)


def _named(home: Path, strings: Collection[str]) -> list[Path]:
    """By the whole name, by a pattern, or by its beginning or ending, as in f"weights{n}.csv"."""
    firsts = {re.split(r"[/\\]", text.lstrip("./\\"))[0] for text in strings if len(text) < 200}
    patterns = {_BLANK.sub("*", text) for text in firsts if re.search(r"\w", text)}
    patterns |= {f"{text}*" for text in patterns if len(text) > 2}
    patterns |= {f"*{text}" for text in strings if re.fullmatch(r"[\w-]*\.\w+", text)}
    fits = re.compile("|".join(map(translate, patterns)) or "$^", re.IGNORECASE).match
    return [path for path in sorted(home.iterdir()) if fits(path.name) and not is_junk(path.name)]


def _modules(places: Iterable[Path], imports: Iterable[str]) -> Iterator[Path]:
    names = {name for full in imports if not is_library(name := full.partition(".")[0])}
    for place in places:
        for name in filter(str.isidentifier, names):
            yield from _files(place / f"{name}.py")
            yield from islice(_files(place / name), PUPIL.files)


def _files(path: Path) -> Iterator[Path]:
    if path.is_dir():
        return filter(None, (item.path for item in in_folder(path)))
    return iter([path] if path.is_file() else [])


def _is_code(file: Path) -> bool:
    return suffix_of(file.name) in CODE
