"""Reading who is entered: functions, names, files, folders and zips."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ...base.errors import PedroError, quoted
from ...base.files import FilePath
from ...bots.asking import Bot
from ...bots.failures import BotError
from ...bots.ladder import read_bot
from ...inbox.listing import suffix_of
from ...inbox.sorting import CODE
from .entrant import Entrant, from_function
from .intake import Intake
from .picking import entrant_of

Entry = Bot | FilePath  # a function, a ladder bot's name, a file, a folder or a zip
Entries = Entry | Iterable[Entry] | Mapping[str, Entry]


def read_entrants(entries: Entries, intake: Intake) -> list[Entrant]:
    if isinstance(entries, Mapping):
        return [e for name, one in entries.items() for e in _named(str(name), _read(one, intake))]
    if isinstance(entries, str) or not isinstance(entries, Iterable):
        return _read(entries, intake)
    return [entrant for one in entries for entrant in _read(one, intake)]


def built_in(name: str) -> Entrant:
    return from_function(read_bot(name))


def _named(name: str, found: list[Entrant]) -> list[Entrant]:
    """An essay beside a pupil's bot does not make a second pupil of that name."""
    return [one if one.absent and len(found) > 1 else replace(one, name=name) for one in found]


def _read(entry: Entry, intake: Intake) -> list[Entrant]:
    if isinstance(entry, str) and not entry.strip():
        raise BotError('A name is empty. Give a bot, a file or a folder; "." is this folder.')
    if isinstance(entry, PathLike) or (isinstance(entry, str) and _is_path(entry)):
        path = Path(entry)
        if not path.exists():
            raise BotError(f"There is no file or folder {quoted(str(path))}. Check the name.")
        try:
            hand_ins = intake.hand_ins(path)
        except PedroError as error:
            raise BotError(str(error)) from None
        if not hand_ins:
            raise BotError(
                f"There is no .py file or notebook in {path}. Put each pupil's bot there."
            )
        return [*map(entrant_of, hand_ins)]
    try:
        return [from_function(read_bot(entry))]
    except PedroError as error:
        own = "In Python, name a function of your own with no quotes and no brackets after it."
        raise BotError(f"{error}\n{own}") from None


def _is_path(text: str) -> bool:
    path = Path(text)
    return path.name != text or suffix_of(text) in (*CODE, ".zip") or path.is_dir()
