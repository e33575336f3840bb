"""What a bot did wrong, in words that its author can act on."""

import linecache
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from ..base.errors import PedroError
from ..base.python import LIBRARIES
from ..text import Message, tr

_NOT_OWN = (*LIBRARIES, "<frozen", "namedtuple_")

_ADVICE: dict[type[BaseException], Message] = {
    NameError: Message(
        "Python does not know that name. Check its spelling, or define or import it first."
    ),
    AttributeError: Message("Check the spelling after the dot, and the kind of value before it."),
    IndexError: Message(
        "A list was too short. There may be no safe card, or only one card in view.hand."
    ),
    KeyError: Message(
        "That key is missing. Odds cover only the cards that are still in view.hand."
    ),
    ZeroDivisionError: Message("Something was 0. Remember that view.stock can be 0."),
    ValueError: Message("If a list was empty, add a card to play when none is good: view.hand[0]."),
    TypeError: Message(
        "Check the kinds of value on that line. A bot starts `def my_bot(view, rng):`."
    ),
    RecursionError: Message("A function keeps calling itself. Give it a way to stop."),
    MemoryError: Message("It asked for too much memory. Look for a list that grows without end."),
    SyntaxError: Message(
        "Python cannot read that line. Look for a missing colon, bracket or quote."
    ),
    ImportError: Message(
        "That module is not installed here. If it is your own, put it beside the bot."
    ),
    SystemExit: Message("A bot must not stop the program. Return a card instead."),
}


class BotError(PedroError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback through our own code."""
        return str(self).splitlines()


class Failure(NamedTuple):
    culprit: int  # the entrant's number
    reason: str
    frames: tuple[tuple[str, int], ...] = ()  # the author's own lines: file and number
    costly: bool = False  # it cost time or a worker, so too many retire the bot

    @staticmethod
    def of(culprit: int, error: BaseException) -> "Failure":
        frames = own_frames(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            frames = (*frames[-2:], (error.filename, error.lineno))
        try:
            message = str(error)[:300]
        except Exception:
            message = ""
        if not isinstance(error, PedroError | Misconduct):
            raised = tr(
                "It raised {error}.", error=f"{type(error).__name__}: {message.rstrip('.')}"
            )
            message = f"{raised}\n{_advice(error)}".strip()
        return Failure(culprit, message, frames, isinstance(error, MemoryError | Excess))

    def explained(self, line_of: Callable[[str, int], str]) -> str:
        """The reason, then the author's lines. `line_of` finds one by file and number."""
        lines = []
        for file, number in self.frames:
            whole = file == self.frames[0][0] and not file.startswith("cell ")
            elsewhere = "" if whole else f" of {Path(file).name}"
            lines.append(f"  line {number}{elsewhere}: {line_of(file, number).strip()}")
        return "\n".join([self.reason, *dict.fromkeys(lines)])


def cell_lines(frames: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    """For code that ran in this process, in the reader's language."""
    return tuple(
        tr("line {number}: {code}", number=number, code=linecache.getline(file, number).strip())
        for file, number in dict.fromkeys(frames)
    )


def own_frames(stack: Iterable[tuple[FrameType, int]]) -> tuple[tuple[str, int], ...]:
    """The last few of the author's own lines."""
    return tuple((frame.f_code.co_filename, line) for frame, line in stack if is_own(frame))[-3:]


def is_own(frame: FrameType) -> bool:
    if frame.f_code.co_filename.startswith(_NOT_OWN):
        return False
    # The methods of a dataclass or a named tuple have no file, and nor may bytecode.
    names = frame.f_globals
    return not str(names.get("__file__") or names.get("__name__")).startswith(_NOT_OWN)


def skipped_lines(notes: Iterable[Failure], line_of: Callable[[str, int], str]) -> str:
    """A reason is given once for a run of lines, such as an exported lesson's checks."""
    told = (note.explained(line_of).partition("\n") for note in notes)
    return "\n".join(
        "\n".join([f"Skipped while loading. {reason}", *(rest for *_, rest in run if rest)])
        for reason, run in groupby(told, key=lambda parts: parts[0])
    )


def _advice(error: BaseException) -> str:
    if isinstance(error, AttributeError) and error.name:
        with suppress(Exception):  # dir() may run the author's code
            for meant in get_close_matches(error.name, dir(error.obj), 1):
                return tr("Did you mean {name}?", name=f".{meant}")
    return next((tr(text) for kind, text in _ADVICE.items() if isinstance(error, kind)), "")


class Misconduct(BaseException):
    """Not an Exception, so that a bot's own `except Exception` does not swallow it."""


class Excess(Misconduct):
    """Too much time or memory."""


ASKED_FOR_INPUT = Message(
    "It called input(), but nobody is there to type. Decide from the view alone."
)
FLOODED = "It printed far too much. Remove the print(), or look for a loop that never ends."
TOO_SLOW = Message("It took too long. Look for a loop that never ends, or a sleep().")
SLOW_ON_AVERAGE = "It took too long, move after move. It must average under {:g} seconds."
TOO_BIG = "It used too much memory. Look for a list that grows without end."
SWELLING = "It kept filling memory, and did not answer. Look for a list that grows without end."
CRASHED = "It stopped Python itself, as os._exit() does. Return a card instead."
