"""Who sits at a class's table, as a row of faces."""

import htpy as h

from ...art.cast import colours
from ...art.html import portrait
from ...classroom.tables.table import Table


def company(table: Table) -> h.Element:
    seats = zip(table.pupils, table.faces, colours(table.names), strict=True)
    return h.div(".pp-company")[
        [
            portrait(face, colour) if pupil or table.record else h.span(".pp-free-seat")
            for pupil, face, colour in seats
        ]
    ]
