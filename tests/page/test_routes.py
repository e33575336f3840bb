"""From a link's parameters to a screen."""

import pytest

from pedro_widget.page.routes import parameters, read_link, route
from tests.screens.driver import Driver

KINDS = ["puzzle=today", "puzzle", "together&game", "together", ""]


@pytest.mark.parametrize(
    ("link", "kind"),
    [
        ("puzzle=ToDay", "puzzle=today"),
        ("together&puzzle=easy", "puzzle"),
        ("game=1&together", "together&game"),
        ("together=stones", "together"),
        ("game=1", ""),
    ],
)
def test_only_the_first_route_that_fits_is_taken(link, kind):
    taken = []
    route(
        {one: lambda asked, one=one: taken.append((one, asked)) for one in KINDS}, read_link(link)
    )
    assert taken == [(kind, read_link(link))]


def test_the_known_parameters_follow_from_the_routes():
    assert parameters(dict.fromkeys(KINDS)) == ["puzzle", "together"]


@pytest.mark.parametrize("name", ["classId", "owner", "self", "game", "home", "seat", "question"])
def test_a_parameter_that_nobody_types_is_taken_for_no_misspelling(name):
    assert Driver.page(f"rivals&{name}=1").session.notice == ""
