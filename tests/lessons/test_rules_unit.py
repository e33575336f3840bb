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
from pedro_widget.lessons.units import shipped_lessons

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks/rules").glob("*.ipynb"))


def series(exercise):
    return [exercise, *exercise.variants]


def cells_of(path):
    return json.loads(path.read_text(encoding="utf-8"))["cells"]


def code_of(path):
    return ["".join(cell["source"]) for cell in cells_of(path) if cell["cell_type"] == "code"]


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
def test_every_control_has_a_label_and_changes_its_own_picture(path, monkeypatch):
    """Only once all cells have run, since a later one might take over an earlier one's names."""
    panels, names, panel = [], {}, pedro.Panel

    def noted(*parts, update):
        panels.append((panel(*parts, update=update), parts[1:]))

    monkeypatch.setattr(pedro, "Panel", noted)
    for cell in code_of(path):
        if not cell.startswith("pedro."):
            exec(cell, names)
    assert len(panels) >= 2
    for shown, controls in panels:
        for control in controls:
            assert f'"{control.description}"' in labels_of(path)
            sights, start = set(), control.value
            for value in settings(control):
                control.value = value
                sights.add((shown.picture.state, shown.picture.path, shown.caption))
            control.value = start
            # That 3-step cards pay nothing is the rule to be found.
            assert (len(sights) == 1) == (control is names.get("threes")), control.description


def labels_of(path):
    return json.dumps([cell["metadata"] for cell in cells_of(path)], ensure_ascii=False)


def minutes(path):
    """An estimate: 100 words a minute, and a cost for each activity before the stretch."""
    texts = ["".join(cell["source"]) for cell in cells_of(path)]
    stretch = next(n for n, text in enumerate(texts) if text.startswith("## Stretch"))
    summary = next(text for text in texts if text.startswith("## What you learnt"))
    kinds = zip(cells_of(path), texts[:stretch], strict=False)
    read = [summary, *(text for cell, text in kinds if cell["cell_type"] == "markdown")]
    code = "".join(texts[:stretch])
    costs = {"pedro.Panel(": 3, "pedro.check(": 2, "pedro.lesson(": 5, '"first-game"': 15}
    return len(" ".join(read).split()) / 100 + sum(code.count(k) * n for k, n in costs.items())


def test_the_rules_take_about_90_minutes_and_each_lesson_says_how_long():
    assert 80 <= sum(map(minutes, NOTEBOOKS)) <= 90
    for path, lesson in zip(NOTEBOOKS, shipped_lessons(), strict=False):
        assert abs(lesson.minutes - minutes(path)) <= 2, path.name
    assert shipped_lessons()[0].lessons == ("beat-monkey",)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_opens_on_a_picture_and_speaks_of_cells_only_where_there_are_some(path):
    on_page = [c for c in cells_of(path) if "not-on-page" not in c["metadata"].get("tags", ())]
    first = next(n for n, cell in enumerate(on_page) if cell.get("outputs"))
    assert "pedro.Panel(" in "".join(on_page[first]["source"])
    words = ["".join(c["source"]) for c in on_page if c["cell_type"] == "markdown"]
    assert len(" ".join(words[: first - 1]).split()) < 80
    assert not re.search(r"\b(cells?|code|run all)\b", " ".join(words), re.IGNORECASE)
