import pytest

from pedro_widget import Game
from pedro_widget.art.marks import Heat, Route, Splash
from pedro_widget.art.motion import shots
from pedro_widget.art.pieces import pedro
from pedro_widget.art.scene import Scene, piranha_on, stone_on
from pedro_widget.art.shapes import Label
from pedro_widget.art.timeline import timeline, worth_playing
from pedro_widget.engine import Square, events


@pytest.fixture
def game():
    return Game(3, board="P..x")


def first(kind, turn):
    return next(event for event in turn.events if isinstance(event, kind))


def test_the_ground_follows_stones_and_piranhas(game):
    fish = piranha_on(game.state.piranhas[0], game.state.pedro)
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


def test_a_heat_map_hides_no_stone_and_no_piranha(game):
    game.play("R1", "U1", "U1")
    (stone,), (fish,) = game.state.stones, game.state.piranhas
    scene = Scene.of(game.state, [Heat(stone, 1, ""), Heat(fish, 1, "")])
    assert scene.figures()[1:4:2] == scene.pieces()  # each just after its shade


def test_a_hop_goes_through_the_air_to_the_next_square(game):
    scene = Scene.of(game.state)
    (hop,) = shots(scene, first(events.Step, game.play("R1", "L1", "R1")))
    start, *air, end = [pedro for _, pedro in hop.frames]
    stood = scene.figures()[-1]
    assert (start.x, start.y, hop.scene.figures()) == (stood.x, stood.y, ())
    landed = Scene.of(game.state._replace(pedro=game.state.stones[0])).figures()[-1]
    assert (end.x, end.y) == pytest.approx((landed.x, landed.y))
    assert len(air) > 1
    assert all(start.x < pedro.x < end.x and pedro.y < start.y for pedro in air)
    assert [pedro.x for pedro in air] == sorted(pedro.x for pedro in air)


def test_a_stone_drops_while_pedro_waits(game):
    scene = Scene.of(game.state)
    (drop,) = shots(scene, laid := first(events.StoneLaid, game.play("R1", "L1", "R1")))
    assert drop.scene == scene
    assert drop.frames[0][-1].y < drop.frames[-1][-1].y == stone_on(laid.square).y


def test_a_bite_lifts_the_piranha_out(game):
    game.play("R3", "U1", "U1")
    scene = Scene.of(game.state)
    assert shots(scene, first(events.Bite, game.take("D1")))[-1].scene.piranhas == ()


def test_the_three_falls_differ_and_all_bring_pedro_back():
    acts = {}
    for card in ("U1", "R1", "D1"):
        game = Game.setup(board=". P x\n. . .", players="Ana: 0 stones; Ben; Cy")
        scene = Scene.of(game.state)
        fall = first(events.Fall, game.play(card, "L1", "L1"))
        acts[fall.cause] = tuple(shot.sound for shot in shots(scene, fall))
        moods = [pedro(mood) for mood in ("scared", "worried")]
        (back,) = [thing for thing in shots(scene, fall)[-1].frames[-1] if thing.parts in moods]
        stood = scene.figures()[-1]
        assert (back.x, back.y, back.scale) == pytest.approx((stood.x, stood.y, stood.scale))
    assert len(acts) == len({*acts.values()}) == 3


@pytest.mark.parametrize(("card", "teeters"), [("R1", False), ("R2", True), ("U1", True)])
def test_pedro_teeters_when_he_stops_beside_a_piranha_or_the_edge(card, teeters):
    game = Game(3, board="......\n.P..x.\n......")
    turn = game.play(card, "D1", "L1")
    beats = worth_playing(turn.before, turn.events)
    last = [b for b in beats if isinstance(b.event, events.Step) and b.event.seat == 0][-1]
    assert (len(last.shots), last.scene.mood) == ((2, "worried") if teeters else (1, "happy"))


def test_a_piranha_within_reach_turns_to_look_at_pedro():
    def pose(pedro_at):
        fish = piranha_on(Square("H6"), Square(pedro_at))
        return fish.mirror, (fish.turn > 0) - (fish.turn < 0)

    # The art faces left, and turns clockwise.
    assert [*map(pose, ("G6", "J6", "H4", "I7", "O6"))] == [
        (False, 0), (True, 0), (False, 1), (True, 1), (False, 0)
    ]  # fmt: skip


def test_a_timeline_sends_each_drawing_once_and_keeps_a_taken_piranha_out_of_its_backdrop(game):
    moves = game.play("R3", "U1", "U1"), game.take("D1")
    sent = timeline([b.shots for move in moves for b in worth_playing(move.before, move.events)])
    assert len(sent["art"]) == len(set(sent["art"]))
    assert "<use" not in sent["backdrop"]
    used = {
        sprite[0] for beat in sent["beats"] for shot in beat["shots"] for sprite in shot["sprites"]
    }
    assert used == set(range(len(sent["art"])))
