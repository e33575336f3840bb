"""The report's page: a screenful each for the standings, the head-to-head table and the final."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from ...art.faces import ANIMALS, BOTS
from ...art.html import art_classes, icon, portrait
from ...art.palette import SEATS
from ...art.river import river, size
from ...art.svg import svg
from ...art.timeline import PLAYER, PLAYER_STYLES
from ...base.shipped import typeface
from .final import Final, Look, script
from .standings import HeadToHead, Standing, Standings, shade

HTML_MARK = b'class="pedro-tournament"'  # near the start of ours
ONE_COLUMN = 14  # rows; longer standings stand in two
NAMED_COLUMNS = 6  # more of the head-to-head table's have only numbers

_NOTHING_FROM_OUTSIDE = "default-src data: 'unsafe-inline'"


class Notes(NamedTuple):
    opening: Sequence[str]
    remarks: Mapping[str, str]  # by name, as are the others
    absent: Mapping[str, str]
    played: Mapping[str, str]


def page(standings: Standings, table: HeadToHead, final: Final | None, notes: Notes) -> str:
    animals = cycle(ANIMALS)
    looks = {
        row.name: Look(row.name if row.name in BOTS else next(animals), n % len(SEATS))
        for n, row in enumerate(standings)
    }
    sections = {
        "standings": ("Standings", _standings(standings, looks, notes)),
        "head-to-head": ("Head to head", _head_to_head(table)),
        "final": ("The final", final and _final(final, looks)),
        "notes": ("Notes", _notes(notes)),
    }
    sections = {key: section for key, section in sections.items() if section[1]}
    return str(
        h.html(".pedro-tournament", lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width"),
                h.meta(http_equiv="Content-Security-Policy", content=_NOTHING_FROM_OUTSIDE),
                h.title["Piranha Pedro: the tournament"],
                h.style[Markup(_styles())],
            ],
            h.body[
                h.header[
                    h.h1[icon("piranha"), h.span["The Piranha Pedro tournament"]],
                    h.nav[[h.a(href=f"#{key}")[title] for key, (title, _) in sections.items()]],
                ],
                h.main[
                    [
                        h.section(id=key, aria_label=title)[body]
                        for key, (title, body) in sections.items()
                    ]
                ],
                final and h.script(type="module")[Markup(_script())],
            ],
        ]
    )


def _styles() -> str:
    sheets = Path(__file__).with_name("page.css"), PLAYER_STYLES
    return typeface() + art_classes() + "".join(path.read_text("utf-8") for path in sheets)


def _script() -> str:
    """The report is one file, so the player's address is its own text."""
    player = b64encode(PLAYER.read_bytes()).decode()
    final = Path(__file__).with_name("final.js").read_text("utf-8")
    return final.replace("./player.js", f"data:text/javascript;base64,{player}")


def _standings(standings: Standings, looks: Mapping[str, Look], notes: Notes) -> h.Node:
    # Equal scores share a place.
    placed = [(1 + sum(other.score > row.score for other in standings), row) for row in standings]
    rows = len(placed) if len(placed) <= ONE_COLUMN else -(-len(placed) // 2)
    numbered = any(row.number is not None for row in standings)
    drawn = any(row.draws for row in standings)
    podium = [
        h.li(class_=f"place-{place}")[
            h.div(".head")[
                portrait(*looks[row.name], "triumphant" if place == 1 else "calm"),
                place == 1 and icon("sombrero"),
            ],
            h.bdi[row.name],
            h.div(".step")[h.b[place], f"{row.score:.0%}"],
        ]
        for place, row in placed[:3]
    ]
    heads = h.tr[
        h.th(colspan=2)["Bot"],
        numbered and h.th["Number"],
        h.th(colspan=2)["Score"],
        h.th["Won"],
        h.th["Lost"],
        drawn and h.th["Drawn"],
    ]
    lines = [_line(place, row, looks[row.name], numbered, drawn) for place, row in placed]
    tables = [
        h.table[h.thead[heads], h.tbody[lines[start : start + rows]]]
        for start in range(0, len(lines), rows)
    ]
    legend = "A blue band is the 95% interval: where two overlap, luck may have set the order."
    return [
        h.ol(".podium")[podium],
        h.div(".panel.ranks", style=f"--rows:{rows};--tables:{len(tables)}")[tables],
        h.p(".small")[
            " ".join([*notes.opening[:2], legend]),
            bool(notes.absent) and [" ", h.a(href="#notes")[f"Not entered: {len(notes.absent)}"]],
        ],
    ]


def _line(place: int, row: Standing, look: Look, numbered: bool, drawn: bool) -> h.Element:
    low, high = row.interval
    return h.tr[
        h.td(".place")[place],
        h.th(scope="row", title=row.name)[h.div[portrait(*look), h.bdi[row.name]]],
        numbered and h.td(".number")[row.number],
        h.td(".gauge")[
            h.div(
                style=f"--low:{low:.1%};--high:{high:.1%};--score:{row.score:.1%}",
                title=f"{low:.0%} to {high:.0%}",
            )
        ],
        h.td[h.b[f"{row.score:.0%}"]],
        h.td[row.wins],
        h.td[row.losses],
        drawn and h.td[row.draws],
    ]


def _head_to_head(table: HeadToHead) -> h.Node:
    def cell(name: str, other: str) -> h.Element:
        if (share := table[name].get(other)) is None:
            return h.td(".none")
        told = f"{name} won {share:.0%} against {other}"
        return h.td(style=f"background:{shade(share)}", title=told)[f"{100 * share:.0f}"]

    named = len(table) <= NAMED_COLUMNS
    heads = [
        h.th(scope="col", title=name)[h.bdi[name] if named else n]
        for n, name in enumerate(table, 1)
    ]
    rows = [
        h.tr[
            h.th(scope="row", title=name)[not named and h.span[n], h.bdi[name]],
            [cell(name, other) for other in table],
        ]
        for n, name in enumerate(table, 1)
    ]
    return [
        h.div(".panel", style=f"--rows:{len(table)}", tabindex="0")[
            h.table[h.thead[h.tr[h.th["% won against"], heads]], h.tbody[rows]]
        ],
        h.p(".small")["Read along a row: blue where that bot mostly won, orange where it lost."],
    ]


def _final(final: Final, looks: Mapping[str, Look]) -> h.Node:
    game, played = final.game, script(final.game, looks)
    width, height = size(game.opening.board)
    board = svg(river(game.opening.board), width, height, "The board")
    data = json.dumps(played, separators=(",", ":")).replace("<", "\\u003c")
    return [
        h.div(".board", style=f"--shape:{width / height:.4f}")[Markup(board)],
        h.div(".side")[
            h.div(".speech")[icon("pedro"), h.div(".panel.words", aria_live="polite")],
            h.ul(".seats", style=f"--across:{len(game.names) if len(game.names) < 3 else 3}"),
            h.input(type="range", max=len(played["beats"]) - 1, value=0, aria_label="Step"),
            h.div(".controls")[
                h.button("#back")["Back"],
                h.button("#play")["Play"],
                h.button("#next")["Next"],
                h.button("#fast", aria_pressed="false")["Fast"],
            ],
            h.p(".small")[f"This was game {final.number} of the tournament."],
        ],
        h.script(type="application/json")[Markup(data)],
    ]


def _notes(notes: Notes) -> h.Node:
    def listing(title: str, texts: Mapping[str, str]) -> h.Node:
        entries = [h.div[h.dt[h.bdi[name]], h.dd[text]] for name, text in texts.items()]
        return h.div(".panel")[h.h2[title], h.dl[entries]] if texts else None

    remarks = notes.remarks
    lists = [
        listing("Not entered", notes.absent),
        listing("To look at", {n: text for n, text in remarks.items() if n not in notes.absent}),
        listing("What played", {name: text for name, text in notes.played.items() if text}),
    ]
    return [*filter(None, lists)]
