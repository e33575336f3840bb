"""How a try ended. It is worded when it is read, since the language may have changed."""

from typing import NamedTuple

from ..game.narration import narrate, sentence
from ..text import tr
from .playthrough import Playthrough


class Verdict(NamedTuple):
    won: bool
    playthrough: Playthrough  # to its end
    given: str = ""  # the answer to a question
    misreading: str | None = None  # a key of MISREADINGS

    @property
    def headline(self) -> str:
        end = self.playthrough
        if question := end.level.question:
            given, truth = question.label(self.given), question.label(question.answer(end))
            if self.won:
                return tr("Yes: {answer}!", answer=truth)
            return tr("You said “{given}”, but it is “{answer}”.", given=given, answer=truth)
        if self.won:
            return tr("You did it!")
        if end.fall and end.fall.seat == end.me:
            return sentence(end.fall, end.names)
        return " ".join(goal.lack(end) for goal in end.level.goals if not goal.met(end))

    @property
    def story(self) -> list[str]:
        """What happened, from the engine's events."""
        end = self.playthrough
        return [text for move in end.moves for text in narrate(end.taught(move), end.names)]
