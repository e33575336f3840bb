"""A file that a teacher has received: a hand-in file, or a saved notebook, which is never run."""

import hashlib
import html
import json
import re
from contextlib import suppress

from ...base.errors import PedroError
from ...base.files import decode
from ...inbox.listing import PUPIL, in_zip
from ...text import tr
from ..progress.log import Try
from .hand_in import MAX_TEXT, HandIn, read_codes
from .results import Saved, read_results

_TEXT_INSIDE = {".docx": "word/document.xml", ".odt": "content.xml"}
_TAG = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s[^<>]*)?/?>")
_JSON = re.compile(r"\s*\{(?!\\rtf)")


def read_hand_ins(suffix: str, data: bytes) -> list[HandIn | PedroError]:
    """A notebook, or each code in a text, a message or a document. Any other file has none."""
    if inside := _TEXT_INSIDE.get(suffix):
        with suppress(PedroError):  # then it is refused as any other file with no code in it
            data = b"".join(one.read() for one in in_zip(data, PUPIL) if one.name == inside)
    if _JSON.match(text := decode(data)) or suffix == ".ipynb":
        try:
            return [_from_a_notebook(text)]
        except PedroError as error:
            return [error]
    text = without_tags(text)
    return read_codes(text) if len(text) <= MAX_TEXT or "PEDRO-" in text else []


def without_tags(text: str) -> str:
    return html.unescape(_TAG.sub("", text))


def _from_a_notebook(text: str) -> HandIn:
    """It is not signed: only its file's name and place say whose it is."""
    saved = read_results(text)
    if not (saved.tries or saved.earlier):
        saved = saved._replace(tries=(_untouched(saved, text),))
    own, earlier = (
        tuple(one._replace(id=_id(one.id, one.question)) for one in tries)
        for tries in (saved.tries, saved.earlier)
    )
    return HandIn("", "", own, earlier, saved.outline)


def _untouched(saved: Saved, text: str) -> Try:
    """One that was run scores 0. One with no results may just have been saved too soon."""
    if not (saved.was_run and saved.outline.questions):
        raise PedroError(tr("It holds no answers. Ask for it again, saved after the work is done."))
    return Try(_id(text), saved.outline.questions[0], "", None, 0, 0, 0)


def _id(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]
