"""A detour to the level that teaches a rule, and back."""

from urllib.parse import quote

import htpy as h

from ...course.course import Course
from ...table.page import Page
from ...text import shown, tr
from ..session import Session


def detour(course: Course, step: str, back: str) -> str:
    return f"lesson={course.chapter_of(step)}&level={step}&back={quote(back, safe='')}"


def revise_button(ui: Page, session: Session, course: Course, step: str, back: str) -> h.Element:
    label = tr("Learn this rule: {title}", title=shown(course.title_of(step)))
    return ui.button(f"revise:{step}", label, session.link(detour(course, step, back)))
