"""A learner at a level: their moves, hints and misses, and the verdict."""

from contextlib import suppress
from typing import NamedTuple

from ...base.errors import PedroError, quoted
from ...base.slow import slowly
from ...text import Message, shown, tr
from ..levels.level import Level
from ..levels.misreadings import MISREADINGS
from ..levels.playthrough import Choice, Playthrough, Reply
from ..progress.log import stars_for
from ..proof.solver import Solver, TooBig
from .hints import Hint, hints

# What Pedro has to say to a learner who dropped him.
_COMPLAINTS = {
    "edge": Message("Aaaah! You walked me right off the edge!"),
    "piranha": Message("Ow, ow, ow! That fish has teeth!"),
    "water": Message("Glub, glub! You had no stone for me!"),
}

Played = tuple[tuple[Choice, Reply], ...]


class Verdict(NamedTuple):
    won: bool
    playthrough: Playthrough  # to its end
    given: str = ""  # the answer to a question
    misreading: str | None = None  # a key of MISREADINGS

    @property
    def headline(self) -> str:
        end = self.playthrough
        if question := end.level.question:
            if question.on_board:
                return tr("Yes, here!") if self.won else tr("Yoo-hoo! I’m over here!")
            given, truth = question.label(self.given), question.label(question.answer(end))
            if self.won:
                return tr("Yes: {answer}!", answer=truth)
            return tr("Oops! Not “{given}”, but “{answer}”.", given=given, answer=truth)
        if self.won:
            return shown(end.level.goals[0].cheer)
        if end.fall and end.fall.seat == end.me and not end.level.by_chance:
            return shown(_COMPLAINTS[end.fall.cause])
        return " ".join(goal.lack(end) for goal in end.level.goals if not goal.met(end))


class Attempt:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.slips = 0  # misses and hints, over all tries until one wins
        self.verdict: Verdict | None = None
        self.restart()

    def restart(self) -> None:
        if self.won:
            self.slips = 0
        self.playthrough = Playthrough(self.level)
        self.verdict = None
        self._hints: tuple[Hint, ...] = ()  # given for the next choice
        self._further: list[Hint] | None = None  # those yet to give, once one is asked for
        self._played: Played = ()

    @property
    def won(self) -> bool:
        return bool(self.verdict and self.verdict.won)

    @property
    def stars(self) -> int:
        return stars_for(self.slips)

    @property
    def hint(self) -> str:
        return self._hints[-1].text if self._hints else ""

    @property
    def was_shown(self) -> bool:
        """Whether the hint on show gives the answer, or the next move, away."""
        return bool(self._hints and self._hints[-1].leaves) and not self._further

    @property
    def moves(self) -> list[Choice]:
        return [choice for choice, _ in self._played]

    def ask_for_hint(self) -> None:
        if self._further is None:
            self._further = hints(self.playthrough)
        if self._further:
            self._hints += (self._further[0],)
            self._further, self.slips = self._further[1:], self.slips + 1

    def choose(self, choice: Choice) -> None:
        if self.verdict or choice not in self.playthrough.choices():
            raise PedroError(tr("{choice} cannot be played now.", choice=quoted(choice)))
        reply, misreading = slowly(_met, self.playthrough, self._played, choice)
        after = self.playthrough.after(choice, reply)
        won = after.outcome()  # which may count chances, and so comes before any change
        self.playthrough, self._played = after, (*self._played, (choice, reply))
        self._hints, self._further = (), None
        if won is not None:
            self._judge(won, "", misreading)

    def answer(self, given: str) -> None:
        """`given` is one of the ids in the question's options."""
        question = self.level.question
        if self.verdict or not question or given not in question.options(self.playthrough):
            raise PedroError(tr("{answer} is not an answer to this level.", answer=quoted(given)))
        end = self.playthrough.played_out()
        won = given == question.answer(end)
        believers = (
            key
            for key, belief in MISREADINGS.items()
            if question.answer(Playthrough(self.level, belief=belief).played_out()) == given
        )
        misreading = None if won else next(believers, None)
        self.playthrough = end
        self._judge(won, given, misreading)

    def _judge(self, won: bool, given: str, misreading: str | None) -> None:
        self.verdict = Verdict(won, self.playthrough, given, misreading)
        self.slips += not won


def _met(before: Playthrough, played: Played, choice: Choice) -> tuple[Reply, str | None]:
    """The others' reply to a choice; and if that loses the level, a misreading that explains it."""
    reply = Solver().hardest_reply(before, choice)
    # Where no choice could win any more, the mistake was an earlier one, in planning.
    if before.after(choice, reply).outcome() is False and Solver().can_win(before):
        return reply, _misreading_that_wins(before.level, (*played, (choice, reply)))
    return reply, None


def _misreading_that_wins(level: Level, played: Played) -> str | None:
    """A misreading under which every choice made was a winning one."""
    for key, belief in MISREADINGS.items():
        imagined, solver = Playthrough(level, belief=belief), Solver()
        with suppress(TooBig):
            for choice, reply in played:
                if imagined.outcome() is not None or not solver.wins(imagined, choice):
                    break
                imagined = imagined.after(choice, reply)
            else:
                return key
    return None
