"""A seat's name is an id, which records keep. These say it in the reader's language."""

from ..text import Message, tr, tr_in
from .rulebook import SEAT_NAMES

YOU = "You"  # the learner's seat

# Bots, the rivals in levels, and teams. A repeat has a number after it.
_OURS = (
    *(Message("Reckless"), Message("Careful"), Message("Miser")),
    *(Message("Trapper"), Message("Shark"), Message("Monkey"), Message("Turtle")),
    *(Message("Blue"), Message("Pink"), Message("Green")),
    *(Message("Brown"), Message("Purple"), Message("Grey")),
)


def shown_name(name: str) -> str:
    """Our own names are translated. Anybody else's stays as it is."""
    if name == YOU:
        return tr_in("the reader's seat", "You")
    if name in SEAT_NAMES:
        return tr("Player {number}", number=SEAT_NAMES.index(name) + 1)
    stem = name.rstrip("23456").rstrip()
    return tr(stem) + name.removeprefix(stem) if stem in _OURS else name


def about(name: str, yours: Message, theirs: Message, /, **places: object) -> str:
    """A sentence about a seat, which fills `{name}`. "You" takes verb forms of its own."""
    return tr(yours if name == YOU else theirs, name=shown_name(name), **places)
