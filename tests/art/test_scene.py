import pytest

from pedro_widget import Game
from pedro_widget.art.marks import Route, Splash
from pedro_widget.art.motion import shots
from pedro_widget.art.pieces import pedro
from pedro_widget.art.river import SQUARE
from pedro_widget.art.scene import Scene, piranha_on, stone_on
from pedro_widget.art.shapes import Label
from pedro_widget.art.timeline import timeline, worth_playing
from pedro_widget.engine import events


@pytest.fixture
def game():
    return Game(3, board="P..x")


def first(kind, turn):
    return next(event for event in turn.events if isinstance(event, kind))


def test_the_ground_follows_stones_and_piranhas(game):
    fish = piranha_on(game.state.piranhas[0])
    assert fish in Scene.of(game.state).ground()
    game.play("R3", "U1", "U1")
    game.take("D1")
    ground = Scene.of(game.state).ground()
    assert fish not in ground
    assert [stone_on(square) in ground for square in game.state.stones] == [True, True]


def test_a_preview_counts_its_stones_and_shows_its_fall(game):
    scene = Scene.of(game.state, map(Route, game.state.view(0).walk("R3").legs))
    assert Splash("C1", "right", "piranha") in scene.marks
    labels = [shape.text for shape in scene.figures() if isinstance(shape, Label)]
    assert labels == ["1", "2", "Piranha!"]


def test_a_hop_goes_through_the_air_to_the_next_square(game):
    scene = Scene.of(game.state)
    (hop,) = shots(scene, first(events.Step, game.play("R1", "L1", "R1")))
    start, *air, end = [pedro for _, pedro in hop.frames]
    assert (start, hop.scene.pedro) == (scene.figures()[-1], None)
    assert (end.x, end.y) == pytest.approx((start.x + SQUARE, start.y))
    assert len(air) > 1
    assert all(start.x < pedro.x < end.x and pedro.y < start.y for pedro in air)
    assert [pedro.x for pedro in air] == sorted(pedro.x for pedro in air)


def test_a_stone_drops_while_pedro_waits(game):
    scene = Scene.of(game.state)
    (drop,) = shots(scene, laid := first(events.StoneLaid, game.play("R1", "L1", "R1")))
    assert drop.scene == scene
    assert drop.frames[0][-1].y < drop.frames[-1][-1].y == stone_on(laid.square).y


def test_a_fall_sinks_pedro_and_a_bite_lifts_the_piranha_out(game):
    fall = first(events.Fall, game.play("R3", "U1", "U1"))
    scene = Scene.of(game.state)
    sunk = shots(scene, fall)[-1].frames[-1]
    assert [thing.scale for thing in sunk if thing.parts == pedro("scared")] == [0]
    assert shots(scene, first(events.Bite, game.take("D1")))[-1].scene.piranhas == ()


def test_a_timeline_sends_each_drawing_once_and_keeps_a_taken_piranha_out_of_its_backdrop(game):
    moves = game.play("R3", "U1", "U1"), game.take("D1")
    sent = timeline([beat for move in moves for beat in worth_playing(move.before, move.events)])
    assert len(sent["art"]) == len(set(sent["art"]))
    assert "<use" not in sent["backdrop"]
    used = {
        sprite[0] for beat in sent["beats"] for shot in beat["shots"] for sprite in shot["sprites"]
    }
    assert used == set(range(len(sent["art"])))
