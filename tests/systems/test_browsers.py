"""Safari's engine and Firefox, on the page and in an export."""

import pytest

from tests.browser import harness
from tests.systems.visitor import firefox, webkit

_TOP = """() => [...document.querySelectorAll(".page-text > *, .page-cell")]
    .findIndex((part) => part.getBoundingClientRect().bottom > 1)"""


@pytest.fixture(scope="module", params=[webkit, firefox])
def visitor(request):
    with request.param() as one:
        yield one


def test_a_level_a_turn_and_a_reload(visitor, either_site):
    visitor.driver.set_window_size(820, 1106)
    visitor.open(f"{either_site}?lesson=first-steps")
    visitor.sees_the_board()
    visitor.press("Right 3")
    visitor.hurry()
    visitor.press("Next")
    visitor.leave()

    visitor.open(f"{either_site}?play=shark,careful&seed=3")
    visitor.press("Left 3", "Play cards")
    visitor.hurry()
    assert "B5" in (position := visitor.sees_the_board())
    visitor.reload()
    assert visitor.sees_the_board() == position
    assert (visitor.offers("Left 2"), visitor.offers("Left 3")) == (True, False)
    visitor.leave()

    visitor.open(f"{either_site}?learn")
    harness.eventually(lambda: visitor.offers("First steps, 3 stars"), "the level's stars")
    visitor.leave()


def test_a_reader_keeps_their_place_when_the_screen_turns(visitor, site):
    def place_at_rest():
        visitor.ask("() => new Promise((done) => setTimeout(done, 1000))")
        return visitor.ask(_TOP)

    visitor.driver.set_window_size(500, 900)
    visitor.open(f"{site}rules/2-falls.ipynb")
    visitor.wait("() => [...document.querySelectorAll('.page-cell')].at(-1).querySelector('.pp')")
    visitor.ask("() => [...document.querySelectorAll('h2')].at(-2).scrollIntoView()")
    assert (place := place_at_rest()) > 0
    for width, height in [(900, 500), (500, 900)]:
        visitor.driver.set_window_size(width, height)
        visitor.wait("width => innerWidth === width", width)
        assert place_at_rest() == place
    visitor.leave()
