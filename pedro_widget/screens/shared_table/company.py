"""Who is at a shared table, and how others come to it."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h

from ...art.html import portrait
from ...art.palette import colours
from ...classroom.tables.shared_match import SharedMatch
from ...classroom.tables.table import SharedTable
from ...game.names import shown_name
from ...table.layout import Display
from ...text import listed, tr, tr_n


def company_news(match: SharedMatch) -> list[str]:
    """Who has left, and which of those who keep this device waiting are away."""
    table = match.table
    if not table.playing:
        return []
    names = [shown_name(name) for name in table.names_in(0)]
    news = [tr("{name} has left, so a bot plays on.", name=names[n]) for n in match.just_left]
    away = [names[n] for n in table.missed]
    if away and not match.owes_a_move:
        news.append(tr_n("{names} is away.", "{names} are away.", len(away), names=listed(away)))
    return news


def with_news(display: Display, news: Sequence[str]) -> Display:
    """In the prompt, where it covers no card."""
    more = " ".join(filter(None, [*news, display.prompt.more]))
    return display._replace(prompt=display.prompt._replace(more=more))


def company(table: SharedTable) -> h.Element:
    seats = zip(table.pupils, table.faces, colours(table.names), strict=True)
    return h.div(".pp-company")[
        [
            portrait(face, colour) if pupil or table.record else h.span(".pp-free-seat")
            for pupil, face, colour in seats
        ]
    ]


def qr_code(link: str) -> h.Node:
    return h.img(src=_picture(link), alt=tr("QR code for {link}", link=link))


@lru_cache(maxsize=2)
def _picture(link: str) -> str:
    import segno  # late, since an export has the teacher's screens without it

    return segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True)
