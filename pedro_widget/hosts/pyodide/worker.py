"""One tab's session. web/export/worker.js starts it, and hands it the page's messages."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...base.errors import PedroError
from ...learning.courses.course import Course
from ...learning.courses.file import built_in, read_course
from ...page.page import Action
from ...page.reader import Reader
from ...page.session import Session
from ...page.tab import Tab
from ...screens.greetings import for_visitors
from ...text import languages, tr
from ..wire import Post, Wire
from .arrival import Arrival, DeskArrival

COURSE = Path(__file__).with_name("course.toml")  # an export puts a teacher's here
LANGUAGES = Path(__file__).with_name("languages.json")  # and here their names, and its --lang
NOTEBOOKS = Path(__file__).with_name("has-notebooks")  # and this, with --notebooks


class Fetcher:
    def __init__(self, post: Post) -> None:
        self._post, self._wanted = post, ""

    def has_arrived(self, language: str) -> bool:
        self._wanted = language
        if not (here := language in languages()):
            self._post({"fetch": "language", "language": language}, None)
        return here

    def hear(self, session: Session, language: str, whole: bool) -> None:
        def choose() -> None:
            if not whole:
                raise PedroError(tr("A download failed. Check your connection, and try again."))
            session.host.choose_language(language)

        if language == self._wanted:
            session.run(choose)


class WebWorker:
    def __init__(
        self,
        course: Course,
        post: Post,
        unpack_numpy: Action,
        reader: Reader | None = None,
        *,
        notebooks: bool = False,
    ) -> None:
        self._wire = Wire(post)
        self._languages = Fetcher(post)
        reader = replace(reader or Reader(), has_arrived=self._languages.has_arrived)
        greet = for_visitors(course, when_desk_is_here=lambda go_on: self._desk.then(go_on))
        self._tab = Tab(self._wire, greet, reader, notebooks=notebooks)
        self.session = session = self._tab.session
        self._numpy = Arrival(session, unpack_numpy, lambda: post({"fetch": "numpy"}, None))
        self._desk: DeskArrival = DeskArrival(session, lambda: post({"fetch": "desk"}, None))

    def receive(self, message: Any) -> None:
        match message:
            case {"numpy": share}:
                self._numpy.hear(share, message.get("whole", False))
            case {"language": language, "whole": whole}:
                self._languages.hear(self.session, language, whole)
            case {"desk": whole}:
                self._desk.hear(whole)
            case {"idle": True}:
                self._numpy.use_pause()
            case _:
                self._wire.receive(message, self._tab)


def start(
    post: Callable[[str, bytes | None], object], unpack_numpy: Action
) -> Callable[[str], None]:
    """Messages go both ways as JSON."""

    def post_json(message: Mapping[str, object], data: bytes | None) -> None:
        post(json.dumps(message), data)

    course = read_course(COURSE.read_text("utf-8"), proved=True) if COURSE.exists() else built_in()
    preset, names = json.loads(LANGUAGES.read_bytes())
    reader = Reader(preset, names.keys, names.copy)
    worker = WebWorker(course, post_json, unpack_numpy, reader, notebooks=NOTEBOOKS.exists())
    return lambda text: worker.receive(json.loads(text))
