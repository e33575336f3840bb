import pytest

from pedro_widget import Game
from pedro_widget.art.marks import Route, Splash
from pedro_widget.art.motion import frames
from pedro_widget.art.scene import Scene, piranha_on, stone_on
from pedro_widget.art.shapes import Label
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


def test_a_hop_goes_through_the_air_towards_the_next_square(game):
    scene = Scene.of(game.state)
    poses = [frame.pose for frame in frames(scene, first(events.Step, game.play("R1", "L1", "R1")))]
    assert len(poses) > 1
    assert all(0 < pose.dx < 1 and pose.dy == 0 and pose.lift > 0 for pose in poses)
    assert [pose.dx for pose in poses] == sorted(pose.dx for pose in poses)


def test_a_stone_drops_while_pedro_waits(game):
    scene = Scene.of(game.state)
    drop = frames(scene, first(events.StoneLaid, game.play("R1", "L1", "R1")))
    assert {frame.pose for frame in drop} == {scene.pose}
    assert all(frame.effects for frame in drop)


def test_a_fall_sinks_pedro_and_a_bite_lifts_the_piranha_out(game):
    fall = first(events.Fall, game.play("R3", "U1", "U1"))
    scene = Scene.of(game.state)
    assert frames(scene, fall)[-1].pose.size == 0
    assert frames(scene, first(events.Bite, game.take("D1")))[-1].piranhas == ()
