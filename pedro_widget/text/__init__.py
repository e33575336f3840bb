"""The reader's language. Every sentence that a player reads comes through here, whole."""

from .catalogue import ENGLISH, languages, own_names
from .forms import decimal, labels, listed, moment, number_writer, ordinal, percent
from .language import best_language, speak_by_default, speaking
from .messages import Message, shown, tr, tr_in, tr_n

__all__ = [
    "ENGLISH",
    "Message",
    "best_language",
    "decimal",
    "labels",
    "languages",
    "listed",
    "moment",
    "number_writer",
    "ordinal",
    "own_names",
    "percent",
    "shown",
    "speak_by_default",
    "speaking",
    "tr",
    "tr_in",
    "tr_n",
]
