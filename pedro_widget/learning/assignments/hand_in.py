"""What a pupil hands in from home: a code, which the hand-in file holds too.

It is base 32, which survives chat apps, autocorrection and a change of case.
"""

import base64
import re
import textwrap
from contextlib import suppress
from typing import NamedTuple

from ...base.codes import pack, unpack
from ...base.errors import PedroError
from ...base.slow import spend
from ...game.names import read_name
from ...text import tr
from ..progress.log import HANDED, MAX_TRIES, Try, read_tries
from .assignment import Assignment, assignment_in
from .results import Outline, outline_in

VERSION = 3
MAX_NAME = 80
MAX_TEXT = 1_000_000  # letters pasted at once
MAX_CODES = 200
_MAX_UNPACKED = 600_000
_LETTERS_A_MOVE = 200  # reading so many takes as long as playing a turn

# What mail programs put into a long line: breaks, quoting marks and invisible hyphens.
_WRAPPING = re.compile(r"[\s>|=\u00ad\u200b-\u200f\ufeff]+")
_START = re.compile(r"PEDRO-(\d{1,3})-")


class HandIn(NamedTuple):
    pupil: str
    assignment: str  # its id; "" for a notebook
    tries: tuple[Try, ...]
    earlier: tuple[Try, ...] = ()  # an old notebook took them from its login: they may be anybody's
    outline: Outline = Outline()
    asked: Assignment | None = None  # so that it can be marked where that was not set

    @property
    def code(self) -> str:
        """Of more tries than a code may hold, it keeps those that decide the mark."""
        tries = self.tries
        if len(tries) > MAX_TRIES:
            telling = {(one.question, one.right): one for one in reversed(tries)}
            tries = tuple(sorted(telling.values(), key=tries.index))
        rows = [one[:HANDED] for one in tries]
        # An assignment's code needs nothing new, so an earlier release's desk still reads it.
        version, about = (2, (self.asked or ())[1:5]) if self.assignment else (3, self.outline)
        packed = pack([self.pupil, self.assignment, rows, *about])
        body = base64.b32encode(packed).decode().rstrip("=")
        return f"PEDRO-{version}-{body}-END"

    def file(self, title: str) -> tuple[str, bytes]:
        """Its name and content. Plain text, since every mail program and platform accepts that."""
        heading = tr("{pupil}: {title}", pupil=self.pupil, title=title)
        name = "-".join(re.findall(r"\w+", heading))[:80] or "pedro"
        lines = [heading, "", *textwrap.wrap(self.code, 64, break_on_hyphens=False), ""]
        return f"{name}.txt", "\n".join(lines).encode()


def read_codes(text: str) -> list[HandIn | PedroError]:
    """Every code in a text such as many e-mails pasted together, or else what is wrong with it."""
    _, *parts = _START.split(_WRAPPING.sub("", text[: MAX_TEXT + 1]).upper())
    if len(text) > MAX_TEXT or len(parts) > 2 * MAX_CODES:
        return [PedroError(tr("That is too much at once. Paste up to {n} codes.", n=MAX_CODES))]
    codes = zip(parts[::2], parts[1::2], strict=True)
    found = [_read(number, int(version), rest) for number, (version, rest) in enumerate(codes, 1)]
    return [_titled(one, text) if isinstance(one, HandIn) else one for one in found[:1]] + found[1:]


def _titled(hand_in: HandIn, text: str) -> HandIn:
    """Of a code that does not hold its assignment, its file's heading has the title."""
    heading = re.match(rf"\s*{re.escape(hand_in.pupil)}\s?: (.{{1,64}}?)\s+PEDRO-1-", text)
    return hand_in._replace(outline=Outline((heading[1],))) if heading else hand_in


def _read(number: int, version: int, rest: str) -> HandIn | PedroError:
    if version > VERSION:
        return PedroError(tr("Code {n} is from a newer release. Upgrade pedro-widget.", n=number))
    body = rest.partition("-")[0]
    spend(len(body) // _LETTERS_A_MOVE)
    with suppress(ValueError, TypeError):
        match unpack(base64.b32decode(body + "=" * (-len(body) % 8)), _MAX_UNPACKED):
            case [str(pupil), str(assignment), rows, *about] if (
                len(assignment) <= 200
                and assignment.isprintable()
                and (tries := read_tries(rows)) is not None
            ):
                read = HandIn(read_name(pupil, MAX_NAME), assignment, tries)
                if version > 2 and not assignment:
                    return read._replace(outline=outline_in(about))
                return read._replace(
                    asked=assignment_in([assignment, *about, []]) if about else None
                )
    return PedroError(
        tr(
            "Code {n}, which begins {start}, is cut off or damaged. "
            "Ask for it again, from PEDRO to END.",
            n=number,
            start=f"PEDRO-{version}-{body[:12]}",
        )
    )
