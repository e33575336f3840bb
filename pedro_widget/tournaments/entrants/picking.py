"""Which of a pupil's files plays, or why none does."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...base.errors import PedroError
from ...bots.failures import Failure
from ...inbox.listing import on_disk, suffix_of
from ...inbox.sorting import CODE, is_a_hand_in
from .belongings import belongings
from .entrant import Entrant, from_file
from .intake import Submission
from .script import UNREADABLE, USUAL_NAMES

_TYPED = ("onlinetext.html", "text.html", "link.html")  # as Moodle and Canvas save them
_HOW = "A bot is a function such as my_bot(view, rng), in a .py file or a notebook."
_MOST_NAMED = 5

# How surely a file holds the pupil's bot.
_NOT, _MAYBE, _BROKEN, _GIVEN, _SURELY = range(5)


def entrant_of(hand_in: Submission) -> Entrant:
    files, troubles = hand_in.files, [*hand_in.troubles]
    read: dict[Path, Entrant] = {}
    code = [file for file in files if suffix_of(file.name) in CODE or file == hand_in.script]
    for file in code:
        try:
            read[file] = from_file(file, hand_in.name)
        except PedroError as error:
            troubles.append(f"{files[file]} {error}")
    bots = {file: one for file, one in read.items() if _sureness(one) > _NOT}
    used = {name for one in bots.values() if _sureness(one) == _SURELY for name in _imports(one)}

    def rank(file: Path) -> tuple[int, bool, bool]:
        sureness = _sureness(bots[file])
        usual = sureness == _SURELY and bots[file].script.bot in USUAL_NAMES
        return sureness, file.stem not in used, usual

    if not (chosen := hand_in.script or max(reversed(bots), key=rank, default=None)):
        failed = [file for file in code if file not in read]
        troubles += [
            _why_not(file, files[file], read.get(file)) for file in files if file not in failed
        ]
        advice = [_HOW] if files.keys() - failed else []
        why = "\n".join([*(_first(troubles) or ["Nothing was handed in."]), *advice])
        return Entrant(hand_in.name, number=hand_in.number, absent=why)

    entrant, remarks = read[chosen], _first(troubles)
    played = "" if hand_in.script else files[chosen]
    if played and (sureness := _sureness(entrant)) != _BROKEN:
        played = f"{entrant.script.bot}() in {played}"
        if sureness == _GIVEN:
            remarks.append(f"It has no bot of the pupil's own, so the lesson's {played} plays.")
    bot = entrant.script.bot if _sureness(entrant) != _BROKEN else None
    newer = [*files][[*files].index(chosen) + 1 :]
    rivals = [file for file, one in bots.items() if _sureness(one) > _MAYBE]
    others = [
        files[file] + _what_is_wrong(read.get(file))
        for file in files
        if file != chosen and file.stem not in used
        if file in rivals or (file in newer and _may_be_meant(file, read.get(file)))
    ]
    if others:
        remarks.append(f"{files[chosen]} plays, and not {', '.join(_first(others))}.")
    if bot and (later := entrant.script.later_bots()):
        remarks.append(
            f"{bot}() plays, and not {later[-1]}(), which comes later. The name my_bot decides."
        )
    if home := hand_in.home:
        own = tuple(path for path in sorted(home.rglob("*")) if path.is_file())
    else:
        home, own = chosen.parent, belongings(chosen, entrant.script) if bot else ()
    remark = "\n".join(remarks)
    return replace(
        entrant, home=home, belongings=own, number=hand_in.number, played=played, remark=remark
    )


def _may_be_meant(file: Path, entrant: Entrant | None) -> bool:
    """As the newest work: code that nothing imports, or a bot that was saved as something else."""
    return bool(entrant) or bool(re.search(r"\.py\.\w+$", file.name)) or _reads_like_a_bot(file)


def _reads_like_a_bot(file: Path) -> bool:
    with suppress(PedroError):
        return file.suffix.lower() in (".txt", ".rtf", "") and b"def " in on_disk(file).read()
    return False


def _what_is_wrong(entrant: Entrant | None) -> str:
    if not entrant:
        return " (which is not a .py file or a notebook)"
    if _sureness(entrant) == _BROKEN or (not entrant.script.bot and entrant.script.unreadable):
        return " (which Python cannot read)"
    return "" if entrant.script.bot else " (which has no bot)"


def _first(texts: list[str]) -> list[str]:
    more = len(texts) - _MOST_NAMED
    return texts[:_MOST_NAMED] + [f"({more} more)"] * (more > 0)


def _sureness(entrant: Entrant) -> int:
    if entrant.unfit:
        return _BROKEN
    try:
        script = entrant.script
    except UNREADABLE:
        return _BROKEN
    if not script.bot:
        return _NOT
    if script.is_given:
        return _GIVEN
    looks = script.bot in USUAL_NAMES or any(sign in entrant.source for sign in ("rng", ".hand"))
    return _SURELY if looks or entrant.cells else _MAYBE


def _imports(entrant: Entrant) -> set[str]:
    return {*entrant.script.imports()} - {entrant.file.stem if entrant.file else ""}


def _why_not(file: Path, name: str, entrant: Entrant | None) -> str:
    if name in _TYPED:
        return "Text or a link was typed in, where a file was needed."
    if is_a_hand_in(on_disk(file)):
        return f"{name} holds a lesson's marks, and no code. Ask for the notebook itself."
    if not entrant:
        return f"{name} is not a .py file or a notebook."
    errors = entrant.script.unreadable.values()
    told = [Failure.of(0, error).explained(entrant.line_of) for error in errors]
    return "\n".join([f"{name} has no bot in it.", *told[-1:]])
