"""What Home, the ladder and a game's end say of a rival."""

from ...bots.ladder import LADDER
from ...bots.match import bot_name
from ...game.names import shown_name
from ...learning.progress.rival_records import Record
from ...text import tr


def rival_name(rival: str) -> str:
    return shown_name(bot_name(LADDER[rival].bot))


def challenge(rival: str | None) -> str:
    if not rival:
        return tr("You have beaten them all!")
    return tr("{name} challenges you!", name=rival_name(rival))


def score(record: Record) -> str:
    return tr("Won {won}, lost {lost}", won=len(record.won), lost=len(record.lost))


def duel_link(rival: str) -> str:
    return f"play={rival}"
