"""The folder that an export goes into. An inventory there says which files are the export's own."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from ...base.errors import PedroError
from ...base.files import check_output, write_atomically
from .archives import Files

INVENTORY, FORMAT, VERSION = "pedro-export.json", "pedro-export", 2

# What git, GitHub Pages or a file manager leaves in a folder that its owner calls empty.
_HARMLESS = {
    ".git",
    ".gitignore",
    ".gitattributes",
    "CNAME",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
}
_DRAFT = re.compile(r"\.[0-9a-f]{32}\.tmp")  # of a write that was killed
_NAME = r"\.?[^./\\:][^/\\:]*"  # so no path leads out of the folder
_PATH = re.compile(f"{_NAME}(/{_NAME})*")


class ExportFolder:
    def __init__(self, path: Path) -> None:
        """Refuses at once what cannot take an export, and changes nothing."""
        if os.path.lexists(path) and not path.is_dir():
            raise PedroError(f"{path} is a file. Name a folder that is new or empty.")
        self._path = path
        self._found = {one.name for one in path.iterdir()} if path.is_dir() else set()
        self._own = self._inventory() | set(filter(_DRAFT.fullmatch, self._found))
        if INVENTORY not in self._own:
            self._refuse(self._found - self._own - _HARMLESS)
        if path.is_dir():
            check_output(path / INVENTORY)

    def fill(self, files: Files) -> None:
        """In their order, and old files go last: an interrupted export leaves a page that works."""
        self._refuse({one for one in files.keys() - self._own if os.path.lexists(self._path / one)})
        folders = {one for name in (*self._own, *files) for one in Path(name).parents[:-1]}
        self._refuse({one.as_posix() for one in folders if _is_no_folder(self._path / one)})
        self._path.mkdir(parents=True, exist_ok=True)
        self._list([*self._own, *files])
        for name, data in files.items():
            (path := self._path / name).parent.mkdir(parents=True, exist_ok=True)
            if path.is_symlink():  # or the write would land wherever it points
                path.unlink()
            if not (path.is_file() and path.read_bytes() == data):  # so that browsers keep theirs
                write_atomically(path, data)
        for name in self._own - {INVENTORY, *files}:
            (self._path / name).unlink(missing_ok=True)
        for folder in sorted(folders, reverse=True):
            if (path := self._path / folder).is_dir() and not any(path.iterdir()):
                path.rmdir()
        self._list(files)

    def _list(self, names: Iterable[str]) -> None:
        inventory = {"format": FORMAT, "version": VERSION, "files": sorted({INVENTORY, *names})}
        write_atomically(self._path / INVENTORY, json.dumps(inventory, indent=1).encode())

    def _inventory(self) -> set[str]:
        if INVENTORY not in self._found:
            return set()
        try:
            inventory = json.loads((self._path / INVENTORY).read_bytes())
        except ValueError:
            inventory = None
        match inventory:
            case {"format": "pedro-export", "version": 1 | 2, "files": list(names)} if all(
                isinstance(name, str) and _PATH.fullmatch(name) for name in names
            ):
                return {INVENTORY, *names}
        raise PedroError(
            f"{self._path / INVENTORY} is damaged, or from a newer pedro-widget, so it is not "
            "known which files are the export's own. Nothing was changed. Name a new folder."
        )

    def _refuse(self, foreign: set[str]) -> None:
        if foreign:
            names = ", ".join(sorted(foreign)[:3]) + (" and more" if len(foreign) > 3 else "")
            raise PedroError(
                f"{self._path} holds files that no export wrote: {names}. Nothing was changed. "
                f'Name a folder that is new or empty, such as "{self._path / "pedro"}".'
            )


def _is_no_folder(path: Path) -> bool:
    """Through a link, a write would land wherever it points."""
    return path.is_symlink() or path.is_file()
