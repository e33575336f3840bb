"""A seat's name is an id, which records keep. These say it in the reader's language."""

from collections.abc import Iterable

from ..base.errors import PedroError
from ..text import ENGLISH, Message, listed, speaking, tr, tr_in

YOU = "You"  # the learner's seat
SEAT_NAMES = tuple(f"Player {number}" for number in range(1, 7))

# By bot. A game calls its seat "Careful", a level "Turtle", and a repeat has a number after it.
CHARACTERS = {
    "reckless": Message("Monkey"),
    "careful": Message("Turtle"),
    "miser": Message("Mouse"),
    "trapper": Message("Fox"),
    "reader": Message("Owl"),
    "shark": Message("Shark"),
}
# In the order of the seats' colours.
TEAMS = (
    *(Message("Blue"), Message("Pink"), Message("Green")),
    *(Message("Brown"), Message("Purple"), Message("Grey")),
)

_BOTS = {name: bot for bot, character in CHARACTERS.items() for name in (bot.title(), character)}
_OURS = {name: CHARACTERS[bot] for name, bot in _BOTS.items()} | {team: team for team in TEAMS}


def character_of(name: str) -> str | None:
    """The bot whose character a seat of this name is."""
    return _BOTS.get(_stem(name))


def shown_name(name: str) -> str:
    """Our own names are translated. Anybody else's stays as it is."""
    if name == YOU:
        return tr_in("the reader's seat", "You")
    if name in SEAT_NAMES:
        return tr("Player {number}", number=SEAT_NAMES.index(name) + 1)
    bot, _, absent = name.partition(" for ")
    if absent and bot in CHARACTERS.values():
        return tr("{bot} for {name}", bot=shown_name(bot), name=shown_name(absent))
    stem = _stem(name)
    return tr(_OURS[stem]) + name.removeprefix(stem) if stem in _OURS else name


def shown_names(names: Iterable[str]) -> str:
    """As a list. The reader's seat is a pronoun, so only the head of a list has its capital."""
    later = tr_in("the reader's seat, later in a list", "You")
    return listed(later if n and name == YOU else shown_name(name) for n, name in enumerate(names))


def stand_in_name(bot: str, absent: str) -> str:
    """Of a seat whose player has left. Records keep it, so it is English."""
    with speaking(ENGLISH):
        return f"{shown_name(bot)} for {shown_name(absent)}"


def about(name: str, yours: Message, theirs: Message, /, **places: object) -> str:
    """A sentence about a seat, which fills `{name}`. "You" takes verb forms of its own."""
    return tr(yours if name == YOU else theirs, name=shown_name(name), **places)


def refused(name: str, yours: Message, theirs: Message, /, **places: object) -> PedroError:
    """As `about`, but a refusal names the seat as its program or its file does."""
    return PedroError(tr(yours if name == YOU else theirs, name=name, **places))


def _stem(name: str) -> str:
    return name.rstrip("23456").rstrip()
