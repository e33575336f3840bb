"""The notebooks that come with the package, and a learner's copy of them."""

import json
from hashlib import sha256
from pathlib import Path

from ...engine.errors import PedroError
from ...game.shipped import shipped_notebooks as shipped_notebooks
from ...text import listed, tr

START = "start.ipynb"
EDITION = "pedro_edition"  # in a copy's metadata, where it outlasts the learner's changes
VERSION = 1  # of how an edition is worked out
NUMBERED = (
    *("00-play", "01-cards", "02-stones", "03-falls", "04-sombrero", "05-piranhas", "06-pay"),
    *("07-winning", "08-tactics", "09-first-game", "10-chance", "11-first-bot", "12-tournaments"),
    "13-beat-careful",
)  # the lessons of earlier releases


def hand_out(folder: Path) -> None:
    """Fill the learner's folder, and tell them what in it is out of date."""
    copy_missing(shipped_notebooks(), folder)
    for line in news(shipped_notebooks(), folder):
        print(line, flush=True)


def copy_missing(source: Path, folder: Path) -> None:
    """Give `folder` the files that it lacks. One that is there may hold the learner's work."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in _files(source):
            if not (copy := folder / name).exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                # Half a notebook would pass for the learner's own, and never be mended.
                partial = copy.with_name(f".{copy.name}.part")
                partial.write_bytes(_stamped(source / name))
                partial.replace(copy)
    except OSError as error:
        raise PedroError(
            f"Cannot copy the notebooks to {folder} ({error.strerror}). Choose another --dir."
        ) from error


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
    if older := [name for name in _files(source) if _is_older(folder / name, source / name)]:
        lines.append(
            tr(
                "There is a newer edition of {notebooks}. Your work is untouched. To get the new "
                "edition, rename your copy and run “pedro lab” again.",
                notebooks=listed([name.as_posix() for name in older]),
            )
        )
    return lines


def _files(source: Path) -> list[Path]:
    names = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(n for n in names if not any(part.startswith((".", "__")) for part in n.parts))


def _edition(original: Path) -> dict[str, object]:
    """Only words and code count: a picture that was drawn again makes no new edition."""
    texts = ["".join(cell["source"]) for cell in json.loads(original.read_bytes())["cells"]]
    return {"version": VERSION, "cells": sha256(json.dumps(texts).encode()).hexdigest()[:16]}


def _stamped(original: Path) -> bytes:
    if original.suffix != ".ipynb":
        return original.read_bytes()
    notebook = json.loads(original.read_bytes())
    notebook["metadata"][EDITION] = _edition(original)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _is_older(copy: Path, original: Path) -> bool:
    try:
        stamp = json.loads(copy.read_bytes())["metadata"][EDITION]
    except (OSError, ValueError, LookupError, TypeError):
        return False  # not a copy that we made, so nothing is known of its edition
    return bool(stamp != _edition(original))
