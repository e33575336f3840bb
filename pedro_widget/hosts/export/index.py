"""index.html, written at the export. Home is in it, and so is every script and style."""

from collections.abc import Mapping

import htpy as h

from ...base.shipped import typeface
from ...engine import DECK
from ...learning.courses.course import Course
from ...page.reader import Reader, in_each, preset
from ...text import languages, tr
from ...text.language import language
from ...web.files import EXPORT, render, scripts, style_sheet
from ...web.traits import stage_traits
from ..pyodide.worker import WebWorker


def index(
    course: Course, files: Mapping[str, Mapping[str, object]], head: h.Node, notebooks: bool
) -> str:
    """`files` has the `url` and the `size` of each download, by name."""
    traits = in_each(languages(), lambda: _home(course, notebooks))
    return render(
        "index.html.j2",
        head=h.fragment[head],
        language=language(),
        preset=preset(),
        homes={code: own["_html"] for code, own in traits.items()},
        styles=style_sheet().replace(typeface(), ""),
        typeface=typeface(),
        words=in_each(languages(), loading_words),
        settings={
            "files": files,
            "scripts": scripts() | own_scripts(),
            "cards": list(DECK),
            "words": {code: own["_words"] for code, own in traits.items()},
        },
    )


def _home(course: Course, notebooks: bool) -> dict[str, object]:
    worker = WebWorker(
        course, lambda *_: None, lambda: None, Reader(language()), notebooks=notebooks
    )
    worker.receive({"message": {"url": "", "stored": {}}})
    return stage_traits(worker.session.page)


def own_scripts() -> dict[str, str]:
    names = ("downloads.js", "runtime.js", "start.js", "worker.js")
    return {name: (EXPORT / name).read_text(encoding="utf-8") for name in names}


def loading_words() -> dict[str, str]:
    return {
        "loading": tr("Waking the piranhas…"),
        "kept": tr("One moment. It will open by itself."),
        "failed": tr("A download failed. Check your connection, and try again."),
        "broken": tr("The game cannot run here. Try again, or use a newer browser."),
        "again": tr("Try again"),
        "scripts": tr("The game needs JavaScript. Please turn it on."),
    }
