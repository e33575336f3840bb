"""How the link looks in a tab, a chat and on a home screen, and the script that runs first."""

import json
from base64 import b64encode
from cmath import rect, tau
from collections.abc import Mapping

import htpy as h
from markupsafe import Markup

from ...art import pieces
from ...art.palette import GOLD, INK, SAND, WATER, WHITE, faded
from ...art.raster import png
from ...art.shapes import Drawing, Group, Label, Oval, box
from ...learning.courses.course import Course
from ...text import tr
from ...web.files import EXPORT

NAME = "Piranha Pedro"
EDITION = "@pedro-edition@"  # stands for the page's own checksum, until that is known
ICON_SIZES = (192, 512)


PREVIEW = 1200, 630


def head(course: Course, address: str, notebooks: Mapping[str, str]) -> h.Node:
    card: dict[str, str | int] = {
        "type": "website",
        "title": _title(course),
        "description": _about(),
        "image": f"{address}preview.png",
        "image:width": PREVIEW[0],
        "image:height": PREVIEW[1],
    }
    return [
        h.title[_title(course)],
        h.meta(name="description", content=_about()),
        h.meta(name="theme-color", content=WATER),
        h.meta(name="twitter:card", content="summary_large_image"),
        [h.meta(property=f"og:{key}", content=value) for key, value in card.items()],
        h.link(rel="icon", href=f"data:image/png;base64,{b64encode(icon(64, 1)).decode()}"),
        h.link(rel="apple-touch-icon", href=f"icon-{ICON_SIZES[0]}.png"),
        h.link(rel="license", href="licences.txt"),
        h.template("#pp-as-a-file")[_how_to_serve()],
        h.script(data_edition=EDITION, data_notebooks=json.dumps(notebooks))[
            Markup((EXPORT / "head.js").read_text("utf-8"))
        ],
    ]


def dressing(course: Course) -> dict[str, bytes]:
    """The files that the head names."""
    icons = {f"icon-{size}.png": size for size in ICON_SIZES}
    manifest = {
        "name": _title(course),
        "short_name": course.title if course.id else NAME,
        "description": _about(),
        "start_url": "./",
        "display": "standalone",
        "background_color": WATER,
        "theme_color": WATER,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in icons.items()
        ],
    }
    return {
        # A home screen may cut an icon down to its middle.
        **{name: icon(size, 0.7) for name, size in icons.items()},
        "preview.png": preview(NAME),
        "manifest.json": json.dumps(manifest, indent=1).encode(),
    }


def _title(course: Course) -> str:
    return f"{course.title} · {NAME}" if course.id else NAME


def _about() -> str:
    return tr("Everybody steers Pedro. Don’t drop him in!")


def _how_to_serve() -> h.Element:
    look = "font:1.15rem/1.5 system-ui,sans-serif;max-width:34em;margin:3em auto;padding:0 1em"
    return h.main(style=look)[
        h.img(src=f"icon-{ICON_SIZES[0]}.png", alt="", width=96, style="border-radius:22%"),
        h.h1[tr("This page needs a web server")],
        h.p[tr("Browsers do not run the game from a file. Put the whole folder on a web site.")],
        h.p[tr("To try it on this computer, open a terminal in the folder and type this:")],
        h.p[h.code["python -m http.server --bind 127.0.0.1"]],
        h.p[h.a(href="http://127.0.0.1:8000/")[tr("Then open the game here.")]],
    ]


def icon(size: int, filled: float) -> bytes:
    piranha = Group(pieces.PIRANHA, size / 2, size / 2, filled * size / 105)
    return png((box(-2, -2, size + 4, size + 4, 0, WATER), piranha), size, size)


def preview(name: str) -> bytes:
    """Pedro at the end of his stones."""
    width, height = PREVIEW
    ripples = [(90, 290), (480, 590), (760, 300), (1120, 270), (800, 600), (420, 290)]
    outline = (complex(width / 2, 130) + rect(9, tau * n / 24) for n in range(24))
    drawing: Drawing = (
        box(-2, -2, width + 4, height + 4, 0, WATER),
        *(Oval(x, y, 46, 5, faded(WHITE, 0.35)) for x, y in ripples),
        *(Oval(x, y, 110, 100, SAND) for x, y in [(0, 560), (80, 555), (140, 610)]),
        Group(pieces.PALM, 95, 420, 2.4),
        *(Group(pieces.stone(n), 330 + 145 * n, 520 - 12 * n, 1.5) for n in range(3)),
        Group(pieces.pedro("scared"), 620, 385, 2.6),
        Group(pieces.PIRANHA, 880, 400, 1.9),
        Group(pieces.PIRANHA, 1060, 520, 1.4, 15),
        *(Label(name, spot.real, spot.imag, 150, INK) for spot in outline),
        Label(name, width / 2, 130, 150, GOLD),
    )
    return png(drawing, width, height)
