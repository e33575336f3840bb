"""Nicknames: any script, short, and never the same as another's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...art.faces import ANIMALS
from ...base.errors import PedroError
from ...game.names import YOU, read_name, told_apart
from ...game.profile import Profile, profile_in
from ...inbox.rosters import MAX_PUPILS
from ...text import tr
from .names import in_order, untagged

MAX_NICKNAME = 20

# Invisible marks that would hide a name or reverse the text around it. Joiners stay: scripts and
# emoji need them.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff]")


STAND_IN = "careful"  # the bot that plays for a person
BOT_NAME = STAND_IN.title()


def nickname(typed: str, taken: Iterable[str]) -> str:
    return nicknames([typed], taken)[0]


def nicknames(typed: Sequence[str], taken: Iterable[str]) -> list[str]:
    names = [_INVISIBLE.sub("", unicodedata.normalize("NFC", name[:200])) for name in typed]
    if not all(any(unicodedata.category(c)[0] in "LNPS" for c in name) for name in names):
        raise PedroError(tr("Type a nickname first."))
    others = [YOU, BOT_NAME, *taken]
    return told_apart([*others, *(read_name(name, MAX_NICKNAME) for name in names)])[len(others) :]


def short_names(full_names: Sequence[str]) -> list[str]:
    """First names, with as much more as tells them apart: Ana, Max Schm., Mira (mholt2)."""
    parts = {name: untagged(name).split() for name in full_names}

    def beginnings(name: str) -> dict[tuple[object, object], str]:
        """The shortest first, each with how it is written."""
        first, *rest = parts[name]
        cuts = [(word, n) for n in range(1, MAX_NICKNAME // 2) for word in reversed(rest)]
        found: dict[tuple[object, object], str] = {(in_order(first), ""): ""}
        for word, n in cuts:
            written = word if n + 1 >= len(word) or word.isdigit() else f"{word[:n]}."
            found.setdefault((in_order(first), in_order(word[:n])), written)
        return found

    uses = Counter(key for name in full_names for key in beginnings(name))
    short = []
    for name in full_names:
        first, *rest = parts[name]
        tag = name.removeprefix(untagged(name)).strip()
        telling = (written for key, written in beginnings(name).items() if uses[key] == 1)
        more = next(telling, tag or " ".join(rest))[: MAX_NICKNAME - 5]
        short.append(f"{first[: MAX_NICKNAME - len(more) - bool(more)]} {more}".strip())
    return short


def is_given(nickname: str, full_name: str) -> bool:
    """Whether it is made from the full name, as `short_names` makes them, and so may be remade."""
    own = in_order(full_name)
    parts = [part for part in in_order(nickname) if not part.isdigit()] or [nickname]
    return own[0].startswith(parts[0]) and all(any(w.startswith(p) for w in own) for p in parts)


@lru_cache(maxsize=2 * MAX_PUPILS)
def pupil_face(pupil: int, profile: str | None) -> str:
    """Until they choose, pupils get the animals in turn."""
    given = list(ANIMALS)[pupil % len(ANIMALS)]
    return profile_in(profile or "", Profile(face=given)).face
