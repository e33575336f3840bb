"""`pedro.check` under a cell, as a pupil who taps meets it."""

import json
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import ANY

import pytest

import pedro_widget as pedro
from pedro_widget.ui import exercises as checking
from pedro_widget.widgets import receipt
from tests.screens.driver import Driver

CORNER = pedro.Game.setup(board="# P . x", players="Ana: 1 stone; Ben; Cy")


@pytest.fixture(autouse=True)
def no_exercises_left_over(monkeypatch):
    monkeypatch.setattr(checking, "_own", {})


@pytest.fixture
def outputs(monkeypatch):
    """Each version of a receipt that a kernel would send."""
    sent = []

    def keep(bundle, **_):
        sent.append(bundle)

    shell = SimpleNamespace(kernel=None, events=SimpleNamespace(register=lambda *_: None))
    monkeypatch.setattr(receipt, "get_ipython", lambda: shell)
    monkeypatch.setattr(
        receipt, "DisplayHandle", lambda: SimpleNamespace(display=keep, update=keep)
    )
    return sent


def falls():
    hints = ["Count them.", "Divide."]
    return pedro.Exercise("falls", "How <b>likely</b>?", 2 / 9, hints=hints, solution="32 of 144.")


def opened(exercise, answer=...):
    result = pedro.check(exercise, answer)
    return result, Driver.of(result._stage)


def test_a_number_with_hints_in_steps_and_the_solution_last():
    result, you = opened(falls())
    assert "How <b>likely</b>?" in you.text
    assert (you.offers, you.session.page.scene) == (["Check", "Hint"], None)
    assert "not a number" in you.press("Check", answer="lots").text
    assert "too high" in you.press("Check", answer="1/2").text
    assert "Divide." not in you.press("Hint").text
    assert "32 of 144" not in you.press("Another hint").html
    assert "32 of 144" in you.press("Solution").text
    assert not result
    assert "Yes: 22%!" in you.press("Check", answer="22%").speech
    assert result


def test_a_solved_exercise_says_its_cards_in_words():
    assert pedro.check("free-cards", "U1 U2 R1 D1 L1 L2")
    assert "You have solved this one. Up 1, Up 2, Right 1" in opened("free-cards")[1].text


def test_hints_and_success_outlast_a_run_of_the_cell():
    opened(falls())[1].press("Hint")
    assert "Count them." in opened("falls", 0.5)[1].text
    assert pedro.check("falls", "2/9")
    result, you = opened("falls")
    assert "You have solved this one." in you.text
    assert result.status == "blank"
    assert "Other exercises: 1 of 1." in repr(pedro.check())
    assert "1 of 1" in Driver.of(pedro.check()._stage).text


def test_a_wrong_card_walks_and_the_pupil_tries_again():
    result, you = opened(pedro.Exercise("free", "Which is free?", "L1", position=CORNER))
    assert "piranha" in you.press("Right 2").speech
    assert len(you.timelines) == 1
    assert "L1" not in you.text
    you.press("Left 1")
    assert result


def test_cards_are_called_by_their_names_and_not_their_codes():
    _, you = opened(pedro.Exercise("free", "Which is free?", "L1", position=CORNER))
    assert "Not “Right 2”." in you.press("Right 2").text
    assert "Yes: Left 1!" in you.press("Left 1").text
    _, you = opened(pedro.Exercise("set", "Which?", ["L1", "R1"], position=CORNER), "L1 R1")
    assert "Yes: Right 1 and Left 1!" in you.text


def test_a_lone_player_hears_nothing_of_the_sombrero():
    told = opened("where-he-stays")[1].press("square:A1", "Check").speech
    assert told.count("You played") == 2
    assert "sombrero" not in told


def test_sets_of_cards_squares_and_choices():
    for answer, more, presses in [
        (["L1", "R1"], {}, ["Left 1", "Up 1", "Right 1", "Up 1"]),
        (["A1", "B1"], {}, ["square:A1", "Move the ring right", "Shade"]),
        (["tea", "jam"], {"options": ["tea", "ink", "jam"]}, ["jam", "tea"]),
    ]:
        result, you = opened(pedro.Exercise("set", "Which?", answer, position=CORNER, **more))
        you.press(*presses, "Check")
        assert result, answer


def test_a_grid_is_shaded_by_rows_columns_cells_and_drags():
    pairs = [("U1", "U1"), ("U1", "U2"), ("U2", "U2")]
    result, you = opened(pedro.Exercise("grid", "Which?", pairs, grid=("Ana", "Ben")))
    assert "23 of 144" in you.press("Row U1", "Column L3").text
    assert "144 of 144" in you.press("Every pair").text
    you.press("Every pair").press("drag", cells="cell:0:0 cell:0:1 cell:99:1", shade="true")
    assert "1 is missing." in you.press("Check").text
    you.press("U2, U2", "Check")
    assert result


def where():
    fresh = pedro.Exercise("where", "And now?", "A1", position=CORNER, plays="L1")
    return pedro.Exercise("where", "Where?", "C1", position=CORNER, plays="R3", variants=[fresh])


def test_a_miss_is_played_out_and_then_a_fresh_variant_is_asked():
    result, you = opened(where())
    you.press("square:D1", "Check")
    assert you.session.page.scene.pedro == "C1"
    assert "square:C1" not in you.session.page.actions
    assert "And now?" in you.press("Try a fresh one").text
    you.press("square:A1", "Check")
    assert result


def test_a_typed_answer_is_always_to_the_first_question_and_tells_nothing_unasked():
    _, you = opened(where(), "D1")
    assert you.session.page.scene.pedro == "B1"
    assert "Check" not in you.press("Watch").offers
    assert not pedro.check("where", "A1")
    assert pedro.check("where", "C1")


def test_the_still_picture_has_the_question_and_no_answer():
    bundle, _ = where()._repr_mimebundle_()
    assert bundle["text/plain"] == "Where?"
    assert bundle["image/png"]


def test_results_given_by_widget_are_saved_as_words_and_as_json(outputs):
    kept = json.loads((Path(__file__).parents[1] / "fixtures/results-v2.json").read_text())
    result, you = opened(falls())
    result._repr_mimebundle_()
    assert outputs[-1]["text/plain"] == ""
    you.press("Hint").press("Check", answer="1/2").press("Check", answer="2/9")
    assert outputs[-1]["text/plain"] == "Exercise falls is right: 2/9. 1 miss. 1 hint."
    assert outputs[-1][receipt.MEDIA_TYPE] == kept[0] | {"at": ANY, "tries": [ANY, ANY]}
    pedro.check("falls", ...)._repr_mimebundle_()
    assert outputs[-1][receipt.MEDIA_TYPE]["status"] == "right"

    lesson = pedro.lesson(
        pedro.Level("Go.", board="# P #", players="You: holds R1 L1", goal="reach C1")
    )
    lesson._repr_mimebundle_()
    Driver.of(lesson).press("Right 1")
    assert outputs[-1]["text/plain"] == "Solved: 1 of 1 level. 3 stars."
    assert outputs[-1][receipt.MEDIA_TYPE] == kept[1] | {"at": ANY, "tries": [ANY]}


def test_a_wrong_name_gets_advice_and_no_traceback():
    falls()
    assert "Did you mean 'falls'?" in repr(pedro.check("fals", 1))
    assert "name first" in repr(pedro.check(len))
    assert not pedro.check("fals", 2 / 9)


def test_an_answer_is_marked_even_where_progress_cannot_be_kept(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PEDRO_PROGRESS", str(tmp_path / "file" / "progress.json"))
    result = pedro.check(falls(), 2 / 9)
    assert result
    assert "PEDRO_PROGRESS" in repr(result)


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ({"name": "my one"}, "hyphens"),
        ({"answer": "maybe"}, "options="),
        ({"answer": "E5"}, "position="),
        ({"answer": "D2", "position": pedro.Game(3)}, "kind="),
        ({"kind": "crad"}, "'card'"),
        ({"mistakes": {"lots": "No."}}, "not a number"),
        ({"position": "# P #"}, "Game.setup"),
        ({"kind": "function"}, "cases="),
    ],
)
def test_a_teachers_slip_is_refused_at_once(arguments, fix):
    with pytest.raises(pedro.PedroError, match=fix):
        pedro.Exercise(**{"name": "mine", "question": "?", "answer": 1, **arguments})


@pytest.mark.parametrize(
    "more",
    [
        {"answer": {"L1"}, "kind": "cards"},
        {"answer": {"C1"}, "kind": "squares", "position": CORNER},
        {"answer": {"a"}, "options": ["a", "b"]},
        {"answer": {("U1", "U2")}, "grid": ("Ana", "Ben")},
    ],
)
def test_check_with_nothing_chosen_is_no_miss(more):
    result, you = opened(pedro.Exercise("some", "Which?", **more))
    assert "in quotes" in you.text
    assert "Choose your answer first" in you.press("Check").text
    assert (result.status, result._attempt.work.misses) == ("unclear", 0)
