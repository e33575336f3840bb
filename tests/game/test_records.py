import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pedro_widget import Game, PedroError, Rules
from pedro_widget.game import records
from tests.strategies import branches, games, json_values

# People keep records, so these files must open for ever. Never edit them: add one for each version.
V1 = Path(__file__).parents[1] / "fixtures/game-v1.json"
TEXT = V1.read_text(encoding="utf-8")
RECORD = json.loads(TEXT)
V2 = V1.with_name("game-v2.json")
RECORD_2 = json.loads(V2.read_bytes())


def opened(text):
    return records.replay(records.loads(text), Game)


def edited(**changes):
    return json.dumps(RECORD | changes)


def moved(**changes):
    return json.dumps(RECORD_2 | {"position": RECORD_2["position"] | changes})


def test_a_version_2_record_opens_and_is_saved_as_it_was(tmp_path):
    game = Game.load(V2)
    opening = game.opening
    assert (opening.pedro, opening.stocks, opening.bites) == ("B2", (1, 4, 0), (0, 1, 0))
    assert opening.hands[:2] == (("U1", "R1", "R2"), ("D1", "L2"))
    assert (opening.sombrero, opening.faller) == (2, 1)
    assert (game.state.pedro, game.state.faller) == ("D1", 2)
    game.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == V2.read_bytes()


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({"players": "Ana: 4 stones; Ben: sombrero", "board": "Po.x"}, 1),
        ({"players": "Ana; Ben", "board": "P@.x"}, 2),
        ({"players": "Ana: 1 stone; Ben"}, 2),
        ({"players": "Ana: 1 bite; Ben"}, 2),
        ({"players": "Ana: fell; Ben"}, 2),
        ({"players": "Ana: holds U1 U2; Ben: holds U1"}, 2),
        ({"players": "Ana: 1 stone; Ben: 1 stone", "rules": Rules(supply=2)}, 2),
    ],
)
def test_version_1_is_written_wherever_it_is_enough(options, version):
    game = Game.setup(**options)
    record = records.record_of(game)
    assert (record["version"], "position" in record) == (version, version == 2)
    assert opened(records.dumps(record)).state == game.state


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


@given(games() | branches())
def test_a_record_round_trips(game):
    again = opened(records.dumps(records.record_of(game)))
    assert (again.names, again.state, again.history) == (game.names, game.state, game.history)


DAMAGED = [
    ("", r"damaged or cut off\. Try another copy\.$"),
    (TEXT[:200], r"damaged or cut off\. Try another copy\.$"),
    ("%PDF" + "[" * 50, "not a game record. It is another kind of file"),
    ("[]", "not a game record"),
    ("[" * 5_000, "nests deeper"),
    (edited(format="chess"), "not a game record"),
    (edited(version=3), "newer format version 3.* Upgrade"),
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
    (edited(version=2), 'no "position"'),
    (edited(version=2, position={"pedro": "C2"}), 'no "stones"'),
    (moved(pedro="Z9"), "Z9 is not on the board"),
    (moved(stones=["B2", "F1"]), "F1 is not on the board"),
    (moved(pedro="B1"), "Pedro is in the water on B1"),
    (moved(piranhas=["A1", "B2"]), "B2 can have only one of"),
    (moved(stones=["B2", "C2"]), "C2 can have only one of"),
    (moved(piranhas=[]), "Zoë fell, but there is no piranha"),
    (moved(stocks=[1, 4]), '"stocks" must have 3 entries'),
    (moved(stocks=[1, -1, 0]), '"stocks" must be a whole number'),
    (moved(stocks=[40, 0, 0]), "more stones than its rules' supply"),
    (moved(bites=[3, 0, 0]), "Ana would have already lost"),
    (moved(hands=[["U1", "U1"], [], []]), "has a card twice"),
    (moved(hands=["U1", [], []]), "\"hands\" cannot be 'U1'"),
    (moved(faller=None), "would not run out together"),
    (moved(faller=None, hands=[[], [], []]), "Ana holds 0"),
    (moved(faller=3), "faller must be"),
    (moved(loser=0), "loser, Ana, must have 3 bites"),
    (moved(loser=0, bites=[3, 0, 0]), "once the game is lost"),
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
    texts += [moved(**{key: form}) for key in RECORD_2["position"] for form in (value, [value] * 3)]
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
