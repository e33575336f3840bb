"""The reader's language. Every sentence that a player reads comes through here, whole."""

from .forms import listed, ordinal, percent
from .language import ENGLISH, speaking
from .messages import Message, shown, tr, tr_in, tr_n

__all__ = [
    "ENGLISH",
    "Message",
    "listed",
    "ordinal",
    "percent",
    "shown",
    "speaking",
    "tr",
    "tr_in",
    "tr_n",
]
