"""The notebooks that come with the package, and a learner's copy of them."""

import shutil
from pathlib import Path

from ...engine.errors import PedroError


def shipped_notebooks() -> Path:
    package = Path(__file__).parents[2]
    checkout = package.parent
    in_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "notebooks").is_dir()
    return (checkout if in_checkout else package) / "notebooks"


def copy_missing(source: Path, folder: Path) -> None:
    """Give `folder` the files that it lacks. One that is there may hold the learner's work."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for original in source.rglob("*"):
            name = original.relative_to(source)
            hidden = any(part.startswith((".", "__")) for part in name.parts)
            copy = folder / name
            if original.is_file() and not hidden and not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                # Half a notebook would pass for the learner's own, and never be mended.
                partial = copy.with_name(f".{copy.name}.part")
                shutil.copyfile(original, partial)
                partial.replace(copy)
    except OSError as error:
        raise PedroError(
            f"Cannot copy the notebooks to {folder} ({error.strerror}). Choose another --dir."
        ) from error


def first_lesson(source: Path) -> str | None:
    return min((path.name for path in source.glob("[0-9]*.ipynb")), default=None)
