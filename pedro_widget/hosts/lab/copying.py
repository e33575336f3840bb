"""The notebooks that come with the package, and a learner's copy of them."""

from collections.abc import Iterable
from pathlib import Path

from ...base.errors import PedroError
from ...base.shipped import shipped_notebooks as shipped_notebooks
from ...lessons.editions import (
    Json,
    is_foreign,
    is_unused,
    language_in,
    lesson_files,
    news,
    original,
    read_copy,
    stamped,
)
from ...lessons.translating import spoken_in
from ...text import ENGLISH, speaking


def hand_out(folder: Path, language: str = "") -> None:
    """Fill the learner's folder, and tell them what in it is out of date.

    Without a language, the folder keeps the one that it has.
    """
    source = shipped_notebooks()
    with speaking(language or language_in(source, folder)):
        copy_missing(source, folder, switching=bool(language))
        lines = news(source, folder)
        foreign = [name for name in lesson_files(source) if language and is_foreign(folder, name)]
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
        return switching and is_foreign(folder, name) and is_unused(read_copy(folder / name))

    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = list(filter(wanted, lesson_files(source)))
        notebooks = illustrated(source, [name for name in names if name.endswith(".ipynb")])
        for name in names:
            data = stamped(notebooks[name]) if name in notebooks else (source / name).read_bytes()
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
    notebooks = {name: original(source, name) for name in names}
    if blank := [name for name in notebooks if spoken_in(name) != ENGLISH]:
        from nbformat import from_dict

        from ..kernels.running import illustrate

        print("Drawing the lessons' pictures in their language, this once…", flush=True)
        drawn = [from_dict(notebooks[name]) for name in blank]  # type: ignore[no-untyped-call]
        illustrate(drawn)
        notebooks.update(zip(blank, drawn, strict=True))
    return notebooks
