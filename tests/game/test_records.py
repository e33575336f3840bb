import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pedro_widget import Game, PedroError, Rules
from pedro_widget.game import records
from tests.strategies import games, json_values

# People keep records, so this file must open for ever. Never edit it: add one for a new version.
V1 = Path(__file__).parents[1] / "fixtures/game-v1.json"
TEXT = V1.read_text(encoding="utf-8")
RECORD = json.loads(TEXT)


def opened(text):
    return records.replay(records.loads(text), Game)


def edited(**changes):
    return json.dumps(RECORD | changes)


def test_a_version_1_record_opens():
    game = Game.load(V1)
    state = game.state
    assert game.names == ("Ana", "Zoë")
    assert state.rules == Rules(supply=40, starting_stones=3, bites_to_lose=2)
    assert (state.pedro, state.piranhas) == ("E2", ("E1",))
    assert state.stones == ("B2", "E2", "D3", "E3")
    assert (state.bites, state.loser) == ((2, 0), 0)


def test_saving_writes_the_documented_format(tmp_path):
    Game.load(V1).save(tmp_path / "again.json")
    saved = json.loads((tmp_path / "again.json").read_bytes())
    assert saved == {key: value for key, value in RECORD.items() if key != "table"}


@given(games())
def test_a_record_round_trips(game):
    again = opened(records.dumps(records.record_of(game)))
    assert (again.names, again.state, again.history) == (game.names, game.state, game.history)


DAMAGED = [
    ("", "not valid JSON"),
    (TEXT[:200], "cut off"),
    ("[]", "not a game record"),
    ("[" * 5_000, "nests deeper"),
    (edited(format="chess"), "not a game record"),
    (edited(version=2), "newer format version 2.* Upgrade"),
    (edited(version="1"), "its version is '1'"),
    ('{"format": "pedro-game", "version": 1}', 'no "names"'),
    (edited(names=["Ana"]), "2 to 6 players"),
    (edited(rules={"jokers": True}), "unknown rules: 'jokers'"),
    (edited(rules={"supply": "lots"}), "supply must be"),
    (edited(board=["..."]), "no palm tree"),
    (edited(sombrero=5), "sombrero must be"),
    (edited(moves=None), '"moves" cannot be None'),
    (edited(moves=["L1"]), "at move 1.* neither cards nor"),
    (edited(moves=[*RECORD["moves"][:2], {"take": "B1"}]), "at move 3.* no piranha on B1"),
    (edited(moves=RECORD["moves"] * 2), "at move 6.* game is over"),
]


@pytest.mark.parametrize(("text", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_record_is_refused_with_its_cause(text, cause, tmp_path):
    (tmp_path / "bad.json").write_text(text, encoding="utf-8")
    with pytest.raises(PedroError, match=cause):
        Game.load(tmp_path / "bad.json")


def test_a_record_cut_anywhere_is_refused():
    for length in range(len(TEXT.rstrip())):
        with pytest.raises(PedroError, match="cut off"):
            opened(TEXT[:length])


@given(json_values)
def test_any_value_in_any_place_gives_a_game_or_a_refusal(value):
    texts = [edited(**{key: form}) for key in RECORD for form in (value, [value], [value] * 2)]
    texts += [edited(rules={rule: value}) for rule in RECORD["rules"]]
    texts += [edited(moves=[{"cards": [value] * 3}]), edited(moves=[{"take": value}])]
    for text in texts:
        try:
            assert opened(text).state.pedro
        except PedroError as refusal:
            assert "game record" in str(refusal)


@given(st.integers(0, len(TEXT)), st.text(max_size=3))
def test_any_typing_slip_gives_a_game_or_a_refusal(at, slip):
    try:
        assert opened(TEXT[:at] + slip + TEXT[at + 1 :]).state.pedro
    except PedroError as refusal:
        assert "game record" in str(refusal)
