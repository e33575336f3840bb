"""A seat's name is an id, which records keep. These say it in the reader's language."""

from ..text import Message, tr, tr_in
from .rulebook import SEAT_NAMES

YOU = "You"  # the learner's seat

# By bot. A game calls its seat "Careful", a level "Turtle", and a repeat has a number after it.
CHARACTERS = {
    "reckless": Message("Monkey"),
    "careful": Message("Turtle"),
    "miser": Message("Mouse"),
    "trapper": Message("Fox"),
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
    stem = _stem(name)
    return tr(_OURS[stem]) + name.removeprefix(stem) if stem in _OURS else name


def about(name: str, yours: Message, theirs: Message, /, **places: object) -> str:
    """A sentence about a seat, which fills `{name}`. "You" takes verb forms of its own."""
    return tr(yours if name == YOU else theirs, name=shown_name(name), **places)


def _stem(name: str) -> str:
    return name.rstrip("23456").rstrip()
