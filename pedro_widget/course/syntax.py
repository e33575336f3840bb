"""From a course file's text to its tables, with every slip of the keyboard that is in the way."""

import re
import tomllib
from typing import Any, NamedTuple

from ..engine.errors import quoted
from ..text import tr
from .course import tidy

# tomllib stops at the first slip, so a text that has one is read again, a heading at a time.
_HEADING = re.compile(r"^(?=[ \t]*\[+[ \t]*(?:chapter|level)\b)", re.MULTILINE)
_LEVEL = re.compile(r"\s*\[+\s*level[\s.]+([^\]\n]+)")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_FAILURES = ValueError, RecursionError


class Slip(NamedTuple):
    level: str  # the one that it is in, if any
    line: int
    advice: str


def read_tables(text: str) -> tuple[dict[str, Any], list[Slip]]:
    """The tables that can be read, and a slip for each that cannot."""
    try:
        return tomllib.loads(text), []
    except _FAILURES:
        pass
    sound, slips, names, line = [], [], set(), 1
    for part in _HEADING.split(text):
        name = tidy(heading[1]) if (heading := _LEVEL.match(part)) else ""
        slip = _slip(part, name, line)
        if name in names:
            slip = Slip(name, line, written_twice())
        slips += [slip] if slip else []
        sound.append("\n" * part.count("\n") if slip else part)
        names |= {name} - {""}
        line += part.count("\n")
    if clash := _slip("".join(sound), "", 1):
        return {}, [*slips, clash]
    return tomllib.loads("".join(sound)), slips


def written_twice() -> str:
    return tr("Two levels have this name. Rename one, or remove it.")


def _slip(text: str, level: str, first_line: int) -> Slip | None:
    try:
        tomllib.loads(text)
    except _FAILURES as error:
        lines, cause = text.split("\n"), _PLACE.sub("", str(error))[:80]
        place = _PLACE.search(str(error))
        at = int(place[1]) - 1 if place and place[1] else 0
        if text.count('"""') % 2 and not _CURLY.search(lines[at]):
            at = text.count("\n", 0, text.index('"""'))
            advice = tr('A text that begins with """ must end with """ too. Add what is missing.')
        else:
            advice = _advice(lines[at], cause)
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
    return tr(
        'This is not TOML ({cause}). Write key = "text", with three quotes on each side of a text '
        "that has several lines, or quotes of its own.",
        cause=cause,
    )
