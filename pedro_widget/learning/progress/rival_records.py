"""A player's record against the bots of the ladder."""

from collections.abc import Mapping
from typing import NamedTuple

from ...bots.ladder import LADDER, ladder_name
from ...bots.match import Match
from ...game.records import is_usual_opening


class Record(NamedTuple):
    """A game is known by its seed, which a reload, a second tab and Undo all leave alone."""

    won: frozenset[int] = frozenset()
    lost: frozenset[int] = frozenset()
    helped: frozenset[int] = frozenset()  # those of `won` that took a hint or a second try

    @staticmethod
    def of(match: Match, won: bool) -> "Record":
        game = frozenset({match.seed})
        if not won:
            return Record(lost=game)
        return Record(game, helped=game) if match.helped else Record(game)

    @property
    def unaided(self) -> frozenset[int]:
        return self.won - self.helped

    def joined(self, other: "Record") -> "Record":
        """A game counts once, by its best ending."""
        won = self.won | other.won
        return Record(won, (self.lost | other.lost) - won, won - self.unaided - other.unaided)


Records = Mapping[str, Record]  # by rival


def results(match: Match) -> dict[str, bool]:
    """Whether a lone person beat each rival. The loser is beaten by everybody else."""
    loser, seated = match.state.loser, [ladder_name(bot) for bot in match.bots]
    if loser is None or len(match.people) != 1 or not match.ranked:
        return {}
    won = loser not in match.people
    return {rival: won for rival in ([seated[loser]] if won else seated) if rival}


def counted(records: Records, match: Match) -> Records:
    """A position that was set up proves nothing."""
    ended = results(match) if is_usual_opening(match.game.opening) else {}
    return joined(records, {rival: Record.of(match, won) for rival, won in ended.items()})


def joined(one: Records, other: Records) -> Records:
    return {
        rival: one.get(rival, Record()).joined(other.get(rival, Record()))
        for rival in {**one, **other}
    }


def beaten(records: Records) -> set[str]:
    return {rival for rival, record in records.items() if record.won}


def challenger(records: Records, just_beaten: str | None = None) -> str | None:
    """The weakest rival still unbeaten, looking first above one that has just been."""
    rungs, out = list(LADDER), {*beaten(records), just_beaten}
    above = rungs[rungs.index(just_beaten) :] if just_beaten else []
    return next((rival for rival in above + rungs if rival not in out), None)


def within_reach(records: Records, rival: str) -> bool:
    """The first rung, any rival already met, and the one above any that is beaten."""
    rungs = list(LADDER)
    at = rungs.index(rival)
    return not at or rival in records or rungs[at - 1] in beaten(records)
