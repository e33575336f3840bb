"""The one kind of refusal, and the phrases that its messages share."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from ..text import Message, listed, tr

# The kinds of thing that players and course files name. Only programmers meet any other kind.
_NO_SUCH = {
    "bot": Message("There is no bot called {name}."),
    "chapter": Message("There is no chapter or level called {name}."),
    "class": Message("There is no class called {name}."),
    "counter": Message("There is no counter called {name}."),
    "difficulty": Message("There is no difficulty called {name}."),
    "icon": Message("There is no icon called {name}."),
    "key": Message("There is no key called {name}."),
    "level": Message("There is no level called {name}."),
    "link parameter": Message("There is no link parameter called {name}."),
    "puzzle": Message("There is no puzzle called {name}."),
    "question": Message("There is no question called {name}."),
    "rule": Message("There is no rule called {name}."),
    "rules preset": Message("There is no rules preset called {name}."),
}


class PedroError(ValueError):
    """A refusal. Its message names the cause and the fix, and nothing has changed."""

    def __str__(self) -> str:
        """Several sentences may be given. In `args`, each keeps its id if it is a `Problem`."""
        return " ".join(map(str, self.args))


class Problem(str):
    """A refusal or a warning with an id, by which a screen can put it in words of its own."""

    id: str
    facts: Mapping[str, object]


def problem(id_: str, message: str, /, **facts: object) -> Problem:
    """The facts fill the message's places, as with `tr`."""
    found = Problem(tr(message, **facts))
    found.id, found.facts = id_, facts
    return found


def quoted(value: object) -> str:
    """The user's input, short enough to stand in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python will not write out a number such as 10**5000
        return "..."
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(kind: str, name: object, known: Iterable[str], also: Iterable[str] = ()) -> PedroError:
    """The refusal of a name, with the nearest that exists. `also` are too many to list."""
    names = list(known)
    sentences = [
        tr(_NO_SUCH[kind], name=quoted(name))
        if kind in _NO_SUCH
        else f"There is no {kind} called {quoted(name)}.",
        did_you_mean(name, [*names, *also]),
        tr("Choose from {names}.", names=listed(names, "or")),
    ]
    return PedroError(" ".join(filter(None, sentences)))


def nearest(name: object, known: Iterable[str]) -> str | None:
    folded = {known_name.lower(): known_name for known_name in known}
    near = get_close_matches(str(name)[:60].lower(), folded, n=1, cutoff=0.5)
    return folded[near[0]] if near else None


def did_you_mean(name: object, known: Iterable[str]) -> str:
    return tr("Did you mean {name}?", name=repr(guess)) if (guess := nearest(name, known)) else ""


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise PedroError(
            tr(
                "{name} must be a whole number from {least} to {most}, not {value}.",
                name=name,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return value
