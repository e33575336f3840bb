"""Bots packed for the journey to a worker process."""

import linecache
import marshal
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO
from os import PathLike
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle

from ..bots.asking import Bot, name_of
from ..bots.ladder import read_bot
from ..engine import PedroError
from ..engine.errors import quoted
from ..game.files import FilePath, read_text
from .failures import BotError
from .handed_in import Script, script

Entry = Bot | FilePath  # a function, a ladder bot's name, a .py file or a folder of them
Entries = Entry | Iterable[Entry] | Mapping[str, Entry]


@dataclass(frozen=True)
class Entrant:
    name: str
    pickled: bytes = b""
    file: Path | None = None
    source: str = ""
    unfit: str = ""  # why it could not even be packed

    @property
    def script(self) -> Script:
        return script(self.source, self._file_name)

    def line_of(self, file: str, number: int) -> str:
        if file == self._file_name:
            return "".join(self.source.split("\n")[number - 1 : number])
        return linecache.getline(file, number)

    @property
    def _file_name(self) -> str:
        return f"<{self.name}>"


def read_entrants(entries: Entries) -> list[Entrant]:
    if isinstance(entries, Mapping):
        return [replace(e, name=str(name)) for name, one in entries.items() for e in _read(one)]
    if isinstance(entries, str) or not isinstance(entries, Iterable):
        return _read(entries)
    return [entrant for one in entries for entrant in _read(one)]


def _read(entry: Entry) -> list[Entrant]:
    if isinstance(entry, str) and not entry.strip():
        raise BotError('A name is empty. Give a bot, a file or a folder; "." is this folder.')
    if isinstance(entry, PathLike) or (isinstance(entry, str) and _is_path(entry)):
        path = Path(entry)
        if not path.exists():
            raise BotError(f"There is no file or folder {quoted(str(path))}. Check the name.")
        files = sorted(filter(_is_bot_file, path.iterdir())) if path.is_dir() else [path]
        if not files:
            raise BotError(f"There is no .py file in {path}. Put each pupil's bot there.")
        return [_from_file(file) for file in files]
    try:
        return [_from_function(read_bot(entry))]
    except PedroError as error:
        own = "For a bot of your own, write its name with no quotes and no brackets after it."
        raise BotError(f"{error}\n{own}") from None


def _is_path(text: str) -> bool:
    return Path(text).name != text or text.lower().endswith(".py") or Path(text).is_dir()


def _is_bot_file(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file() and not path.name.startswith((".", "__"))


def _from_file(path: Path) -> Entrant:
    file = path.parent.resolve() / path.name
    try:
        source = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    except PedroError as error:
        return Entrant(path.stem, file=file, unfit=str(error))
    return Entrant(path.stem, file=file, source=source)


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


def _from_function(bot: Bot) -> Entrant:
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
