"""Levels that take long to prove or to play."""

from pedro_widget.learning.levels.level import Level

_RIVALS = ("Ana", "Ben", "Cy", "Di", "Ed")


def _level(ground, players, goal):
    rows = [[ground] * 26 for _ in range(26)]
    rows[13][13] = "P"
    return Level("", board="\n".join(map("".join, rows)), players="; ".join(players), goal=goal)


def _with_rivals(count, holds=""):
    return ["You: 20 stones", *(f"{name}: 12 stones{holds}" for name in _RIVALS[:count])]


FAR = _level(".", ["You: 40 stones"], "reach R17 then P15 in 5 turns")
TOO_BIG = _level(".", ["You: 40 stones"], "reach S18 then Q16 then T19 in 5 turns")
FIVE_RIVALS = _level(".", _with_rivals(5), "reach O14 in 3 turns")
CROWD = _level(".", _with_rivals(3, ", holds U1 R1 D1 L1 U2 R2 D2 L2"), "safe in 1 turn")
CHANCES = _level(".", ["You: 1 stone, plays U1", *_with_rivals(3)[1:]], "predict chance")
