"""Who takes part: every entrant, but for the modules that only serve another file."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..engine import PRESETS, RIVER, State
from ..game.names import told_apart
from .arena import open_arena
from .entrants.dependencies import is_library
from .entrants.entrant import Entrant
from .entrants.entries import Entries, read_entrants
from .entrants.intake import Intake
from .entrants.script import UNREADABLE, USUAL_NAMES
from .workers.jobs import Probe


class Participants(NamedTuple):
    entrants: list[Entrant]
    absent: list[Entrant]  # pupils with no bot to enter
    files: list[Path]  # the bots that run where they lie, entered or not
    inputs: list[Path]  # whatever else was handed in
    left_out: dict[str, str]  # by file name, those that might have been meant as bots, and why


def enrol(entries: Entries, intake: Intake, time_limit: float) -> Participants:
    found = read_entrants(entries, intake)
    imported = _imported(found)
    doubtful = [one for one in imported if one.script.bot not in (None, *USUAL_NAMES)]
    failed = _playing_no_card(doubtful, time_limit)
    modules = [*failed, *(one for one in imported if not one.script.bot)]
    everybody = _told_apart(
        sorted((one for one in found if one not in modules), key=lambda one: bool(one.absent))
    )
    return Participants(
        [one for one in everybody if not one.absent],
        [one for one in everybody if one.absent],
        intake.in_place,
        intake.inputs,
        {
            _printable(one.file.name): "It is not entered: another file imports it, "
            f"and its {one.script.bot}() plays no card."
            for one in failed
            if one.file
        },
    )


def _told_apart(pupils: Sequence[Entrant]) -> list[Entrant]:
    """Namesakes get their numbers, so that a mark cannot go to the wrong one."""
    counts = Counter(_printable(one.name).casefold() for one in pupils)

    def shown(one: Entrant) -> str:
        name = _printable(one.name)
        alike = one.number is not None and counts[name.casefold()] > 1
        return f"{name[:35]} ({one.number})" if alike else name

    names = told_apart(map(shown, pupils))
    return [replace(one, name=name) for one, name in zip(pupils, names, strict=True)]


def _imported(entrants: Sequence[Entrant]) -> list[Entrant]:
    readable, wanted = {}, set[Path]()
    for one in entrants:
        if one.file and not one.unfit:
            with suppress(*UNREADABLE):  # loading it will say why
                names = set(one.script.imports()) - {one.file.stem}
                wanted.update(one.file.parent / f"{name}.py" for name in names)
                readable[one] = one.file
    return [one for one, file in readable.items() if file in wanted and not is_library(file.stem)]


def _playing_no_card(entrants: Sequence[Entrant], time_limit: float) -> list[Entrant]:
    """Any function of two arguments looks like a bot, so only asking it can tell."""
    if not entrants:
        return []
    view = State.opening(2, PRESETS["standard"], RIVER).view(0)
    with open_arena(entrants, 1, time_limit) as arena:
        tried = arena.run([Probe((n,)), Probe((n,), view)] for n in range(len(entrants)))
        return [entrants[job[0].seats[0]] for job, results in tried if results[-1].failure]


def _printable(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name)[:50].split()) or "bot"
