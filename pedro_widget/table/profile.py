"""Faces for the people at a table."""

from collections.abc import Sequence

from ..art.cast import free_face
from ..game.profile import Profile, read_profile

__all__ = ["Profile", "faces_of", "read_profile"]


def faces_of(
    names: Sequence[str], faces: Sequence[str | None], me: int | None, profile: Profile
) -> list[str]:
    """A face for every seat. A person without one gets the profile's, or one that is free."""
    known = [face or (profile.face if seat == me else "") for seat, face in enumerate(faces)]
    for seat, name in enumerate(names):
        known[seat] = known[seat] or free_face(name, known)
    return known
