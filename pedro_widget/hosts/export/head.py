"""How the link looks in a tab, a chat and on a home screen, and the script that runs first."""

import json
from base64 import b64encode

import htpy as h
from markupsafe import Markup

from ...art.palette import WATER
from ...learning.courses.course import Course
from ...text import tr
from ...web.files import EXPORT
from .pictures import PREVIEW, icon, preview

NAME = "Piranha Pedro"
EDITION = "@pedro-edition@"  # stands for the page's own checksum, until that is known
ICON_SIZES = (192, 512)


def head(course: Course, address: str) -> h.Node:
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
        h.script(data_edition=EDITION)[Markup((EXPORT / "head.js").read_text("utf-8"))],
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
