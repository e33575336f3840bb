"""The level maker under a notebook's cell."""

from ..base.files import FilePath
from ..base.storage import Storage
from ..learning.courses.course import Course
from ..learning.courses.file import built_in, load_course
from ..page.host import Account
from ..screens.links import Links
from ..screens.maker.course_files import take_in
from ..screens.maker.folder import MAKE
from ..widgets.stage import Stage
from .cells import staged


def make(course: Course | FilePath | None = None, *, lang: str | None = None) -> Stage:
    """The level maker, with your drafts, or with a course or its file. The browser keeps drafts."""
    opened = course if course is None or isinstance(course, Course) else load_course(course)
    stage, tab = staged(Stage, lang)
    session = tab.session

    def start(storage: Storage) -> None:
        session.account = Account(storage)
        session.site = Links(session, built_in())
        take_in(session, opened) if opened else session.site.follow(MAKE)

    # The browser's storage comes only after the cell has run.
    session.run(lambda: start(Storage()))
    tab.on_arrival = lambda: start(tab.people.own)
    return stage
