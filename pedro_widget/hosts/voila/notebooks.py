"""The notebooks that come with the package, and a learner's copy of them."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from ...course.notebook_words import LANGUAGE, spoken_in, translated
from ...engine.errors import PedroError
from ...game.shipped import shipped_notebooks as shipped_notebooks
from ...text import ENGLISH, languages, listed, speaking, tr

START = "start.ipynb"
EDITION = "pedro_edition"  # in a copy's metadata, where it outlasts the learner's changes
VERSION = 1  # of how an edition is worked out
NUMBERED = (
    *("00-play", "01-cards", "02-stones", "03-falls", "04-sombrero", "05-piranhas", "06-pay"),
    *("07-winning", "08-tactics", "09-first-game", "10-chance", "11-first-bot", "12-tournaments"),
    "13-beat-careful",
)  # the lessons of earlier releases

Json = dict[str, Any]


def hand_out(folder: Path, language: str = "") -> None:
    """Fill the learner's folder, and tell them what in it is out of date.

    Without a language, the folder keeps the one that it has.
    """
    source = shipped_notebooks()
    with speaking(language or _language_in(source, folder)):
        copy_missing(source, folder, switching=bool(language))
        lines = news(source, folder)
        foreign = [name for name in _files(source) if language and _is_foreign(folder, name)]
    if foreign:
        lines.append(
            f"Kept in another language, since there may be work in them: {', '.join(foreign)}. "
            "Rename them and run this again, or choose another --dir."
        )
    for line in lines:
        print(line, flush=True)


def copy_missing(source: Path, folder: Path, *, switching: bool = False) -> None:
    """Give `folder` the files that it lacks. One that is there may hold the learner's work.

    When `switching`, a copy in another language is replaced if it was never run or changed.
    """

    def wanted(name: str) -> bool:
        if not (folder / name).exists():
            return True
        return switching and _is_foreign(folder, name) and _is_unused(_copy(folder / name))

    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = list(filter(wanted, _files(source)))
        notebooks = illustrated(source, [name for name in names if name.endswith(".ipynb")])
        for name in names:
            data = _stamped(notebooks[name]) if name in notebooks else (source / name).read_bytes()
            (copy := folder / name).parent.mkdir(parents=True, exist_ok=True)
            # Half a notebook would pass for the learner's own, and never be mended.
            partial = copy.with_name(f".{copy.name}.part")
            partial.write_bytes(data)
            partial.replace(copy)
    except OSError as error:
        raise PedroError(
            f"Cannot copy the notebooks to {folder} ({error.strerror}). Choose another --dir."
        ) from error


def illustrated(source: Path, names: Iterable[str]) -> dict[str, Json]:
    """These notebooks in the reader's language. A translation's pictures are drawn just now."""
    notebooks = {name: _original(source, name) for name in names}
    if blank := [name for name in notebooks if spoken_in(name) != ENGLISH]:
        from nbformat import from_dict

        from .running import illustrate

        print("Drawing the lessons' pictures in their language, this once…", flush=True)
        drawn = [from_dict(notebooks[name]) for name in blank]  # type: ignore[no-untyped-call]
        illustrate(drawn)
        notebooks.update(zip(blank, drawn, strict=True))
    return notebooks


def news(source: Path, folder: Path) -> list[str]:
    """What to tell somebody whose folder holds old copies."""
    lines = []
    if any((folder / f"{name}.ipynb").is_file() for name in NUMBERED):
        lines.append(
            tr(
                "There are newer lessons than your numbered notebooks: {start} lists them. "
                "Your old ones are untouched, and still run.",
                start=START,
            )
        )
    if older := [name for name in _files(source) if _is_older(source, folder, name)]:
        lines.append(
            tr(
                "There is a newer edition of {notebooks}. Your work is untouched. To get the new "
                "edition, rename your copy and run “pedro lab” again.",
                notebooks=listed(older),
            )
        )
    return lines


def _files(source: Path) -> list[str]:
    names = sorted(path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return [n.as_posix() for n in names if not any(p.startswith((".", "__")) for p in n.parts)]


def _original(source: Path, name: str) -> Json:
    return translated(name, json.loads((source / name).read_bytes()))


def _edition(notebook: Json) -> dict[str, object]:
    """Only words and code count: a picture that was drawn again makes no new edition."""
    texts = ["".join(cell["source"]) for cell in notebook["cells"]]
    return {"version": VERSION, "cells": sha256(json.dumps(texts).encode()).hexdigest()[:16]}


def _stamped(notebook: Json) -> bytes:
    notebook["metadata"][EDITION] = _edition(notebook)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _copy(path: Path) -> Json:
    """Empty unless it is a copy that we made, since nothing is known of any other."""
    try:
        notebook: Json = json.loads(path.read_bytes())
        ours = notebook["metadata"][EDITION] and _language_of(notebook) in languages()
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    return notebook if ours else {}


def _language_of(copy: Json) -> str:
    return str(copy["metadata"].get(LANGUAGE, ENGLISH))


def _language_in(source: Path, folder: Path) -> str:
    """That of its first translated notebook."""
    spoken = (_language_of(copy) for name in _files(source) if (copy := _copy(folder / name)))
    return next((one for one in spoken if one != ENGLISH), ENGLISH)


def _is_foreign(folder: Path, name: str) -> bool:
    return bool(copy := _copy(folder / name)) and _language_of(copy) != spoken_in(name)


def _is_unused(copy: Json) -> bool:
    """Running a lesson leaves widgets or results in it, where we put only pictures and words."""
    try:
        outputs = (output for cell in copy["cells"] for output in cell.get("outputs", ()))
        kinds = {kind for output in outputs for kind in output.get("data", ())}
        return copy["metadata"][EDITION] == _edition(copy) and kinds <= {"image/png", "text/plain"}
    except (LookupError, TypeError, AttributeError):
        return False  # damaged, and perhaps to be mended


def _is_older(source: Path, folder: Path, name: str) -> bool:
    if not (copy := _copy(folder / name)):
        return False
    with speaking(_language_of(copy)):
        return bool(copy["metadata"][EDITION] != _edition(_original(source, name)))
