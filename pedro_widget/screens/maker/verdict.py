"""What Pedro says of a level in the making."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...base.errors import PedroError, Problem
from ...learning.levels.level import WORDS, Level
from ...learning.levels.playthrough import Playthrough
from ...learning.proof.proof import Proof, prove
from ...learning.proof.solver import TooBig
from ...table.layout import Prompt
from ...text import Message, listed, tr, tr_n
from ...text.language import language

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

QUICK_MOVES = 4_000  # all the search that a tap waits for, unless its maker asks for more
_waited_for: set[Level] = set()


def works(level: Level, patiently: bool = False) -> bool:
    if patiently and is_unchecked(level):
        _waited_for.add(_position(level))
    proof = _proof(level)
    return isinstance(proof, Proof) and proof.solvable


def is_unchecked(level: Level) -> bool:
    return isinstance(_proof(level), TooBig) and _position(level) not in _waited_for


def verdict(level: Level) -> Prompt:
    proof = _proof(level)
    if is_unchecked(level):
        advice = tr("Press “Check it”, and give me a few seconds. Or deal fewer cards.")
        return Prompt(tr("This is a big one!"), advice, "hint")
    if isinstance(proof, TooBig):
        advice = tr("Deal fewer cards, or allow fewer turns.")
        return Prompt(tr("That is too much for me to work out."), advice, "bad")
    if isinstance(proof, PedroError):
        return Prompt(tr("Something is missing."), _for_buttons(proof.args), "bad")
    warning = _for_buttons(proof.warnings[:1])  # one thing to mend at a time
    if not proof.solvable:
        advice = tr("Try other cards, more stones, or another goal.")
        return Prompt(tr("This cannot be solved yet."), warning or advice, "bad")
    if level.question:
        line = tr("The answer: {answer}", answer=_answer(_position(level), language()))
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


@lru_cache(maxsize=8)
def _answer(level: Level, _language: str) -> str:
    assert level.question
    return level.question.label(level.question.answer(Playthrough(level).played_out()))


def _position(level: Level) -> Level:
    """Typing changes no proof, though one warns of a `then` that nobody will read."""
    blank: dict[str, Any] = dict.fromkeys(WORDS, "") | {"then": level.then and "…"}
    return replace(level, **blank)


def _proof(level: Level) -> Proof | PedroError:
    position = _position(level)
    return _proved(position, None if position in _waited_for else QUICK_MOVES, language())


@lru_cache(maxsize=512)
def _proved(level: Level, moves: int | None, _language: str) -> Proof | PedroError:
    try:
        return prove(level, moves)
    except PedroError as error:
        return error.with_traceback(None)  # or the cache would keep the whole search alive
