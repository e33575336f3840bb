"""Faces for the people at a table."""

from collections.abc import Sequence

from ..art.faces import ANIMALS
from ..game.profile import Profile


def faces_of(
    names: Sequence[str], faces: Sequence[str | None], me: int | None, profile: Profile
) -> list[str]:
    """A face for every seat. A person without one gets the profile's, or an animal that is free.

    That goes by seat, so that typing a name changes nobody's face.
    """
    known = [face or (profile.face if seat == me else "") for seat, face in enumerate(faces)]
    free = (animal for animal in ANIMALS if animal not in known)
    return [face or next(free) for face, _ in zip(known, names, strict=True)]
