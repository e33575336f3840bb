"""From a course file's tables to a course, noting every mistake on the way."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from itertools import count
from types import MappingProxyType
from typing import Any

from ...art.faces import HEADS
from ...base.errors import PedroError, did_you_mean, nearest, quoted, unknown
from ...base.slow import spend
from ...engine import DECK, Rules
from ...text import Message, tr
from ..levels.level import COUNTERS, WORDS, Level
from ..proof.proof import prove
from ..proof.solver import why_unsolvable
from . import exercises
from .course import QUICK, Chapter, Course, tidy
from .exercises import CourseExercise, Table, Written, exercise_from, prove_exercise, rules_from
from .guessing import GUESSING
from .syntax import read_tables, written_twice

FORMAT, VERSION = "pedro-course", 2  # 1 had no exercises
MAX_CHAPTERS, MAX_LEVELS, MAX_TITLE, MAX_NAME = 40, 200, 100, 60
MAX_SECONDS = 30  # of proving, after which no further level is begun
ICONS = ("flag", "stone", "splash", "sombrero", "piranha", "star", "palm", "pedro", "back")

# For each kind of table, its keys and their types.
_COURSE: Mapping[str, Any] = {
    **{"format": str, "version": int, "id": str, "title": str, "chapter": list, "level": dict},
    **{"quick_path": list, "guided_game": str, "known_from": dict, "exercise": dict},
}
_CHAPTER = {"title": str, "levels": list, "name": str, "icon": str, "shows": str, "quiz": dict}
_LEVEL: Mapping[str, Any] = {one.name: str for one in fields(Level)} | {"rules": (str, dict)}
_EXAMPLES = {
    "format": f'format = "{FORMAT}"',
    "version": f"version = {VERSION}",
    "title": 'title = "Counting stones"',
    "chapter": "[[chapter]]",
    "level": "[level.the-long-way]",
    "levels": 'levels = ["first-stone", "the-long-way"]',
    "quick_path": 'quick_path = ["first-stone", "the-long-way"]',
    "known_from": 'known_from = { the-long-way = ["first-stone"] }',
    "quiz": 'quiz = { the-long-way = "first-stone" }',
    "text": 'text = "Pedro cannot swim."',
    "board": 'board = "# P . . #"',
    "players": 'players = "You: 2 stones, holds R1 R3"',
    "goal": 'goal = "reach E1"',
    "rules": 'rules = "simple"',
    "exercise": "[exercise.two-stones]",
    "question": 'question = "What share of the cards go up?"',
    "answer": 'answer = "3/12"',
    "options": 'options = ["Monkey", "Fox"]',
    "grid": 'grid = ["Monkey", "You", ["R1", "R2"], ["U1", "D1"]]',
    "within": "within = 0.05",
    "out_of": "out_of = 144",
    "mistakes": 'mistakes = { "1/3" = "Count the cards again." }',
    "hints": 'hints = ["Count the cards."]',
    "habits": "habits = { Monkey = { R1 = 3, R2 = 1 } }",
}
_PLACES = {"level": Message("Level “{name}”"), "exercise": Message("Exercise “{name}”")}
# A level's arguments are tried one at a time in this one, so that no mistake hides another.
_PLAIN = {"text": "", "board": "P", "players": "You: 0 stones, holds R1", "goal": "safe"}
_READ_BY = {"board": "start", "players": "cast", "goal": "turns", "rules": "start"}


class CourseReader:
    """Reads one file. It may borrow from `library`. `words` wraps what a learner reads."""

    def __init__(self, library: Course | None, words: Callable[[str], str], proving: bool) -> None:
        self._library, self._words, self._proving = library, words, proving
        self._borrowable = library.levels if library else {}
        self._where = ""
        self.mistakes: list[str] = []
        self.warnings: list[str] = []

    def course(self, text: str, default_id: str) -> Course:
        """It is whole only if there are no `mistakes`."""
        tables, slips = read_tables(text)
        if type(version := tables.get("version")) is int and version > VERSION:
            newer = Message("This course has the newer version {n}. Upgrade pedro-widget.")
            raise PedroError(tr(newer, n=quoted(version)))
        for slip in slips:
            with self._in(
                tr("Level “{name}”, line {n}", name=slip.level, n=slip.line)
                if slip.level
                else tr("Line {n}", n=slip.line)
            ):
                self._note(slip.advice)
        # What could not be read is not missed as well.
        self._whole = all(slip.level for slip in slips)
        self._unread = {(slip.level, slip.key) for slip in slips}
        needed = ("format", "version", "title", "chapter") if self._whole else ()
        file = self._checked(tables, _COURSE, needed)
        for key, right in (("format", (FORMAT,)), ("version", (1, VERSION))):
            if file.get(key, right[0]) not in right:
                self._wrong(key, file[key])
        if not 0 < len(course_id := file.get("id", default_id).strip()) <= MAX_TITLE:
            self._note(tr('Give a short id, such as id = "river-maths".'))

        own: dict[str, tuple[str, Table]] = {}
        for kind in ("level", "exercise"):
            self._gather(own, kind, file.get(kind, {}))
        self._names = {*own, *(slip.level for slip in slips if slip.level)}
        self._guided = tidy(file.get("guided_game", "")) or None
        if self._library and self._library.guided_game not in self._names:
            self._guided = self._guided or self._library.guided_game
        self._shows: dict[str, str] = {}  # for each step so far, what its chapter shows
        chapters = self._chapters(file.get("chapter", []))
        if max(len(own), len(self._shows)) > MAX_LEVELS:
            raise PedroError(tr("A course has at most {n} levels. Split it in two.", n=MAX_LEVELS))
        quick_path = self._steps("quick_path", file.get("quick_path", []))
        known_from = {
            step: self._steps("known_from", others)
            for name, others in file.get("known_from", {}).items()
            for step in self._steps("known_from", [name])
        }
        levels = {**self._borrowable, **self._levels(own)}
        return Course(
            self._words(file.get("title", "")),
            MappingProxyType(chapters),
            MappingProxyType(
                {s: levels[s] for s in self._shows if s in levels and s != self._guided}
            ),
            tuple(dict.fromkeys(quick_path)),
            self._guided if self._guided in self._shows else None,
            MappingProxyType(known_from),
            course_id,
            tuple(self.warnings),
        )

    def _chapters(self, tables: list[object]) -> dict[str, Chapter]:
        if len(tables) > MAX_CHAPTERS:
            raise PedroError(tr("A course has at most {n} chapters. Join some.", n=MAX_CHAPTERS))
        read = []
        for number, table in enumerate(tables, 1):
            title = table.get("title") if isinstance(table, dict) else None
            with self._in(
                tr("Chapter “{title}”", title=title[:MAX_TITLE])
                if title and isinstance(title, str)
                else tr("Chapter {n}", n=number)
            ):
                if isinstance(table, dict):
                    read.append(self._chapter(table))
                else:
                    self._wrong("chapter", table)
        self._whole &= all(chapter.steps for _, chapter in read) and bool(read)
        chapters: dict[str, Chapter] = {}
        for name, chapter in read:
            # A link says only a name, so no chapter may have that of a level in another.
            taken = {QUICK, *chapters, *self._shows.keys() - chapter.steps}
            if name in taken:
                with self._in(tr("Chapter “{title}”", title=chapter.title)):
                    self._note(tr("The name {name} is taken. Choose another.", name=quoted(name)))
            chapters[name or chapter_name(chapter.title, taken)] = chapter
        return chapters

    def _chapter(self, table: Table) -> tuple[str, Chapter]:
        table = self._checked(table, _CHAPTER, ("title", "levels"))
        shows, icon = table.get("shows", COUNTERS), table.get("icon", ICONS[0])
        if not self._accepts("shows", shows):
            shows = COUNTERS
        if icon not in (*ICONS, *(more := [*HEADS, *(f"token-{card}" for card in DECK)])):
            self._note(unknown("icon", icon, ICONS, also=more))
        steps = []
        for name in self._list("levels", table.get("levels", [])):
            steps.append(step := tidy(name))
            if step in self._shows:
                self._note(tr("{name} is in the course twice. Remove one.", name=quoted(name)))
            elif step not in (*self._names, *self._borrowable, *GUESSING, self._guided):
                self._missing(name)
            self._shows[step] = shows
        quiz = {}
        for question, revisit in table.get("quiz", {}).items():
            if tidy(question) not in steps:
                self._note(tr("Add {name}, of its quiz, to its levels.", name=quoted(question)))
            elif tidy(revisit) not in (*self._names, *self._borrowable):
                self._missing(str(revisit))
            quiz[tidy(question)] = tidy(revisit)
        title = self._words(table.get("title", ""))
        return tidy(table.get("name", "")), Chapter(title, icon, tuple(steps), quiz)

    def _missing(self, name: str) -> None:
        guess = did_you_mean(tidy(name), [*self._names, *self._borrowable])
        advice = tr("Correct the name, or write the level under [level.{name}].", name=tidy(name))
        lack = tr("There is no level called {name}.", name=quoted(name))
        self._note(" ".join(filter(None, [lack, guess, advice])))

    def _steps(self, key: str, names: object) -> tuple[str, ...]:
        """A list of steps, each of which must be in a chapter."""
        steps = tuple(map(tidy, self._list(key, names)))
        for step in steps:
            if self._whole and step not in self._shows:
                lack = Message("{key} names {name}, which is in no chapter. Add it to one.")
                self._note(tr(lack, key=key, name=quoted(step)))
        return steps

    def _gather(self, found: dict[str, tuple[str, Table]], kind: str, tables: Table) -> None:
        """Levels and exercises share one set of names."""
        for typed, table in tables.items():
            with self._in(tr(_PLACES[kind], name=typed[:MAX_NAME])):
                if not isinstance(table, dict):
                    self._wrong(kind, table)
                elif not 0 < len(name := tidy(typed)) <= MAX_NAME or name == QUICK:
                    advice = Message("Choose another name: 1 to {n} letters, and not “quick”.")
                    self._note(tr(advice, n=MAX_NAME))
                elif name in found:
                    self._note(written_twice())
                else:
                    found[name] = kind, {"title": default_title(typed), **table}

    def _levels(self, tables: Mapping[str, tuple[str, Table]]) -> dict[str, Written]:
        clock = getattr(time, "thread_time", time.monotonic)  # Pyodide has no processor time
        levels, deadline = {}, clock() + MAX_SECONDS
        for number, (name, (kind, table)) in enumerate(tables.items()):
            if self._proving:
                spend(done=number / len(tables))
            with self._in(tr(_PLACES[kind], name=name)):
                if name == self._guided:
                    self._note(tr("guided_game has this name too. Rename one."))
                elif self._whole and name not in self._shows:
                    unused = Message('It is in no chapter. Add "{name}" to a chapter’s levels.')
                    self._note(tr(unused, name=name))
                read = self._level if kind == "level" else self._exercise
                if not (level := read(name, table)):
                    continue
                levels[name] = level
                if self._proving and clock() > deadline:
                    self._proving = False
                    slow = Message(
                        "Proving has taken {n} seconds, which is the limit, and stopped here. "
                        "Split the course, or give its big levels fewer cards or turns."
                    )
                    self._note(tr(slow, n=MAX_SECONDS))
                elif self._proving:
                    self._prove(level)
        return levels

    def _level(self, name: str, table: Table) -> Level | None:
        table = {"shows": self._shows.get(name, COUNTERS), **table}
        unread = {key for key in _LEVEL if (name, key) in self._unread}
        arguments = self._checked(table, _LEVEL, [key for key in _PLAIN if key not in unread])
        arguments |= {key: self._words(arguments[key]) for key in WORDS if key in arguments}
        if isinstance(arguments.get("rules"), dict):
            arguments["rules"] = self._rules(arguments["rules"])
        accepted = {key: value for key, value in arguments.items() if self._accepts(key, value)}
        # Only what decides the play must be right for a proof to be worth telling.
        if accepted.keys() >= {"board", "players", "goal"} | {"rules"} & {*table, *unread}:
            with self._noting():
                return Level(**{"text": "", **accepted})
        return None

    def _exercise(self, name: str, table: Table) -> CourseExercise | None:
        before = len(self.mistakes)
        if "board" in table and self._shows.get(name, COUNTERS) != COUNTERS:
            table = {"shows": self._shows[name], **table}
        table = self._checked(table, exercises.TYPES, ())
        for key, value in table.items():
            if not exercises.is_well_formed(key, value):
                self._wrong(key, value)
            elif key == "rules" and isinstance(value, dict):
                self._rules(value)
            elif key in exercises.POSITION:
                self._accepts(key, value)
        if len(self.mistakes) == before and all(name != one for one, _ in self._unread):
            with self._noting():
                return exercise_from(table)
        return None

    def _rules(self, table: Table) -> Rules | None:
        known = [one.name for one in fields(Rules)]
        for key in table.keys() - known:
            self._note(unknown("rule", key, known))
        with self._noting():
            return rules_from(table) if table.keys() <= {*known} else None
        return None

    def _accepts(self, key: str, value: object) -> bool:
        if value is None or not self._proving:
            return value is not None
        with self._noting():
            arguments: Table = {**_PLAIN, key: value}
            getattr(Level(**arguments), _READ_BY.get(key, key))
            return True
        return False

    def _prove(self, level: Written) -> None:
        with self._noting():
            if isinstance(level, CourseExercise):
                prove_exercise(level)
                return
            proof = prove(level)
            if proof.solvable:
                self.warnings += map(self._placed, proof.warnings)
            else:
                self._note(why_unsolvable(level))

    def _checked(self, table: Table, types: Mapping[str, Any], needed: Collection[str]) -> Table:
        """What is left of a table without its unknown keys and its values of the wrong type."""
        kept, meant = {}, set()
        for key, value in table.items():
            if key not in types:
                self._note(unknown("key", key, types))
                meant |= {nearest(key, types)}
            elif not isinstance(value, types[key]) or (isinstance(value, bool) and key != "answer"):
                self._wrong(key, value)
            elif key == "title" and not 0 < len(value.strip()) <= MAX_TITLE:
                self._note(tr("Give a title of 1 to {n} letters.", n=MAX_TITLE))
            elif key in needed and value == []:
                self._note(tr("{key} is empty. Write it like this: {example}", **_example(key)))
            else:
                kept[key] = value
        for key in needed:
            if key not in table and key not in meant:
                self._note(tr("{key} is missing. Add a line like this: {example}", **_example(key)))
        return kept

    def _list(self, key: str, names: object) -> list[str]:
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            self._wrong(key, names)
            return []
        if len(names) > MAX_LEVELS:
            raise PedroError(tr("A course has at most {n} levels. Split it in two.", n=MAX_LEVELS))
        return names

    def _wrong(self, key: str, value: object) -> None:
        wrong = Message("{key} cannot be {value}. Write it like this: {example}")
        self._note(tr(wrong, value=quoted(value), **_example(key)))

    def _note(self, mistake: str | PedroError) -> None:
        self.mistakes.append(self._placed(str(mistake)))

    def _placed(self, words: str) -> str:
        return tr("{place}: {words}", place=self._where, words=words) if self._where else words

    @contextmanager
    def _in(self, where: str) -> Iterator[None]:
        self._where = where
        yield
        self._where = ""

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except PedroError as mistake:
            self._note(mistake)


def default_title(name: str) -> str:
    """The level "the-long-way" is called "The long way"."""
    words = " ".join(name.replace("-", " ").replace("_", " ").split())
    return words[:1].upper() + words[1:]


def chapter_name(title: str, taken: Collection[str]) -> str:
    stem = tidy(title)[:MAX_NAME].strip("-") or "chapter"
    return next(name for n in count(1) if (name := f"{stem}-{n}" if n > 1 else stem) not in taken)


def _example(key: str) -> dict[str, str]:
    return {"key": key, "example": _EXAMPLES.get(key, f'{key} = "..."')}
