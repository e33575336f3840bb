"""A link for a phone's camera."""

from functools import lru_cache

import htpy as h
import segno

from ..text import tr


def qr_code(link: str) -> h.Node:
    return h.img(src=_picture(link), alt=tr("QR code for {link}", link=link))


@lru_cache(maxsize=2)
def _picture(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True)
