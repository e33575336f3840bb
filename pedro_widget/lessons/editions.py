"""The notebooks that come with the package, and which edition of one a learner's copy is."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

from ..text import ENGLISH, Message, languages, listed, speaking, tr
from .translating import LANGUAGE, spoken_in, translated

START, PAGE = "start.ipynb", "page.ipynb"
EDITION = "pedro_edition"  # in a copy's metadata, where it outlasts the learner's changes
VERSION = 1  # of how an edition is worked out
Json = dict[str, Any]


def news(source: Path, folder: Path) -> list[str]:
    """What to tell somebody whose copies have a newer edition."""
    older = [name for name in lesson_files(source) if _is_older(source, folder, name)]
    told = Message(
        "There is a newer edition of {notebooks}. Your work is untouched. To get the new "
        "edition, rename your copy and run “pedro lab” again."
    )
    return [tr(told, notebooks=listed(older))] if older else []


def lesson_files(source: Path) -> list[str]:
    names = sorted(path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return [n.as_posix() for n in names if not any(p.startswith((".", "__")) for p in n.parts)]


def original(source: Path, name: str) -> Json:
    return translated(name, json.loads((source / name).read_bytes()))


def _edition(notebook: Json) -> dict[str, object]:
    """Only words and code count: a picture that was drawn again makes no new edition."""
    texts = ["".join(cell["source"]) for cell in notebook["cells"]]
    return {"version": VERSION, "cells": sha256(json.dumps(texts).encode()).hexdigest()[:16]}


def stamped(notebook: Json) -> bytes:
    notebook["metadata"][EDITION] = _edition(notebook)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def read_copy(path: Path) -> Json:
    """Empty unless it is a copy that we made, since nothing is known of any other."""
    try:
        notebook: Json = json.loads(path.read_bytes())
        ours = notebook["metadata"][EDITION] and _language_of(notebook) in languages()
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    return notebook if ours else {}


def _language_of(copy: Json) -> str:
    return str(copy["metadata"].get(LANGUAGE, ENGLISH))


def language_in(source: Path, folder: Path) -> str:
    """That of its first translated notebook."""
    spoken = (
        _language_of(copy) for name in lesson_files(source) if (copy := read_copy(folder / name))
    )
    return next((one for one in spoken if one != ENGLISH), ENGLISH)


def is_foreign(folder: Path, name: str) -> bool:
    return bool(copy := read_copy(folder / name)) and _language_of(copy) != spoken_in(name)


def is_unused(copy: Json) -> bool:
    """Running a lesson leaves widgets or results in it, where we put only pictures and words."""
    try:
        outputs = (output for cell in copy["cells"] for output in cell.get("outputs", ()))
        kinds = {kind for output in outputs for kind in output.get("data", ())}
        return copy["metadata"][EDITION] == _edition(copy) and kinds <= {"image/png", "text/plain"}
    except (LookupError, TypeError, AttributeError):
        return False  # damaged, and perhaps to be mended


def _is_older(source: Path, folder: Path, name: str) -> bool:
    if not (copy := read_copy(folder / name)):
        return False
    with speaking(_language_of(copy)):
        return bool(copy["metadata"][EDITION] != _edition(original(source, name)))
