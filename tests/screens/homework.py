"""Two assignments, and a pupil who has begun one."""

from pedro_widget.learning.assignments import Assignment
from tests.screens.driver import Driver

HOMEWORK = Assignment("a1", "Week 1", "", ("first-steps", "first-stone", "ones-pay"))
QUIZ = HOMEWORK._replace(id="q1", title="Friday quiz", quiz=True)


def begun(assignment, name="Ana López", stored=None):
    return Driver.page(assignment.link, stored).press("That’s me", typed=name)
