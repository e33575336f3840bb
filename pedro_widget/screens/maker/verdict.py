"""What Pedro says of a level in the making."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...base.errors import PedroError, Problem
from ...base.slow import Unfinished, slowly, spend
from ...learning.courses.exercises import CourseExercise, Written, prove_exercise
from ...learning.levels.level import WORDS, Level
from ...learning.levels.playthrough import Playthrough
from ...learning.proof.proof import Proof, prove
from ...learning.proof.solver import TooBig, is_solvable
from ...learning.questions.marking import kept_in_words, right_as_kept
from ...page.waiting import Waiting
from ...table.layout import Prompt
from ...text import Message, listed, tr, tr_n

# By key of MISREADINGS.
MISTAKES = {
    "back-to-palm": Message("going back to the palm tree after a fall"),
    "back-to-start": Message("going back to where the card started"),
    "twos-pay-nothing": Message("forgetting that 2-step cards pay"),
    "leftovers-kept": Message("keeping old stones"),
    "stones-cleared": Message("clearing the river after a fall"),
    "idle-cards-kept": Message("keeping a card that did not walk"),
    "jump-piranha": Message("jumping over a piranha"),
    "pay-again": Message("paying twice for a stone"),
    "seat-order": Message("forgetting that the sombrero walks first"),
}

# By a problem's id. The prover names words to write in a file, and these name buttons to press.
FOR_BUTTONS = {
    "no-cards": Message(
        "Turn {turn} needs one more card. Deal it to “{player}”, or allow fewer turns."
    ),
    "short-script": Message(
        "Turn {turn} needs one more card. Under “Cards”, pick it for “{player}”."
    ),
    "duel": Message("In a duel the sombrero plays two cards. “Rules” can switch that off."),
    "unknown-cards": Message("Under “Cards”, pick what “{player}” plays."),
    "bound-learner": Message("The player picks their own cards. Press the goal again to let them."),
    "no-chance": Message(
        "Nothing is left to chance. Under “Cards”, make a rival’s cards “Secret”."
    ),
    "too-few-turns": Message("Each flag takes a turn, so this needs cards for {turns} turns."),
    "won-at-once": Message("This is won after the first turn. Pick “Stay dry” to make it last."),
    "unread-then": Message("The level has one move, so nobody reads “After the first move”."),
    "hidden-counter": Message("The goal is about something hidden. Switch it on under “Rules”."),
    "no-bites": Message("The level stops before the pay-out. Under “Rules”, switch on “Bites”."),
    "no-fall": Message(
        "Nobody falls, so there is no pay-out. Make somebody fall, or ask another question."
    ),
    "starts-fallen": Message("Under “Rules”, switch off “Start by taking a piranha”."),
    "already-lost": Message("Taking a piranha would lose the game. Give fewer bites."),
    "no-piranha": Message("The level starts by taking a piranha. Put one on the board."),
}

QUICK_MOVES = 4_000  # all the search that a tap sets off, unless its maker asks for more
_MOVES_TO_READ = 10  # what a level costs before any search


class Proved(NamedTuple):
    proof: Proof
    answer: str  # in words, if the level is a question


class Opinion(NamedTuple):
    prompt: Prompt
    may_work: bool = False  # it does, or that is not known yet
    works: bool = False
    unchecked: bool = False  # a longer search might tell


class Examiner:
    """It searches for long only in the position for which it was asked to."""

    def __init__(self, waiting: Waiting) -> None:
        self._waiting = waiting
        self._patient_with: Level | None = None

    def take_time(self, level: Level) -> None:
        self._patient_with = _position(level)

    def works(self, level: Written) -> bool:
        """For an action, which waits for the answer."""
        if isinstance(level, CourseExercise):
            return _of_an_exercise(level).works
        try:
            return slowly(_proved, *self._search(level)).proof.solvable
        except Unfinished:
            raise
        except PedroError as error:
            if not self._might_tell(error, level):
                return False
        self.take_time(level)
        return self.works(level)

    def opinion(self, level: Written) -> Opinion:
        """For a drawing, which does not wait for a search."""
        if isinstance(level, CourseExercise):
            return _of_an_exercise(level)
        try:
            proved = self._waiting.meanwhile(_proved, *self._search(level))
        except PedroError as error:
            if self._might_tell(error, level):
                advice = tr("Press “Check it”, and give me a few seconds. Or deal fewer cards.")
                return Opinion(Prompt(tr("This is a big one!"), advice, "hint"), unchecked=True)
            return Opinion(_refused(error))
        if proved is None:
            return Opinion(Prompt(tr("Let me think…"), tone="thinking"), may_work=True)
        works = proved.proof.solvable
        return Opinion(_told(*proved), may_work=works, works=works)

    def _search(self, level: Level) -> tuple[Level, int | None]:
        position = _position(level)
        return position, None if position == self._patient_with else QUICK_MOVES

    def _might_tell(self, error: PedroError, level: Level) -> bool:
        return isinstance(error, TooBig) and _position(level) != self._patient_with


def unsolved(levels: Mapping[str, Written], patiently: bool = False) -> set[str]:
    """The names of those that do not work. Without patience, a big one is taken on trust."""
    names = set()
    for number, (name, level) in enumerate(levels.items()):
        spend(_MOVES_TO_READ, done=number / len(levels))
        try:
            if isinstance(level, CourseExercise):
                prove_exercise(level)
            elif not is_solvable(level, None if patiently else QUICK_MOVES):
                names.add(name)
        except PedroError as error:
            if patiently or not isinstance(error, TooBig):
                names.add(name)
    return names


def _of_an_exercise(exercise: CourseExercise) -> Opinion:
    try:
        prove_exercise(exercise)
    except PedroError as error:
        return Opinion(_refused(error))
    answer = kept_in_words(exercise, right_as_kept(exercise))
    said = Prompt(tr("The answer: {answer}", answer=answer), tone="good")
    return Opinion(said, may_work=True, works=True)


def _proved(level: Level, moves: int | None) -> Proved:
    proof, question = prove(level, moves), level.question
    end = Playthrough(level).played_out() if question else None
    return Proved(proof, question.label(question.answer(end)) if question and end else "")


def _refused(error: PedroError) -> Prompt:
    too_much = tr("That is too much for me to work out.")
    if isinstance(error, TooBig):
        return Prompt(too_much, tr("Deal fewer cards, or allow fewer turns."), "bad")
    if isinstance(error, Unfinished):
        return Prompt(too_much, str(error), "bad")
    return Prompt(tr("Something is missing."), _for_buttons(error.args), "bad")


def _told(proof: Proof, answer: str) -> Prompt:
    warning = _for_buttons(proof.warnings[:1])  # one thing to mend at a time
    if not proof.solvable:
        advice = tr("Try other cards, more stones, or another goal.")
        return Prompt(tr("This cannot be solved yet."), warning or advice, "bad")
    if answer:
        line = tr("The answer: {answer}", answer=answer)
    elif proof.complete:
        line = tr_n("It can be solved in {n} way!", "It can be solved in {n} ways!", proof.ways)
    else:
        line = tr_n(
            "It can be solved in at least {n} way!",
            "It can be solved in at least {n} ways!",
            proof.ways,
        )
    return Prompt(line, f"{warning} {_caught(proof)}".strip(), "hint" if warning else "good")


def _for_buttons(problems: Iterable[str]) -> str:
    return " ".join(
        tr(FOR_BUTTONS[one.id], **one.facts)
        if isinstance(one, Problem) and one.id in FOR_BUTTONS
        else one
        for one in problems
    )


def _caught(proof: Proof) -> str:
    if proof.catches:
        return tr_n(
            "It catches this mistake: {mistakes}.",
            "It catches these mistakes: {mistakes}.",
            len(proof.catches),
            mistakes=listed(tr(MISTAKES[key]) for key in proof.catches),
        )
    sure = proof.complete and not proof.warnings
    return tr("It catches no common mistake about the rules.") if sure else ""


def _position(level: Level) -> Level:
    """Typing changes no proof, though one warns of a `then` that nobody will read."""
    blank: dict[str, Any] = dict.fromkeys(WORDS, "") | {"then": level.then and "…"}
    return replace(level, **blank)
