"""How a try ended. It is worded when it is read, since the language may have changed."""

from typing import NamedTuple

from ...text import Message, shown, tr
from ..levels.playthrough import Playthrough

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
