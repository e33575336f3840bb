"""Loops that never end, as pupils write them."""

from textwrap import indent

LOOPS = [
    "while True: pass",
    "while True:\n    x = 1",
    "cards = [1]\nfor card in cards: cards[0:0] = [card]",
    "while True:\n    try:\n        [n for n in range(999)]\n    except:\n        pass",
    "while True:\n    try:\n        sorted(range(99), key=lambda n: n)\n    except: continue",
    "import itertools\nall(n >= 0 for n in itertools.count())",
]


def function_of(body):
    cell = {}
    exec(f"def endless(*_):\n{indent(body, '    ')}", cell)
    return cell["endless"]
