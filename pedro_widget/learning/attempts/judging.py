"""The verdict on a level, and the misreading of the rules that explains a miss."""

from contextlib import suppress
from functools import partial

from ...text import Message, shown, tr
from ..levels.level import Level
from ..levels.misreadings import MISREADINGS
from ..levels.playthrough import Choice, Playthrough, Reply
from ..levels.predictions import Prediction
from ..proof.solver import Solver, TooBig
from ..questions.verdict import Verdict

# What Pedro has to say to a learner who dropped him.
_COMPLAINTS = {
    "edge": Message("Aaaah! You walked me right off the edge!"),
    "piranha": Message("Ow, ow, ow! That fish has teeth!"),
    "water": Message("Glub, glub! You had no stone for me!"),
}

Played = tuple[tuple[Choice, Reply], ...]


def verdict_on(end: Playthrough, won: bool, misreading: str | None, given: str = "") -> Verdict:
    return Verdict(
        "right" if won else "wrong",
        (lambda: MISREADINGS[misreading].feedback) if misreading else "",
        given,
        misreading=misreading,
        heading=partial(_headline, end, won, given),
    )


def predicted(end: Playthrough, asked: Prediction, given: str) -> Verdict:
    won = given == asked.answer(end)
    believers = (
        key
        for key, belief in MISREADINGS.items()
        if asked.answer(Playthrough(end.level, belief=belief).played_out()) == given
    )
    return verdict_on(end, won, None if won else next(believers, None), given)


def _headline(end: Playthrough, won: bool, given: str) -> str:
    if asked := end.level.question:
        if asked.on_board:
            return tr("Yes, here!") if won else tr("Yoo-hoo! I’m over here!")
        truth = asked.label(asked.answer(end))
        if won:
            return tr("Yes: {answer}!", answer=truth)
        return tr("Oops! Not “{given}”, but “{answer}”.", given=asked.label(given), answer=truth)
    if won:
        return shown(end.level.goals[0].cheer)
    if end.fall and end.fall.seat == end.me and not end.level.by_chance:
        return shown(_COMPLAINTS[end.fall.cause])
    return " ".join(goal.lack(end) for goal in end.level.goals if not goal.met(end))


def met(before: Playthrough, played: Played, choice: Choice) -> tuple[Reply, str | None]:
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
