"""A learner at a level: their moves, hints and misses, and the verdict."""

from contextlib import suppress
from typing import NamedTuple

from ...base.errors import PedroError, quoted
from ...text import Message, shown, tr
from ..levels.level import Level
from ..levels.misreadings import MISREADINGS
from ..levels.playthrough import Choice, Playthrough, Reply
from ..progress.progress import FRESH, Effort
from ..proof.solver import Solver, TooBig
from .hints import Hint, hints

# What Pedro has to say to a learner who dropped him.
_COMPLAINTS = {
    "edge": Message("Aaaah! You walked me right off the edge!"),
    "piranha": Message("Ow, ow, ow! That fish has teeth!"),
    "water": Message("Glub, glub! You had no stone for me!"),
}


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
    def __init__(self, level: Level, earlier: Effort = FRESH) -> None:
        self.level = level
        self.effort = earlier  # over all tries, until one wins
        self.restart()

    def restart(self) -> None:
        if self.effort.won:
            self.effort = FRESH
        self.playthrough = Playthrough(self.level)
        self.verdict: Verdict | None = None
        self._hints: tuple[Hint, ...] = ()  # given for the next choice
        self._played: list[tuple[Choice, Reply]] = []

    @property
    def won(self) -> bool:
        return bool(self.verdict and self.verdict.won)

    @property
    def slips(self) -> int:
        return self.effort.slips

    @property
    def stars(self) -> int:
        return 3 if self.slips == 0 else 2 if self.slips <= 2 else 1

    @property
    def hint(self) -> str:
        return self._hints[-1].text if self._hints else ""

    @property
    def was_shown(self) -> bool:
        """Whether the hint on show gives the answer, or the next move, away."""
        given = self._hints
        return bool(given and given[-1].leaves) and len(given) == len(hints(self.playthrough))

    @property
    def moves(self) -> list[Choice]:
        return [choice for choice, _ in self._played]

    def ask_for_hint(self) -> None:
        if further := hints(self.playthrough)[len(self._hints) :]:
            self._hints += (further[0],)
            self.effort = self.effort._replace(slips=self.slips + 1)

    def choose(self, choice: Choice) -> None:
        if self.verdict or choice not in self.playthrough.choices():
            raise PedroError(tr("{choice} cannot be played now.", choice=quoted(choice)))
        reply = Solver().hardest_reply(self.playthrough, choice)
        before, self.playthrough = self.playthrough, self.playthrough.after(choice, reply)
        self._played.append((choice, reply))
        self._hints = ()
        if (won := self.playthrough.outcome()) is not None:
            # Where no choice could win any more, the mistake was an earlier one, in planning.
            telling = not won and Solver().can_win(before)
            self._judge(won, "", self._misreading_that_wins() if telling else None)

    def answer(self, given: str) -> None:
        """`given` is one of the ids in the question's options."""
        question = self.level.question
        if self.verdict or not question or given not in question.options(self.playthrough):
            raise PedroError(tr("{answer} is not an answer to this level.", answer=quoted(given)))
        self.playthrough = self.playthrough.played_out()
        won = given == question.answer(self.playthrough)
        believers = (
            key
            for key, belief in MISREADINGS.items()
            if question.answer(Playthrough(self.level, belief=belief).played_out()) == given
        )
        self._judge(won, given, None if won else next(believers, None))

    def _judge(self, won: bool, given: str, misreading: str | None) -> None:
        self.verdict = Verdict(won, self.playthrough, given, misreading)
        misread = {*self.effort.misread, *([misreading] if misreading else [])}
        self.effort = Effort(self.slips + (not won), won, tuple(sorted(misread)))

    def _misreading_that_wins(self) -> str | None:
        """A misreading under which every choice made was a winning one."""
        for key, belief in MISREADINGS.items():
            imagined, solver = Playthrough(self.level, belief=belief), Solver()
            with suppress(TooBig):
                for choice, reply in self._played:
                    if imagined.outcome() is not None or not solver.wins(imagined, choice):
                        break
                    imagined = imagined.after(choice, reply)
                else:
                    return key
        return None
