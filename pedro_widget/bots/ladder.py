"""The bots by name, from the weakest to the strongest."""

from typing import NamedTuple

from ..base.errors import unknown
from ..engine.names import character_of
from ..text import Message
from .asking import Bot
from .rivals import careful, miser, reader, reckless, shark, trapper


class Rung(NamedTuple):
    bot: Bot
    character: str  # a habit to look out for, which tests/benchmarks/habits.py measures


LADDER = {
    "reckless": Rung(reckless, Message("Plays any card, even next to danger.")),
    "careful": Rung(careful, Message("Loves safe little 1s, so gets little pay.")),
    "miser": Rung(miser, Message("Hates spending stones, so follows old paths.")),
    "trapper": Rung(trapper, Message("Guesses your safest card, and sets a trap.")),
    "reader": Rung(reader, Message("Learns your habits, so keep changing them.")),
    "shark": Rung(shark, Message("Keeps changing plans. Expect any card.")),
}


def read_bot(bot: Bot | str) -> Bot:
    """A bot from its id or its character's name, or the function itself."""
    if callable(bot):
        return bot
    if isinstance(bot, str) and (name := character_of(bot.strip().title())):
        return LADDER[name].bot
    raise unknown("bot", bot, LADDER)


def ladder_name(bot: Bot | None) -> str | None:
    return next((name for name, rung in LADDER.items() if rung.bot is bot), None)
