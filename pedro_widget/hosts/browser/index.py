"""index.html, written at the export. Home is in it, and so is every script and style."""

from collections.abc import Mapping
from pathlib import Path

import htpy as h
from jinja2 import Environment, FileSystemLoader

from ...course.course import Course
from ...engine import DECK
from ...game.shipped import typeface
from ...text import languages, tr
from ...text.language import language
from ...widgets.base import scripts, style_sheet
from ...widgets.traits import stage_traits
from ..reader import Reader, in_each, preset
from .worker import Worker

STATIC = Path(__file__).with_name("static")
_SHARED = Path(__file__).parents[1] / "voila/template"


def index(course: Course, files: Mapping[str, Mapping[str, object]], head: h.Node) -> str:
    """`files` has the `url` and the `size` of each download, by name."""
    traits = in_each(languages(), lambda: _home(course))
    templates = Environment(loader=FileSystemLoader([STATIC, _SHARED]), autoescape=True)
    return templates.get_template("index.html.j2").render(
        head=h.fragment[head],
        language=language(),
        preset=preset(),
        homes={code: own["_html"] for code, own in traits.items()},
        styles=style_sheet().replace(typeface(), ""),
        typeface=typeface(),
        words=in_each(languages(), _loading_words),
        settings={
            "files": files,
            "scripts": scripts() | own_scripts(),
            "cards": list(DECK),
            "words": {code: own["_words"] for code, own in traits.items()},
        },
    )


def _home(course: Course) -> dict[str, object]:
    worker = Worker(course, lambda *_: None, lambda: None, Reader(language()))
    worker.session.watch = None  # its timer would need an event loop
    worker.receive({"message": {"url": "", "stored": {}}})
    return stage_traits(worker.session.page)


def own_scripts() -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.js"))}


def _loading_words() -> dict[str, str]:
    return {
        "loading": tr("Waking the piranhas…"),
        "kept": tr("One moment. It will open by itself."),
        "failed": tr("A download failed. Check your connection, and try again."),
        "broken": tr("The game cannot run here. Try again, or use a newer browser."),
        "again": tr("Try again"),
        "scripts": tr("The game needs JavaScript. Please turn it on."),
    }
