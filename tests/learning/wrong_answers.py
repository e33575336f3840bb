"""What a pupil would type who made the mistakes that an exercise foresees."""

from pedro_widget.learning.questions.exercise import said
from pedro_widget.learning.questions.marking import mark
from pedro_widget.learning.questions.reading import read
from pedro_widget.learning.questions.sources import function_source, literal


def wrong_sources(exercise):
    """Each with words that its result's `reason` must contain."""
    if exercise.form == "function":
        return [(function_source(one.answer), said(one.reason)) for one in exercise.foreseen]
    return [
        (literal(read(exercise, one.answer)), said(one.reason))
        for one in exercise.foreseen
        if mark(exercise, one.answer).status == "wrong"
    ]
