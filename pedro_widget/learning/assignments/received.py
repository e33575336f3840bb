"""A file that a teacher has received: a hand-in file, or a saved notebook, which is never run."""

import hashlib
import json
import re
from pathlib import PureWindowsPath

from ...base.errors import PedroError
from ...base.files import decode
from ...inbox.senders import name_in
from ...text import tr
from .hand_in import HandIn, read_codes
from .results import read_results


def read_hand_in(file_name: str, data: bytes) -> HandIn:
    """A refusal names the file."""
    try:
        text = decode(data)
        if is_json(text):
            return read_notebook(text)._replace(pupil=name_in(PureWindowsPath(file_name).stem))
        match read_codes(text):
            case [HandIn() as hand_in]:
                return hand_in
        raise PedroError(tr("It is neither a hand-in file (.txt) nor a saved notebook (.ipynb)."))
    except PedroError as error:
        raise PedroError(tr("{file}: {problem}", file=file_name[-200:], problem=error)) from error


def is_json(text: str) -> bool:
    return bool(re.match(r"\s*\{(?!\\rtf)", text))


def read_notebook(text: str) -> HandIn:
    """It is not signed: only its file's name and place say whose it is."""
    saved = read_results(text)
    if not (saved.tries or saved.earlier):
        raise PedroError(tr("It holds no answers. Ask for it again, saved after the work is done."))
    own, earlier = (
        tuple(one._replace(id=_id(one.id, one.question)) for one in tries)
        for tries in (saved.tries, saved.earlier)
    )
    return HandIn("", "", own, earlier, saved.outline)


def _id(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]
