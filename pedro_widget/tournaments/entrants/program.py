"""A bot as it travels to where it runs."""

from typing import NamedTuple

from ...bots.failures import Failure


class Statement(NamedTuple):
    code: bytes  # marshalled
    line: tuple[str, int]  # file and number
    loops_over: frozenset[str]  # as in `for bot in (bot, careful):`


class Program(NamedTuple):
    """A function's pickle, or a file's statements."""

    pickled: bytes = b""
    file: str = ""  # within the bot's own folder
    statements: tuple[Statement, ...] = ()
    bot: str = ""
    has_take: bool = False
    unreadable: tuple[Failure, ...] = ()  # the cells that were left out, and that matter
    looks_up_names: bool = False  # by their text, as `eval` does, so a pickle would lack them
