"""A file that a teacher has received: a hand-in file, or a saved notebook, which is never run."""

import hashlib
import json
import re
import unicodedata
from pathlib import PureWindowsPath

from ...base.errors import PedroError
from ...base.files import MAX_BYTES, decode
from ...game.names import read_name
from ...inbox.senders import sender_of
from ...text import tr
from .hand_in import MAX_NAME, HandIn, read_codes
from .results import read_results

# One of our lessons' own names, such as "2-falls", and what a second download adds.
_NOT_A_NAME = re.compile(
    r"(?<![^\W_])\d\d?-(?:cards|falls|sombrero|pay|game|counting|simulating|knowing|fairness"
    r"|safe-cards|stones|fair-fight|proof)(?![^\W_])|\(\d+\)|-Copy\d+|^Untitled\d*$|^start$"
)


def read_hand_in(file_name: str, data: bytes) -> HandIn:
    """A refusal names the file."""
    try:
        if len(data) > MAX_BYTES:
            raise PedroError(tr("It is too big: the limit is {n} MB.", n=MAX_BYTES // 10**6))
        text = decode(data)
        if text.lstrip().startswith("{") and not text.lstrip().startswith("{\\rtf"):
            return _from_a_notebook(file_name, text)
        return _from_a_code(text)
    except PedroError as error:
        raise PedroError(tr("{file}: {problem}", file=file_name[-200:], problem=error)) from error


def _from_a_code(text: str) -> HandIn:
    match read_codes(text):
        case [HandIn() as hand_in]:
            return hand_in
        case [PedroError() as error]:
            raise error
        case []:
            raise PedroError(
                tr("It is neither a hand-in file (.txt) nor a saved notebook (.ipynb).")
            )
    raise PedroError(tr("It holds several codes. Open it, and paste them instead."))


def _from_a_notebook(file_name: str, text: str) -> HandIn:
    saved = read_results(text)
    if not (saved.tries or saved.earlier):
        raise PedroError(tr("It holds no answers. Ask for it again, saved after the work is done."))
    pupil = _pupil(file_name)
    own, earlier = (
        tuple(one._replace(id=_id(pupil, one.id, one.question)) for one in tries)
        for tries in (saved.tries, saved.earlier)
    )
    return HandIn(pupil, "", own, earlier)


def _id(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _pupil(file_name: str) -> str:
    if sender := sender_of(file_name):
        return read_name(sender.name, MAX_NAME)
    stem = PureWindowsPath(unicodedata.normalize("NFC", file_name)).stem  # with / or \
    if not (name := _NOT_A_NAME.sub("", stem).replace("_", " ").strip(" -.,")):
        raise PedroError(tr("Its name does not say whose it is. Rename it, as in Ana Lopez.ipynb."))
    return read_name(name, MAX_NAME)
