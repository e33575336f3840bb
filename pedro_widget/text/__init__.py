"""The reader's language. Every sentence that a player reads comes through here, whole."""

from .catalogue import ENGLISH, languages
from .forms import labels, listed, moment, number_writer, ordinal, percent
from .language import speaking
from .messages import Message, reworded, shown, tr, tr_in, tr_n

__all__ = [
    "ENGLISH",
    "Message",
    "labels",
    "languages",
    "listed",
    "moment",
    "number_writer",
    "ordinal",
    "percent",
    "reworded",
    "shown",
    "speaking",
    "tr",
    "tr_in",
    "tr_n",
]
