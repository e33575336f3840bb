"""The level maker under a notebook's cell."""

from ..app.links import Links
from ..app.maker.folder import MAKE
from ..app.maker.keeping import take_in
from ..course.course import Course
from ..course.file import built_in, load_course
from ..game.files import FilePath
from ..game.storage import Storage
from ..widgets.stage import Stage
from .notebook import staged


def make(course: Course | FilePath | None = None, *, lang: str | None = None) -> Stage:
    """The level maker, with your drafts, or with a course or its file. The browser keeps drafts."""
    opened = course if course is None or isinstance(course, Course) else load_course(course)
    stage, tab = staged(Stage, lang)
    session = tab.session

    def start(storage: Storage) -> None:
        session.host = session.host._replace(storage=storage, visit=lambda _: None)
        session.site = Links(session, built_in())
        take_in(session, opened) if opened else session.site.follow(MAKE)

    # The browser's storage comes only after the cell has run.
    session.run(lambda: start(Storage()))
    tab.on_arrival = lambda: start(tab.storage)
    return stage
