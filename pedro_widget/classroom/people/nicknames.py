"""Nicknames: any script, short, and never the same as another's."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ...art.faces import ANIMALS
from ...base.errors import PedroError
from ...game.names import YOU, read_name, told_apart
from ...game.profile import Profile, profile_in
from ...inbox.rosters import MAX_PUPILS
from ...text import tr

MAX_NICKNAME = 20

# Invisible marks that would hide a name or reverse the text around it. Joiners stay: scripts and
# emoji need them.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff]")


STAND_IN = "careful"  # the bot that plays for a person
BOT_NAME = STAND_IN.title()


def nickname(typed: str, taken: Iterable[str]) -> str:
    name = _INVISIBLE.sub("", unicodedata.normalize("NFC", typed[:200]))
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise PedroError(tr("Type a nickname first."))
    return told_apart([YOU, BOT_NAME, *taken, read_name(name, MAX_NICKNAME)])[-1]


@lru_cache(maxsize=2 * MAX_PUPILS)
def pupil_face(pupil: int, profile: str | None) -> str:
    """Until they choose, pupils get the animals in turn."""
    given = list(ANIMALS)[pupil % len(ANIMALS)]
    return profile_in(profile or "", Profile(face=given)).face
