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
from .results import Outline

VERSION = 1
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

    @property
    def code(self) -> str:
        """Of more tries than a code may hold, it keeps those that decide the mark."""
        tries = self.tries
        if len(tries) > MAX_TRIES:
            telling = {(one.question, one.right): one for one in reversed(tries)}
            tries = tuple(sorted(telling.values(), key=tries.index))
        rows = [one[:HANDED] for one in tries]
        body = base64.b32encode(pack([self.pupil, self.assignment, rows])).decode().rstrip("=")
        return f"PEDRO-{VERSION}-{body}-END"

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
    return [_read(number, int(version), rest) for number, (version, rest) in enumerate(codes, 1)]


def _read(number: int, version: int, rest: str) -> HandIn | PedroError:
    if version > VERSION:
        return PedroError(tr("Code {n} is from a newer release. Upgrade pedro-widget.", n=number))
    body = rest.partition("-")[0]
    spend(len(body) // _LETTERS_A_MOVE)
    with suppress(ValueError):
        match unpack(base64.b32decode(body + "=" * (-len(body) % 8)), _MAX_UNPACKED):
            case [str(pupil), str(assignment), rows] if (
                len(assignment) <= 200
                and assignment.isprintable()
                and (tries := read_tries(rows)) is not None
            ):
                return HandIn(read_name(pupil, MAX_NAME), assignment, tries)
    return PedroError(
        tr(
            "Code {n}, which begins {start}, is cut off or damaged. "
            "Ask for it again, from PEDRO to END.",
            n=number,
            start=f"PEDRO-{version}-{body[:12]}",
        )
    )
