import re

import pytest

import pedro_widget as pedro
from pedro_widget.art.marks import Route, Splash
from pedro_widget.lessons.guessing.finals import on_the_island


def island(**traits):
    game = on_the_island()
    study = pedro.analyse(game.view(0), against={"U1": 8, "R1": 7, "R2": 5})
    return study.table(game.names, **traits)


def cells(table):
    return re.findall(r'data-row="(.*?)" data-column="(.*?)">(.*?)<', table._html)


def shares(table):
    return re.findall(r'aria-valuetext="(.*?)"', table._html)


def drag(table, column, percent):
    table._receive({"column": column, "percent": percent})


def test_a_tapped_cell_is_walked_on_the_board_and_told():
    table = island()
    assert len(cells(table)) == 18
    assert ("R2 U1", "R1", "100%") in cells(table)
    table._receive({"row": "R2 U1", "column": "R1"})
    marks = table._parts["board"]._scene.marks
    assert [mark.leg.card for mark in marks if isinstance(mark, Route)] == ["R2", "R1"]
    assert isinstance(marks[-1], Splash)
    assert "Ana sent Pedro into the piranha on F2" in table._words
    assert table._html.count('aria-pressed="true"') == 1


def test_dragging_the_mix_changes_the_best_reply_and_can_be_undone():
    table = island()
    at_first = table._html
    assert table._verdict == "Best reply, with 60%: Right 2 then Up 1, or else Right 2 then Up 2."
    drag(table, "U1", 100)
    drag(table, "U1", 76)
    assert shares(table) == ["76%", "14%", "10%"]  # as 7 to 5, though both had been at 0
    assert table._verdict.startswith("Best reply, with 76%: Up 1 then")
    drag(table, "U1", 50)
    assert table._verdict == "4 choices are about equally good, with 50%."
    table._receive({"reset": ""})
    assert table._html == at_first


def test_lowering_a_certain_choice_shares_the_rest_equally():
    table = pedro.analyse(on_the_island().view(0), against={"U1": 1}).table()
    drag(table, "U1", 50)
    assert shares(table) == ["50%", "25%", "25%"]


def test_an_opening_shows_its_best_rows_and_the_pages_reach_every_cell():
    study = pedro.analyse(pedro.Game(2).view(0), against="careful")
    table, seen = study.table(), set()
    assert "Rows 1 to 6 of 132" in table._html
    assert study.chances[tuple(cells(table)[0][0].split())] == max(study.chances.values())
    for step in ("1", "-1"):
        for _ in range(25):
            seen |= {cell[:2] for cell in cells(table)}
            table._receive({"page": "rows", "step": step})
        table._receive({"page": "columns", "step": step})
    assert len(seen) == 132 * 12
    drag(table, "U3", 100)
    best = pedro.analyse(study.view, against={"U3": 1}).chances
    assert best[tuple(cells(table)[0][0].split())] == pytest.approx(max(best.values()))


def test_the_other_seat_of_an_opening_has_the_likeliest_columns_first():
    study = pedro.analyse(pedro.Game(2).view(1), against="careful")
    table, mix = study.table(), study.expected[0]
    assert "Columns 1 to 6 of 132" in table._html
    assert mix[tuple(cells(table)[0][1].split())] == max(mix.values())
    table._receive({"row": "R1", "column": "U1 D2"})
    assert re.findall(r"(\w+ ?\d?) played (\w+ \d)", table._words) == [
        ("Player 1", "Up 1"),
        ("You", "Right 1"),
        ("Player 1", "Down 2"),
    ]


def test_two_by_two_and_a_card_already_chosen():
    ending = pedro.Game.setup(players="A: holds U1 R1; B: holds L1 D1", rules="simple")
    assert len(cells(pedro.analyse(ending.view(0)).table())) == 4
    begun = pedro.analyse(on_the_island().view(0, ["R2"])).table()
    assert {row for row, _, _ in cells(begun)} == {"R2 U1", "R2 U2"}


def test_a_larger_table_has_one_chance_for_each_card():
    table = pedro.analyse(pedro.Game(4).view(2), against="careful").table()
    assert "three or more players" in table._words
    assert not shares(table)
    table._receive({"row": cells(table)[0][0], "column": ""})
    assert table._words.count(" played ") == 4


@pytest.mark.parametrize(
    "message",
    [None, {"row": "L3", "column": "U1"}, {"column": "L3", "percent": 5}, {"page": "mix"}],
)
def test_a_message_about_nothing_on_show_changes_nothing(message):
    table = island()
    before = table._html, table._words
    table._receive(message)
    assert (table._html, table._words) == before


@pytest.mark.parametrize("players", [2, 3])
def test_an_analysis_shows_itself_with_a_still_picture(players):
    bundle, _ = pedro.analyse(pedro.Game(players).view(0))._repr_mimebundle_()
    assert {"image/svg+xml", "application/vnd.jupyter.widget-view+json"} <= set(bundle)
    assert bundle["text/plain"].startswith("Your chance of not losing the game.")


def test_it_follows_its_language_and_closes_its_board():
    table = island(lang="fr")
    table.lang = "de"
    assert "Wie oft" in table._html
    table.close()
    assert table._parts["board"].comm is None


def test_the_names_must_be_the_games():
    with pytest.raises(pedro.PedroError, match="2 players, not 3"):
        pedro.analyse(on_the_island().view(0)).table(["A", "B", "C"])
