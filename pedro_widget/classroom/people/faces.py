"""A pupil's face. It lies in their belongings, as a visitor's lies in their browser."""

from ...art.faces import ANIMALS
from ...game.profile import Profile, profile_in


def pupil_face(pupil: int, profile: str | None) -> str:
    """Until they choose, pupils get the animals in turn."""
    given = list(ANIMALS)[pupil % len(ANIMALS)]
    return profile_in(profile or "", Profile(face=given)).face
