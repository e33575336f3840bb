"""A level as plain data, and as the code in a link."""

from dataclasses import asdict, fields
from typing import Any

from ...base.codes import MAX_CODE, LinkCode
from ...base.errors import PedroError
from ...engine import Rules
from ...engine.rules import read_rules
from ...text import Message, shown, tr
from .level import Level

OWN = "own"  # the link's parameter
CODE = LinkCode(
    "1", 200_000, Message("Its level is cut off or damaged. Copy the whole link again.")
)


def as_data(level: Level) -> dict[str, Any]:
    """Its arguments, without those that say nothing. Our words are in the reader's language."""
    given = {f.name: value for f in fields(Level) if (value := getattr(level, f.name)) != f.default}
    return {
        name: asdict(value) if isinstance(value, Rules) else str(shown(value))
        for name, value in given.items()
    }


def from_data(data: Any) -> Level:
    """Raises a TypeError or a ValueError for anything that `as_data` would not give."""
    arguments = {**data}
    if isinstance(rules := arguments.get("rules"), dict):
        arguments["rules"] = Rules(**rules)
    level = Level(**arguments)
    read_rules(level.rules)
    for value in vars(level).values():
        str(value).encode()  # JSON can hold half a character, which no page can
    return level


def level_code(level: Level) -> str:
    code = CODE.write(as_data(level))
    if len(code) > MAX_CODE:
        raise PedroError(
            tr("This level has too many words for a link. Shorten them, or put it in a course.")
        )
    return code


def read_level_code(code: str) -> Level:
    """The level is not proved yet."""
    return CODE.read(code, from_data)
