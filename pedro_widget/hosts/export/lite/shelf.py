"""The notebooks that an export holds, and how JupyterLite is told of them."""

import json
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

import mistune

from ....base.errors import PedroError
from ....base.shipped import shipped_notebooks
from ....inbox.sorting import used_by
from ....lessons.editions import PAGE, START, lesson_files, original
from ..archives import Files
from ..folder import INVENTORY

SUFFIX = ".ipynb"
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
LISTING = "all.json"
_NEVER = "1970-01-01T00:00:00Z"  # so that an export is the same each time


class Shelf:
    def __init__(self, source: Path | None = None) -> None:
        """`source` is a teacher's notebook or folder. Without one, it has the lessons."""
        if source is None:
            folder = shipped_notebooks()
            names = [name for name in lesson_files(folder) if name != PAGE]
        elif source.is_dir():
            exports = [found.parent for found in source.rglob(INVENTORY)]
            folder, names = source, lesson_files(source)
            names = [n for n in names if not any(map((source / n).is_relative_to, exports))]
        else:
            folder, names = source.parent, [source.name] * source.exists()
        self.notebooks = {
            name: _read(folder / name) if source else original(folder, name)
            for name in names
            if name.endswith(SUFFIX)
        }
        if not self.notebooks:
            raise PedroError(
                f"There is no notebook at {source}. Name a .ipynb file, or a folder that has some."
            )
        cells = (cell["source"] for one in self.notebooks.values() for cell in one["cells"])
        others = [name for name in names if name not in self.notebooks]
        self.others = _named(folder, others, "\n".join(map("".join, cells)).encode())

    @property
    def front(self) -> str:
        """The notebook to begin with, or "" for a list of them."""
        first, *rest = self.notebooks
        return START if START in self.notebooks else "" if rest else first

    def files(self) -> Files:
        """As JupyterLite asks for them, and each notebook's words, to read while that loads."""
        held, texts = dict(self.others), {}
        markdown = mistune.create_markdown(plugins=["table"])
        for name, notebook in self.notebooks.items():
            metadata = {**notebook["metadata"], "kernelspec": KERNEL}
            held[name] = json.dumps({**notebook, "metadata": metadata}).encode()
            words = (
                "".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "markdown"
            )
            texts[f"text/{name}.html"] = str(markdown("\n\n".join(words))).encode()
        return {
            **{f"files/{name}": data for name, data in held.items()},
            **_listings(held),
            **texts,
        }


def _named(folder: Path, names: list[str], code: bytes) -> Files:
    """What the notebooks read, import or show. The marks may lie in the same folder."""
    uses, found = used_by(code), {}
    for name in names:
        if uses(file := PurePosixPath(name).name) or uses(quote(file)):
            found[name] = (folder / name).read_bytes()
    modules = b"\n".join(data for name, data in found.items() if name.endswith(".py"))
    rest = [name for name in names if name not in found]
    return {**found, **(_named(folder, rest, modules) if modules else {})}


def _read(path: Path) -> dict[str, Any]:
    """Without its outputs, which hold the answers that its author gave. Each visit runs it."""
    import nbformat

    try:
        notebook: dict[str, Any] = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise PedroError(
            f"{path} cannot be read as a notebook. Open it in JupyterLab, and save it again."
        ) from error
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def _listings(held: Files) -> Files:
    folders: dict[PurePosixPath, dict[str, object]] = {}
    for name, data in held.items():
        file = PurePosixPath(name)
        for path in (file, *file.parents[:-1]):
            kind = "directory" if path != file else "notebook" if file.suffix == SUFFIX else "file"
            folders.setdefault(path.parent, {})[path.name] = {
                "name": path.name,
                "path": str(path),
                "type": kind,
                "size": len(data) if path == file else None,
                "writable": True,
                **dict.fromkeys(("created", "last_modified"), _NEVER),
                **dict.fromkeys(("content", "format", "mimetype")),
            }
    return {
        str("api/contents" / folder / LISTING): json.dumps({"content": [*found.values()]}).encode()
        for folder, found in folders.items()
    }
