"""From a course file's text to its tables, with every slip of the keyboard that is in the way."""

import re
from typing import Any, NamedTuple

import tomli

from ...base.errors import quoted
from ...text import tr
from .course import tidy

# tomli stops at the first slip, so a text that has one is read again, a heading at a time,
# and under a heading that has one, a key at a time. The keys between braces stay together.
_HEADING = re.compile(r"^(?=[ \t]*\[+[ \t]*(?:chapter|level|exercise)\b)", re.MULTILINE)
_KEY = re.compile(r"^(?=[ \t]*[A-Za-z_]{2,}[ \t]*=(?![^{}]{0,999}\}))", re.MULTILINE)
_LEVEL = re.compile(r"\s*\[+\s*(?:level|exercise)[\s.]+([^\]\n]+)")
_FAILURES = ValueError, RecursionError


class Slip(NamedTuple):
    level: str  # the one that it is in, if any
    line: int
    advice: str
    key: str = ""  # whose value it spoils, if it spoils no more


def read_tables(text: str) -> tuple[dict[str, Any], list[Slip]]:
    """The tables that can be read, and the slips. A level keeps its sound keys."""
    try:
        return tomli.loads(text), []
    except _FAILURES:
        pass
    sound, slips, names, line = [], [], set(), 1
    for part in _HEADING.split(text):
        name = tidy(heading[1]) if (heading := _LEVEL.match(part)) else ""
        rest, found = _without_slips(part, name, line)
        if name in names:
            found = [Slip(name, line, written_twice()), *found]
        slips += found
        sound.append(rest if all(slip.level and slip.key for slip in found) else _blank(part))
        names |= {name} - {""}
        line += part.count("\n")
    if clash := _slip("".join(sound), "", 1):
        return {}, [*slips, clash]
    return tomli.loads("".join(sound)), slips


def written_twice() -> str:
    return tr("Two levels have this name. Rename one, or remove it.")


def _without_slips(part: str, level: str, first_line: int) -> tuple[str, list[Slip]]:
    if not _slip(part, level, first_line):
        return part, []
    rest, slips, line = [], [], first_line
    for entry in _KEY.split(part):
        if slip := _slip(entry, level, line):
            key = entry.partition("=")[0].strip() if _KEY.match(entry) else ""
            slips.append(slip._replace(key=key))
        rest.append(_blank(entry) if slip else entry)
        line += entry.count("\n")
    clash = _slip("".join(rest), level, first_line)
    return "".join(rest), [*slips, clash] if clash else slips


def _blank(text: str) -> str:
    """What follows it keeps its line numbers."""
    return "\n" * text.count("\n")


def _slip(text: str, level: str, first_line: int) -> Slip | None:
    try:
        tomli.loads(text)
    except _FAILURES as error:
        lines, at = text.split("\n"), 0  # what is unfinished at the very end began at the top
        if isinstance(error, tomli.TOMLDecodeError) and error.pos < len(error.doc):
            at = error.lineno - 1
        if text.count('"""') % 2 and not _CURLY.search(lines[at]):
            at = text.count("\n", 0, text.index('"""'))
            advice = tr('A text that begins with """ must end with """ too. Add what is missing.')
        else:
            advice = _advice(lines[at], str(error))
        typed = quoted(lines[at].strip())
        return Slip(level, first_line + at, tr("In {line}: {advice}", line=typed, advice=advice))
    return None


_CURLY = re.compile(r'^[^"]*[“”„‘’«»]|[“”]\s*,|[“”][\s\]]*$')  # noqa: RUF001


def _advice(line: str, cause: str) -> str:
    if _CURLY.search(line):
        return tr('Curly quotes cannot begin or end a text. Type straight ones: "like this".')
    if "\N{NO-BREAK SPACE}" in line:
        return tr("There is a no-break space, as from a web page. Type this line afresh.")
    if "twice" in cause or "overwrite" in cause:
        return tr("This is given twice. Remove one. Each chapter begins with [[chapter]].")
    if "\\" in line:
        return tr("Write a backslash twice: \\\\.")
    if line.lstrip().startswith("["):
        return tr("A heading is [[chapter]], or like [level.the-long-way], with no spaces.")
    if "array" in cause:
        return tr('A list has commas, and ends with a bracket: ["one", "two"]. Look above too.')
    if line.count('"') % 2:
        return tr('Close the quotes. A text of several lines has three on each side: """.')
    return tr(
        'Write key = "text". A text that has quotes of its own needs three on each side: """.'
    )
