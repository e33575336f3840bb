"""The bots by name, from the weakest to the strongest."""

from typing import NamedTuple

from ..engine.errors import unknown
from ..text import Message
from .asking import Bot
from .scripts import careful, miser, reckless, shark, trapper


class Rung(NamedTuple):
    bot: Bot
    character: str


LADDER = {
    "reckless": Rung(reckless, Message("Plays any card, and hopes.")),
    "careful": Rung(careful, Message("Always looks one turn ahead.")),
    "miser": Rung(miser, Message("Hoards every 1 and every stone.")),
    "trapper": Rung(trapper, Message("Leaves Pedro where it hurts you most.")),
    "shark": Rung(shark, Message("Thinks deepest, and cannot be read.")),
}


def read_bot(bot: Bot | str) -> Bot:
    """A bot from its name, or the function itself."""
    if callable(bot):
        return bot
    if isinstance(bot, str) and (rung := LADDER.get(bot.strip().lower())):
        return rung.bot
    raise unknown("bot", bot, LADDER)


def ladder_name(bot: Bot | None) -> str | None:
    return next((name for name, rung in LADDER.items() if rung.bot is bot), None)
