"""Bots packed for the journey to a worker process."""

import linecache
import marshal
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle

from ...base.errors import PedroError
from ...base.files import read_text
from ...bots.asking import Bot, name_of
from ...bots.failures import Failure, skipped_lines
from ...inbox.listing import suffix_of
from .notebook import Cells, notebook, read_cells
from .script import Script, script


@dataclass(frozen=True)
class Entrant:
    name: str
    pickled: bytes = b""
    file: Path | None = None
    source: str = ""
    unfit: str = ""  # why it could not even be packed
    cells: Cells = ()  # in place of `source`, if the file is a notebook
    number: int | None = None  # the pupil's, in Moodle or Canvas
    played: str = ""  # which function of which file, if there was a choice
    remark: str = ""  # on the pupil's files
    absent: str = ""  # why there is no bot to enter

    @property
    def script(self) -> Script:
        return notebook(self.cells) if self.cells else script(self.source, self._file_name)

    def line_of(self, file: str, number: int) -> str:
        own = {f"cell {n}": cell for n, cell in enumerate(self.cells, 1)}
        if source := (own | {self._file_name: self.source}).get(file):
            return "".join(source.split("\n")[number - 1 : number])
        return linecache.getline(file, number)

    def remarks(self, skipped: Iterable[Failure]) -> str:
        return "\n".join(filter(None, [self.remark, skipped_lines(skipped, self.line_of)]))

    @property
    def _file_name(self) -> str:
        return f"<{self.name}>"


def from_file(file: Path, name: str) -> Entrant:
    """A PedroError says why a notebook cannot be opened."""
    if suffix_of(file.name) == ".ipynb":
        return Entrant(name, file=file, cells=read_cells(file))
    try:
        source = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    except PedroError as error:
        return Entrant(name, file=file, unfit=str(error))
    return Entrant(name, file=file, source=source)


CACHED = type(lru_cache(print))


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: object) -> object:
        # cloudpickle drops file names from code, and a traceback needs them to quote its lines.
        if isinstance(thing, CodeType):
            return marshal.loads, (marshal.dumps(thing),)
        if isinstance(thing, CACHED) and not thing.__module__.startswith("pedro_widget"):
            # pickle would look this up by name, in a __main__ that the worker does not have.
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        return super().reducer_override(thing)


def from_function(bot: Bot) -> Entrant:
    # By value, since a worker may not be able to import the author's module.
    module = sys.modules.get(getattr(bot, "__module__", None) or "")
    by_value = module and module.__name__.partition(".")[0] not in ("pedro_widget", "functools")
    try:
        if by_value:
            cloudpickle.register_pickle_by_value(module)
        _Pickler(packed := BytesIO()).dump(bot)
        return Entrant(name_of(bot), pickled=packed.getvalue())
    except Exception as error:
        reason = f"It cannot be sent to another process ({error}). Keep to plain data in a bot."
        return Entrant(name_of(bot), unfit=reason)
    finally:
        if by_value:
            cloudpickle.unregister_pickle_by_value(module)
