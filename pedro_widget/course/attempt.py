"""A learner at a level: their moves, hints and misses, and the verdict."""

from contextlib import suppress
from typing import NamedTuple

from ..engine import PedroError
from ..engine.errors import quoted
from ..game.narration import narrate, sentence
from .hints import hints
from .level import Level
from .line import Choice, Line, Reply
from .misreadings import MISREADINGS
from .solver import Solver, TooBig


class Verdict(NamedTuple):
    won: bool
    headline: str
    story: list[str]  # what happened, from the engine's events
    misreading: str | None = None  # a key of MISREADINGS


class Attempt:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.slips = 0  # misses and hints, over all tries
        self.restart()

    def restart(self) -> None:
        self.line = Line(self.level)
        self.verdict: Verdict | None = None
        self.hint = ""
        self._hints_given = 0
        self._played: list[tuple[Choice, Reply]] = []

    @property
    def stars(self) -> int:
        return 3 if self.slips == 0 else 2 if self.slips <= 2 else 1

    def ask_for_hint(self) -> None:
        steps = hints(self.line)
        if self._hints_given < len(steps):
            self.hint = steps[self._hints_given].text
            self._hints_given += 1
            self.slips += 1

    def choose(self, choice: Choice) -> None:
        if self.verdict or choice not in self.line.choices():
            raise PedroError(f"{quoted(choice)} cannot be played now.")
        reply = Solver().hardest_reply(self.line, choice)
        self.line = line = self.line.after(choice, reply)
        self._played.append((choice, reply))
        self.hint, self._hints_given = "", 0
        if (won := line.outcome()) is None:
            return
        if won:
            self._judge(True, "You did it!")
        elif line.fall and line.fall.seat == line.me:
            self._judge(False, sentence(line.fall, line.names), self._misreading_that_wins())
        else:
            self._judge(False, " ".join(line.lacks()), self._misreading_that_wins())

    def answer(self, given: str) -> None:
        question = self.level.question
        if self.verdict or not question or given not in question.options(self.line):
            raise PedroError(f"{quoted(given)} is not an answer to this level.")
        self.line = self.line.played_out()
        if given == (truth := question.answer(self.line)):
            self._judge(True, f"Yes: {truth}!")
            return
        believers = (
            key
            for key, belief in MISREADINGS.items()
            if question.answer(Line(self.level, belief=belief).played_out()) == given
        )
        self._judge(False, f"You said “{given}”, but it is “{truth}”.", next(believers, None))

    def _judge(self, won: bool, headline: str, misreading: str | None = None) -> None:
        line = self.line
        story = [text for move in line.moves for text in narrate(line.taught(move), line.names)]
        self.verdict = Verdict(won, headline, story, misreading)
        self.slips += not won

    def _misreading_that_wins(self) -> str | None:
        """A misreading under which every choice made was a winning one."""
        for key, belief in MISREADINGS.items():
            line, solver = Line(self.level, belief=belief), Solver()
            with suppress(TooBig):
                for choice, reply in self._played:
                    if line.outcome() is not None or not solver.wins(line, choice):
                        break
                    line = line.after(choice, reply)
                else:
                    return key
        return None
