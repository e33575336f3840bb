"""The face and the name that the player chose, and faces for the other people at a table."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..art.cast import free_face
from ..art.faces import PEOPLE
from ..engine import PedroError
from ..game.names import read_name
from ..game.storage import Storage

KEY = "profile"
NAME_LENGTH = 20

_FORMAT = "pedro-profile"


class Profile(NamedTuple):
    name: str = ""
    face: str = "parrot"


def read_profile(storage: Storage) -> Profile:
    """Whatever cannot be read is left as if it had not been chosen."""
    profile = Profile()
    with suppress(ValueError, RecursionError, PedroError):
        match json.loads(storage.read(KEY)):
            case {"format": kind, "name": str(name), "face": str(face)} if kind == _FORMAT:
                profile = Profile(face=face) if face in PEOPLE else profile
                profile = profile._replace(name=read_name(name, NAME_LENGTH))
    return profile


def write_profile(storage: Storage, profile: Profile) -> None:
    storage.write(KEY, json.dumps({"format": _FORMAT, "version": 1, **profile._asdict()}))


def faces_of(
    names: Sequence[str], faces: Sequence[str | None], me: int | None, profile: Profile
) -> list[str]:
    """A face for every seat. A person without one gets the profile's, or one that is free."""
    known = [face or (profile.face if seat == me else "") for seat, face in enumerate(faces)]
    for seat, name in enumerate(names):
        known[seat] = known[seat] or free_face(name, known)
    return known
