"""The rules unit: its variants, what it says to wrong answers, and its notebooks' sandboxes."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from ipywidgets import IntSlider, RadioButtons

import pedro_widget as pedro
from pedro_widget.learning.levels.misreadings import MISREADINGS
from pedro_widget.learning.questions.exercise import said
from pedro_widget.learning.questions.marking import mark
from pedro_widget.lessons.rules import DRILLS, EXERCISES

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks/rules").glob("*.ipynb"))


def series(exercise):
    return [exercise, *exercise.variants]


def code_of(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def test_the_notebooks_ask_every_exercise_in_order():
    code = "\n".join(cell for path in NOTEBOOKS for cell in code_of(path))
    assert re.findall(r'pedro\.check\("(.+)", \.\.\.\)', code) == [e.name for e in EXERCISES]


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_the_answer_shown_after_a_miss_is_wrong_for_the_next_variant(exercise):
    variants = series(exercise)
    for missed, following in zip(variants, [*variants[1:], exercise], strict=True):
        assert mark(missed, missed.truth).status == "right"
        assert mark(following, missed.truth).status != "right"
        assert said(missed.solution).endswith(missed.after)


def test_nearly_every_wrong_option_gets_a_diagnosis():
    """`pytest -s` prints the counts."""
    counts = Counter()
    for drill, exercise in zip(DRILLS, EXERCISES, strict=True):
        for variant in series(exercise):
            slips = {mistake.answer for mistake in variant.foreseen}
            for wrong in drill.ask.wrong(variant.start):
                counts["slip" if wrong in slips else "fact" if variant.explain(wrong) else ""] += 1
    print(counts, counts.total())
    assert counts["slip"] > 0.35 * counts.total()
    assert counts[""] < 0.05 * counts.total()


@pytest.mark.parametrize("key", MISREADINGS)
def test_each_misreading_is_caught_by_a_first_question(key):
    belief, reasons = MISREADINGS[key], []
    for drill, exercise in zip(DRILLS, EXERCISES, strict=True):
        case = exercise.start
        reasons.append(mark(exercise, drill.ask.answer(case, case.ending(belief))).reason)
    assert belief.feedback in reasons


def test_an_unsafe_card_is_played_out_to_its_fall():
    exercise = next(exercise for exercise in EXERCISES if exercise.name == "safe-whatever")
    for variant in series(exercise):
        case = variant.start
        for card in set(case.state.hands[case.me]) - {variant.truth}:
            cards = mark(variant, card).staging.cards
            last = case.state.view(0).walk(*cards, seats=case.state.order).legs[-1]
            assert (last.seat, last.card) == (case.me, card)
            assert last.fall


def settings(widget):
    """The values that a pupil can give a widget."""
    match widget:
        case IntSlider():
            return range(widget.min, widget.max + 1)
        case RadioButtons():
            return widget.options.values() if isinstance(widget.options, dict) else widget.options
        case pedro.CardPicker(disabled=False):
            return widget.hand
    return ()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_control_of_a_sandbox_changes_that_sandbox(path, monkeypatch, capsys):
    """Only once all cells have run, since a later one might take over an earlier one's names."""
    sandboxes, names = [], {}
    monkeypatch.setattr("IPython.display.display", lambda *widgets: sandboxes.append(widgets))
    for cell in code_of(path):
        if not cell.startswith("pedro."):
            exec(cell, names)

    def seen(widgets):
        boards = [widget for widget in widgets if isinstance(widget, pedro.BoardView)]
        printed = capsys.readouterr().out
        assert "Traceback" not in printed
        return printed, *((board.state, board.path) for board in boards)

    still = []
    for widgets in sandboxes:
        for widget in widgets:
            sights = set()
            for value in settings(widget):
                seen(widgets)
                widget.value = value
                sights.add(seen(widgets))
            if len(sights) == 1:
                still.append(widget)
    assert len(sandboxes) >= 3
    # That these savings change nothing is the rule to be found.
    assert still == ([names["savings"]] if "savings" in names else [])
