"""The one kind of refusal, and the phrases that its messages share."""

from collections.abc import Iterable
from difflib import get_close_matches

from ..text import listed


class PedroError(ValueError):
    """A refusal. Its message names the cause and the fix, and nothing has changed."""


def quoted(value: object) -> str:
    """The user's input, short enough to stand in a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(kind: str, name: object, known: Iterable[str], also: Iterable[str] = ()) -> PedroError:
    """The refusal of a name, with the nearest that exists. `also` are too many to list."""
    names = list(known)
    folded = {known_name.lower(): known_name for known_name in [*names, *also]}
    near = get_close_matches(str(name)[:60].lower(), folded, n=1, cutoff=0.5)
    guess = f" Did you mean {folded[near[0]]!r}?" if near else ""
    return PedroError(
        f"There is no {kind} called {quoted(name)}.{guess} Choose from {listed(names, 'or')}."
    )


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise PedroError(
            f"{name} must be a whole number from {least} to {most}, not {quoted(value)}."
        )
    return value
