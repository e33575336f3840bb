"""From a link's parameters to a screen."""

import re
from collections.abc import Callable, Mapping
from urllib.parse import parse_qsl

from ..base.errors import PedroError, quoted
from ..text import tr

MAX_LINK = 2_000  # letters that are read

Asked = Mapping[str, str]  # a link's parameters
# What opens each kind of link. A kind is itself written as a link: "puzzle" is any with that
# parameter, "puzzle=today" only those with that value in any case, and "" is any link at all.
Routes = Mapping[str, Callable[[Asked], object]]


def read_link(query: str) -> dict[str, str]:
    return dict(parse_qsl(query[:MAX_LINK], keep_blank_values=True))


def route(routes: Routes, asked: Asked) -> None:
    """Take the first route that fits, if any does."""
    for kind, opening in routes.items():
        wanted = read_link(kind).items()
        if all(name in asked and value in ("", asked[name].lower()) for name, value in wanted):
            opening(asked)
            return


def parameters(routes: Routes) -> list[str]:
    """The first of each kind of link."""
    return [*dict.fromkeys(next(iter(read_link(kind))) for kind in routes if kind)]


def seed_in(asked: Asked) -> int | None:
    text = asked.get("seed")
    if text is not None and not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise PedroError(tr("Its seed must be a whole number, not {seed}.", seed=quoted(text)))
    return None if text is None else int(text)
