"""A detour to the level that teaches a rule, and back."""

from urllib.parse import quote

import htpy as h

from ...learning.courses.course import Course
from ...learning.courses.file import built_in
from ...page.page import Page
from ...page.session import Session
from ...text import shown, tr

OURS = "ours"  # in a link: the level is the built-in course's, whichever course is being served


def detour(course: Course, step: str, back: str) -> str:
    link = f"lesson={course.chapter_of(step)}&level={step}&back={quote(back, safe='')}"
    return link if course.id else f"{link}&{OURS}"


def revise_button(ui: Page, session: Session, course: Course, step: str, back: str) -> h.Element:
    """A rule that the course does not teach itself is taught by our level."""
    course = course if step in course.levels else built_in()
    label = tr("Learn this rule: {title}", title=shown(course.title_of(step)))
    return ui.button(f"revise:{step}", label, session.link(detour(course, step, back)))
