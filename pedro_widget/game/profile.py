"""The face and the name that the player chose."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..art.faces import ANIMALS, PEOPLE
from ..base.documents import Format
from ..base.errors import PedroError
from ..base.storage import Storage
from ..engine.names import CHARACTERS
from ..text import tr
from .names import read_name

KEY = "profile"
NAME_LENGTH = 20

_FORMAT = Format("pedro-profile", 1)


class Profile(NamedTuple):
    name: str = ""
    face: str = "jaguar"


NEWCOMER = Profile()


def read_profile(storage: Storage) -> Profile:
    return profile_in(storage.read(KEY), NEWCOMER)


def profile_in(text: str, unchosen: Profile) -> Profile:
    """Whatever cannot be read is left as if it had not been chosen."""
    profile = unchosen
    with suppress(PedroError):
        match _FORMAT.loads(text):
            case {"name": str(name), "face": str(face)}:
                profile = Profile(face=face) if face in PEOPLE else profile
                profile = profile._replace(name=_read(name))  # a new rival takes nobody's name
    return profile


def own_name(typed: str) -> str:
    """It stands on the player's seat at any table, so it must not be a rival's."""
    name = _read(typed)
    if name.rstrip(" 23456").casefold() in (tr(rival).casefold() for rival in CHARACTERS.values()):
        raise PedroError(tr("{name} is one of your rivals. Pick another name.", name=name))
    return name


def _read(typed: str) -> str:
    return read_name(typed, NAME_LENGTH) if typed.strip() else ""


def write_profile(storage: Storage, profile: Profile) -> None:
    storage.write(KEY, _FORMAT.dumps(**profile._asdict()))


def faces_of(
    names: Sequence[str], faces: Sequence[str | None], me: int | None, profile: Profile
) -> list[str]:
    """A face for every seat. A person without one gets the profile's, or an animal that is free.

    That goes by seat, so that typing a name changes nobody's face.
    """
    known = [face or (profile.face if seat == me else "") for seat, face in enumerate(faces)]
    free = (animal for animal in ANIMALS if animal not in known)
    return [face or next(free) for face, _ in zip(known, names, strict=True)]
