"""What a tournament may write over."""

import os
from pathlib import Path

from ...base.errors import PedroError
from ...base.files import FilePath, check_output, same_file
from ..participants import Roll


def check_beside_bots(path: FilePath, roll: Roll, mark: bytes) -> None:
    """A bot may read anything in its folder. Only an earlier output, known by `mark`, can go."""
    target = check_output(path, [*roll.files, *roll.inputs])
    homes = {file.parent for file in roll.files}
    inside = any(same_file(folder, home) for folder in target.parents for home in homes)
    if inside and target.suffix.lower() == ".py":
        raise PedroError(f"{path} would be taken for a bot's code. Choose another name.")
    if target.exists() and (inside or any(_is_linked(target, home) for home in homes)):
        with target.open("rb") as file:
            start = file.read(100)
        if start and mark not in start:
            raise PedroError(
                f"{path} lies among the bots' files, and a bot may need it. "
                "Choose another name, or delete it first."
            )


def _is_linked(target: Path, home: Path) -> bool:
    return any(same_file(target, entry) for entry in os.scandir(home) if entry.is_symlink())
