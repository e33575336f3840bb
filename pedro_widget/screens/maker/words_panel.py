"""A level's words, and its rules."""

from dataclasses import replace
from functools import partial

import htpy as h

from ...engine.rules import PRESETS, read_rules
from ...learning.levels.level import COUNTERS, MAX_TEXT, Level
from ...page.page import Action, Page
from ...text import Message, shown, tr
from . import dealing
from .controls import line, lines
from .draft import Draft

# By argument of a level: its label, and when the learner reads it.
_WORDS = {
    "text": (Message("What Pedro says"), Message("A sentence or two.")),
    "hint": (Message("First hint"), Message("Optional. Pedro works out the later ones.")),
    "moral": (Message("After a win"), Message("Optional. What was the trick?")),
    "ask": (Message("The task, in your words"), Message("Optional. It comes from the goal.")),
    "then": (Message("After the first move"), Message("Optional. It replaces the other words.")),
}
_OF_AN_EXERCISE = {
    "hints": (Message("First hint"), Message("Optional. A nudge, and not the answer.")),
    "solution": (Message("Solution"), Message("Optional. How is it worked out?")),
    "after": _WORDS["moral"],
}
_PRESETS = {
    "standard": Message("Standard"),
    "simple": Message("Simple"),
    "online": Message("Online"),
}
_PRESET_NOTES = {
    "standard": Message("The rules of the boxed game."),
    "simple": Message("Only 1-step cards pay, and leftover stones are kept."),
    "online": Message("As standard, but the pile of stones never runs out."),
    None: Message("This level has house rules."),
}
_COUNTERS = {
    "stones": Message("Stones"),
    "sombrero": Message("Sombrero"),
    "bites": Message("Bites"),
    "pay": Message("Pay-out"),
}


class WordsPanel:
    label, art = Message("Words"), "words"

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def draw(self, ui: Page) -> h.Node:
        written, write = self.draft.written, partial(self.draft.reword, "title")
        title = line(ui, "title", tr("Title"), shown(written.title), write)
        fields = _WORDS if isinstance(written, Level) else _OF_AN_EXERCISE
        return [
            h.label(".pp-field")[tr("Title"), title],
            [words_field(ui, self.draft, name, *labels) for name, labels in fields.items()],
        ]


def words_field(ui: Page, draft: Draft, name: str, label: Message, example: Message) -> h.Element:
    written = draft.written
    text = getattr(written, name) if isinstance(written, Level) else written.table.get(name, "")
    text = shown(next(iter(text), "") if isinstance(text, list) else text)
    box = lines(ui, name, tr(label), text, partial(draft.reword, name), tr(example), MAX_TEXT)
    return h.label(".pp-field")[tr(label), box]


class RulesPanel:
    label, art = Message("Rules"), "sombrero"

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def draw(self, ui: Page) -> h.Node:
        edit, level = self.draft.edit, self.draft.level
        rules, me = read_rules(level.rules), level.cast[level.me]
        like = {replace(one, double_card_duel=False): name for name, one in PRESETS.items()}
        preset = like.get(replace(rules, double_card_duel=False))
        presets = {name: tr(label) for name, label in _PRESETS.items()}

        def toggle(name: str, label: str, on: bool, action: Action) -> h.Node:
            return ui.button(name, label, action, "toggle", pressed=on)

        duel = edit(dealing.ruled, double_card_duel=not rules.double_card_duel)
        fell = edit(dealing.changed, level.me, fell=not me.fell)
        return [
            ui.switch("rules", tr("Rules"), presets, preset, partial(edit, _played_by)),
            h.p[tr(_PRESET_NOTES[preset])],
            len(level.cast) == 2
            and toggle(
                "duel", tr("Duel: the sombrero plays two cards"), rules.double_card_duel, duel
            ),
            toggle("fell", tr("Start by taking a piranha"), me.fell, fell),
            h.p[tr("Switch off what your players have not learnt yet:")],
            h.div(".pp-dials")[
                [
                    toggle(f"shows:{name}", tr(label), name in level.counters, edit(_showing, name))
                    for name, label in _COUNTERS.items()
                ]
            ],
        ]


def _played_by(level: Level, preset: str) -> Level:
    """Whether two players duel has a button of its own."""
    duel = read_rules(level.rules).double_card_duel
    level = replace(level, rules=preset)
    return dealing.ruled(level, double_card_duel=duel) if len(level.cast) == 2 else level


def _showing(level: Level, counter: str) -> Level:
    counters = level.counters ^ {counter}
    return replace(level, shows=" ".join(name for name in COUNTERS.split() if name in counters))
