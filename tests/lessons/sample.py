"""One of our lessons, and an exercise in it whose answer is a whole number."""

from pedro_widget.lessons.exercises import find
from pedro_widget.lessons.units import lesson_named, shipped_lessons

LESSON = lesson_named("chance/1-counting", shipped_lessons())
NUMBER = next(one for one in map(find, LESSON.exercises) if type(one.truth) is int)
