"""Taking in a folder or a zip: each pupil's files are laid out as the pupil had them."""

import re
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from ...base.errors import PedroError
from ...inbox.listing import (
    CLASS,
    PUPIL,
    Item,
    Unpacking,
    in_folder,
    in_zip,
    is_junk,
    on_disk,
    refused,
)
from ...inbox.senders import sender_of
from ...inbox.sorting import (
    CODE,
    Pile,
    by_pupil,
    code_of,
    imports_in,
    is_like_a_bot,
    is_work,
    senders,
)
from .script import USUAL_NAMES

_BESIDE = (
    "Other bots lie loose here as .py files, so no folder or zip plays: it may be an old copy. "
    "Give every pupil a folder, or move this pupil's files out of theirs."
)


class Submission(NamedTuple):
    name: str
    number: int | None
    files: dict[Path, str]  # oldest first, each with the name that the pupil knows it by
    troubles: tuple[str, ...] = ()  # a sentence for each file that could not be had
    script: Path | None = None  # a .py file on its own, which is entered whatever it holds
    home: Path | None = None  # a folder with only this pupil's files, if there is one


class Intake(ExitStack):
    """Use it in a `with` block, which removes the working folder."""

    def __init__(self) -> None:
        super().__init__()
        self.inputs: list[Path] = []  # all that pupils handed in
        self.in_place: list[Path] = []  # of those, the code that runs where it lies
        self._zips = Unpacking(CLASS, PUPIL)

    def hand_ins(self, path: Path) -> list[Submission]:
        if path.is_dir():
            items, aside = _listed(path)
            return self._taken(items) + [Submission(name, None, {}, (_BESIDE,)) for name in aside]
        item, sender = on_disk(path, CLASS), sender_of(path.name)
        if item.suffix != ".zip":
            name, number = (sender.name, int(sender.number)) if sender else (item.stem, None)
            file = self._where_it_lies(path)
            script = None if item.suffix == ".ipynb" else file
            return [Submission(name, number, {file: item.name}, script=script)]
        if sender:
            return self._taken([item])
        self.inputs.append(path)
        try:
            items = in_zip(item.read(), CLASS)
        except PedroError as error:
            advice = "Download it again, or unpack it yourself and give the folder."
            raise PedroError(f"{path} {error} {advice}") from None
        match self._taken(items):
            case [one] if one.name in USUAL_NAMES:  # one pupil's own zip
                return [one._replace(name=path.stem)]
            case everybody:
                return everybody

    def _taken(self, items: list[Item]) -> list[Submission]:
        self.inputs += [item.path for item in items if item.path and item.suffix == ".zip"]
        piles, common = by_pupil([inner for item in items for inner in self._zips.opened(item)])
        shared = self._write([item for item in common if not item.path], self._new_folder())
        for item in common:
            if item.path:
                shared[item] = self._where_it_lies(item.path) if item.suffix in CODE else item.path
        return [self._hand_in(pile, shared) for pile in piles]

    def _hand_in(self, pile: Pile, shared: dict[Item, Path | str]) -> Submission:
        self.inputs += filter(None, (item.path for item in pile.items))
        items = sorted((item for item in pile.items if item.parts[-1]), key=_age)
        home = None if pile.loose else self._new_folder()
        every = self._write([*pile.borrowed, *items], home) if home else shared
        places = {item: every[item] for item in items}
        files = {place: item.name for item, place in places.items() if isinstance(place, Path)}
        troubles = tuple(why for why in places.values() if isinstance(why, str))
        if pile.number is not None:
            _restore_names(files)
        script = next((f for f in files if pile.loose and f.suffix.lower() == ".py"), None)
        return Submission(pile.name, pile.number, files, troubles, script, home)

    def _where_it_lies(self, path: Path) -> Path:
        self.in_place.append(file := path.parent.resolve() / path.name)
        return file

    def _write(self, items: list[Item], home: Path) -> dict[Item, Path | str]:
        """For each file, where it is, or why it is not there."""
        places: dict[Item, Path | str] = {}
        for item in (item for item in items if item.parts[-1]):
            try:
                data, target = item.read(), home / item.name
                if not target.resolve().is_relative_to(home):
                    refused("has a path that leads out of its folder, so it was not unpacked.")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
                places[item] = target
            except PedroError as error:
                places[item] = f"{item.name[-80:]} {error}"
            except OSError as error:
                places[item] = f"{item.name[-80:]} cannot be unpacked ({error.strerror})."
        return places

    def _new_folder(self) -> Path:
        return Path(mkdtemp(dir=self._working_folder))

    @cached_property
    def _working_folder(self) -> Path:
        folder = TemporaryDirectory(prefix="pedro-", ignore_cleanup_errors=True)
        return Path(self.enter_context(folder)).resolve()


def _listed(folder: Path) -> tuple[list[Item], list[str]]:
    """What counts of a folder, and the names of what is set aside but may hold a bot."""
    try:
        paths = sorted(path for path in folder.iterdir() if not is_junk(path.name))
    except OSError as error:
        raise PedroError(f"Cannot read {folder}: {error.strerror}.") from error
    files, folders = [on_disk(p) for p in paths if p.is_file()], [p for p in paths if p.is_dir()]
    named, aside = senders(files), list[str]()
    scripts = [item for item in files if item.suffix == ".py" and item not in named]
    if any(map(is_like_a_bot, scripts)):
        # A plain folder of bots may hold anything else too: libraries, old versions, a backup.
        zips = [item for item in files if item.suffix == ".zip" and item not in named]
        others = [path for path in folders if "_assignsubmission_" not in path.name]
        imported = imports_in(code_of(scripts))
        aside += [path.name for path in others if path.name not in imported and _has_work(path)]
        aside += [item.name for item in zips]
        files = [item for item in files if item not in zips]
        folders = [path for path in folders if path not in others]
    inner = [*islice((item for path in folders for item in in_folder(path)), CLASS.files + 1)]
    if len(inner) > CLASS.files:
        raise PedroError(
            f"{folder} holds too many files: the limit is {CLASS.files:,}. "
            "Give a folder with only the pupils' work."
        )
    return files + inner, aside


def _has_work(folder: Path) -> bool:
    return any(map(is_work, islice(in_folder(folder), PUPIL.files)))


def _age(item: Item) -> tuple[float, list[str]]:
    """Files of one minute go by their names: bot, bot (2), bot (10)."""
    words = re.split(r"(\d+)", PurePosixPath(item.name).stem)
    return item.saved, [word.zfill(20) if word.isdigit() else word for word in words]


def _restore_names(files: Iterable[Path]) -> None:
    """Canvas calls a file that is handed in again tools-1.py, which no import would find."""
    for file in reversed([*files]):
        plain = file.with_name(re.sub(r"(?<=.)-\d+(?=\.\w+$)", "", file.name))
        with suppress(FileExistsError), plain.open("xb") as copy:
            copy.write(file.read_bytes())
