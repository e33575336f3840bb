"""Where notebooks keep a login's progress."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from ...base.documents import Document, Format
from ...base.errors import PedroError
from ...base.files import read_text, write_atomically
from ...base.python import IN_BROWSER
from ...base.storage import Storage
from ...text import tr
from . import totals

FORMAT = Format("pedro-log", 1)
PATIENCE = 20  # seconds to wait for other kernels


def _progress_path() -> Path:
    usual = user_data_path("pedro-widget", appauthor=False) / "progress.json"
    return Path(os.environ.get("PEDRO_PROGRESS") or usual)


class ProgressFile(Storage):
    """Every key is in one file, to which any number of kernels may write at once."""

    def __init__(self) -> None:
        self.path = _progress_path()

    def read(self, key: str) -> str:
        return self._all().get(key, "")

    def keys(self) -> list[str]:
        return list(self.texts_from(""))

    def texts_from(self, prefix: str) -> dict[str, str]:
        with suppress(PedroError):  # `read` tells of it
            return {key: text for key, text in self._all().items() if key.startswith(prefix)}
        return {}

    def write(self, key: str, text: str) -> None:
        with self._locked():
            texts = {} if self._set_file_aside() else self._all()
            kept = {name: one for name, one in {**texts, key: text}.items() if one}
            write_atomically(self.path, FORMAT.dumps(texts=kept).encode())

    def set_aside(self, key: str) -> Path | None:
        with self._locked():
            file = self._set_file_aside()
        return file or super().set_aside(key)

    def _all(self) -> dict[str, str]:
        if not (text := _text_of(self.path)):
            return {}
        if FORMAT.name in text[:100]:
            return FORMAT.read(text, _texts)
        totals.tries_in(text)  # an earlier release's file held only these
        return {totals.KEY: text}

    def _set_file_aside(self) -> Path | None:
        """If it cannot be read."""
        with suppress(PedroError):
            self._all()
            return None
        return _moved_aside(self.path)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with _in_the_folder_of(self.path), _lock_on(self.path):
            yield


class FeatsFile(Storage):
    """Holds one text, whatever its key, beside the progress."""

    def __init__(self) -> None:
        beside = _progress_path()
        self.path = beside.parent / f"{beside.stem}.feats.json"

    def read(self, key: str) -> str:
        return _text_of(self.path)

    def write(self, key: str, text: str) -> None:
        with _in_the_folder_of(self.path):
            write_atomically(self.path, text.encode())

    def set_aside(self, key: str) -> Path | None:
        return _moved_aside(self.path)


def _lock_on(path: Path) -> AbstractContextManager[object]:
    if IN_BROWSER:  # which has no locks, and gives each kernel a home folder of its own
        return nullcontext()
    from filelock import FileLock

    return FileLock(f"{path}.lock", timeout=PATIENCE)


def _texts(document: Document) -> dict[str, str]:
    texts: dict[str, str] = document["texts"]
    if not all(isinstance(text, str) for text in texts.values()):
        raise TypeError(texts)
    return texts


def _text_of(path: Path) -> str:
    return read_text(path) if path.is_file() else ""


@contextmanager
def _in_the_folder_of(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise PedroError(
            tr(
                "Your stars cannot be kept in {folder}: {reason}. "
                "Set PEDRO_PROGRESS to a file that you may write.",
                folder=path.parent,
                reason=error.strerror or str(error).rstrip("."),
            )
        ) from error


def _moved_aside(path: Path) -> Path:
    places = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
    try:
        return path.rename(next(place for place in places if not place.exists()))
    except OSError as error:
        raise PedroError(
            tr(
                "Your stars in {file} cannot be read or set aside: {reason}. "
                "Set PEDRO_PROGRESS to a file that you may write.",
                file=path,
                reason=error.strerror,
            )
        ) from error
