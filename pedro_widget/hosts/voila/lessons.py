"""`pedro lessons`: the page's server, with a page for each lesson."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from ...base.shipped import typeface_file
from ...lessons.editions import START
from ...lessons.units import read_units
from ...page.reader import PARAMETER, Reader
from ...text import Message, shown, tr
from ..address import Address
from .app import PageServer, Welcome, serve
from .handlers import PageHandler, PlainHandler
from .kernels import VoilaKernels, WarmKernels
from .limits import Limits
from .pool import Pool

TYPEFACE = "fredoka-2.ttf"


class LessonHandler(PageHandler):
    """A lesson's text is sent before any script runs, so its language is chosen here."""

    def initialize(self, pool: Pool, kernels: VoilaKernels, notebook: str) -> None:  # type: ignore[override]
        browsers = re.findall(
            r"(?:^|,)\s*([\w-]+)", self.request.headers.get("Accept-Language", "")
        )
        reader = Reader(asked=self.get_query_argument(PARAMETER, ""), browsers=browsers)
        super().initialize(pool, partial(kernels.run, notebook, language=reader.language("")))


class NeedsLabHandler(PlainHandler):
    def initialize(self, title: str) -> None:
        self._title = title

    def get(self) -> None:
        self.notify(self._say, self.settings["base_url"], "pedro lab")

    def _say(self) -> tuple[str, str]:
        text = tr(
            "In “{lesson}” you write Python of your own, which these pages cannot run. "
            "Ask your teacher for JupyterLab, or open it with this command:",
            lesson=shown(self._title),
        )
        return tr("Time to write some code"), text


class LessonServer(PageServer):
    """Each lesson has a route of its own, so no address is ever taken for a file's name."""

    kernels_class = WarmKernels

    def __init__(self, start: Path, base_url: str, limits: Limits, scratch: str) -> None:
        super().__init__(start, base_url, limits, scratch)
        self.units = read_units(start.parent)
        self.settings["way_home"] = Message("All lessons")
        self.page_config["typefaceUrl"] = f"{base_url}voila/{TYPEFACE}"
        self.page_config["lessonsUrl"] = base_url

    def pages(self) -> list[Any]:
        def run(notebook: str) -> tuple[Any, ...]:
            return LessonHandler, {"pool": self.pool, "kernels": self.kernels, "notebook": notebook}

        pages = {"": run(START), START: run(START)}
        for unit, lessons in self.units.items():
            for lesson in lessons:
                refer = NeedsLabHandler, {"title": lesson.title}
                pages[lesson.path] = refer if unit.needs_code else run(lesson.path)
        return [(re.escape(self.base_url + path), *page) for path, page in pages.items()]

    def assets(self) -> dict[str, Path]:
        """The text comes before any widget, and so before the typeface that they carry."""
        return super().assets() | {TYPEFACE: typeface_file()}


def serve_lessons(folder: Path, address: Address, limits: Limits, *, open_browser: bool) -> None:
    """Serve the folder's front page and its units until interrupted."""

    def welcome(bound: Address) -> Welcome:
        return Welcome(f"The lessons are at {bound.url} (Ctrl-C stops them)", bound.url)

    start = folder / START
    serve(start, address, limits, open_browser=open_browser, welcome=welcome, kind=LessonServer)
