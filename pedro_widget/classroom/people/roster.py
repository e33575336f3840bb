"""Who is in a class, by name and by the ids that rosters and platforms give."""

import re
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from ...base.errors import PedroError
from ...game.names import MAX_NAME, read_name
from ...inbox.rosters import CANVAS_ID, EMAIL, ID_NUMBER, MAX_PUPILS, PARTICIPANT, USERNAME, Listed
from ...text import tr
from ..store.database import Database
from .names import Named, in_order, untagged, words
from .nicknames import MAX_NICKNAME, is_given, nickname, nicknames, short_names

WORK = "work"  # an id of our own: the digest of a hand-in that the teacher said was theirs
_MAX_TAG = 12


class Roster:
    def __init__(self, db: Database, class_id: int) -> None:
        self._db, self._class = db, class_id

    def pupils(self) -> list[Named]:
        aliases = defaultdict[int, list[str]](list)
        query = "SELECT pupil, aliases.name FROM aliases JOIN pupils ON pupil = id WHERE class = ?"
        for pupil, alias in self._db.rows(query, self._class):
            aliases[pupil].append(alias)
        ids = defaultdict[int, list[tuple[str, str]]](list)
        for pupil, kind, id_ in self._db.rows(
            "SELECT pupil, kind, ids.id FROM ids JOIN pupils ON pupil = pupils.id"
            " WHERE class = ? AND kind != ? ORDER BY ids.rowid",
            *(self._class, WORK),
        ):
            ids[pupil].append((kind, id_))
        query = "SELECT id, name, full_name FROM pupils WHERE class = ? ORDER BY id"
        return [
            Named(number, name, full_name, tuple(aliases[number]), tuple(ids[number]))
            for number, name, full_name in self._db.rows(query, self._class)
        ]

    def add(self, given: Sequence[Listed]) -> int:
        """Gives the number of new pupils. One who is there, by id or by name, keeps their row."""
        listed = _tidied(given)
        with self._db.transaction():
            known = self._recognised(listed)
            for number, one in enumerate(listed):
                pupil = known.get(number) or self.enrol(one.name)
                query = "UPDATE pupils SET full_name = ? WHERE id = ? AND full_name = ''"
                self._db.rows(query, one.name, pupil)
                for kind, id_ in one.ids.items():
                    self.keep_id(pupil, kind, id_)
            self.tell_apart()
        return len(listed) - len(known)

    def enrol(self, name: str, *, listed: bool = True) -> int:
        """A pupil who has not joined yet. After the last of them, call `tell_apart`.

        One word that comes from no list is only a nickname.
        """
        ((pupils,),) = self._db.rows("SELECT count(*) FROM pupils WHERE class = ?", self._class)
        if pupils >= MAX_PUPILS:
            raise PedroError(tr("A class holds up to {n} pupils.", n=MAX_PUPILS))
        now, names = time.time(), ("", name)
        if not listed and " " not in name and len(name) <= MAX_NICKNAME:
            taken = self._db.rows("SELECT name FROM pupils WHERE class = ?", self._class)
            names = nickname(name, (row[0] for row in taken)), ""
        return self._db.insert(
            "INSERT INTO pupils (class, name, full_name, token, since, stopped, joined)"
            " VALUES (?, ?, ?, ?, ?, ?, 0)",
            *(self._class, *names, secrets.token_hex(16), now, now),
        )

    def tell_apart(self) -> None:
        """Namesakes get a tag, and classmates see as much of a name as tells it from the others."""
        pupils = self.pupils()
        listed = [pupil for pupil in pupils if pupil.full_name]
        alike = defaultdict[Hashable, list[Named]](list)
        for pupil in listed:
            alike[in_order(untagged(pupil.full_name))].append(pupil)
        full = {pupil.id: pupil.full_name for pupil in listed}
        for namesakes in alike.values():
            if len(namesakes) > 1 and any(p.full_name == untagged(p.full_name) for p in namesakes):
                for pupil, tag in zip(namesakes, _tags(namesakes), strict=True):
                    name = untagged(pupil.full_name)[: MAX_NAME - len(tag) - 3]
                    full[pupil.id] = f"{name} ({tag})"
        every = {pupil.id: full.get(pupil.id, pupil.name) for pupil in pupils}
        short = dict(zip(every, short_names([*every.values()]), strict=True))
        firsts = Counter(_first(name) for name in every.values())
        ours = [
            pupil
            for pupil in listed
            if not pupil.name
            or (firsts[_first(pupil.full_name)] > 1 and is_given(pupil.name, pupil.full_name))
        ]
        chosen = {pupil.id for pupil in pupils} - {pupil.id for pupil in ours}
        taken = [pupil.name for pupil in pupils if pupil.id in chosen]
        names = nicknames([short[pupil.id] for pupil in ours], taken)
        renamed = {pupil.id: name for pupil, name in zip(ours, names, strict=True)}
        for pupil in listed:
            both = renamed.get(pupil.id, pupil.name), full[pupil.id]
            if both != (pupil.name, pupil.full_name):
                query = "UPDATE pupils SET name = ?, full_name = ? WHERE id = ?"
                self._db.rows(query, *both, pupil.id)

    def with_id(self, kind: str, id_: str) -> tuple[int, str] | None:
        """Whose it is, and the name that it came with in a download."""
        row = self._db.row(
            "SELECT pupil, ids.name FROM ids CROSS JOIN pupils ON pupil = pupils.id"
            " WHERE kind = ? AND ids.id = ? AND class = ?",
            *(kind, id_, self._class),
        )
        return (row[0], row[1]) if row else None

    def has_id(self, pupil: int, kind: str) -> bool:
        return bool(self._db.row("SELECT 1 FROM ids WHERE pupil = ? AND kind = ?", pupil, kind))

    def keep_id(self, pupil: int, kind: str, id_: str, name: str = "") -> None:
        """One that is somebody's stays theirs."""
        if not self.with_id(kind, id_):
            self._db.insert("INSERT INTO ids VALUES (?, ?, ?, ?)", pupil, kind, id_, name)

    def remember(self, pupil: int, alias: str) -> None:
        self._db.rows("INSERT OR IGNORE INTO aliases VALUES (?, ?)", pupil, alias)

    def forget(self, pupil: int) -> None:
        """Their ids and other names, as after a wrong answer to whose work it was."""
        with self._db.erasing():
            for table in ("ids", "aliases"):
                self._db.rows(f"DELETE FROM {table} WHERE pupil = ?", pupil)

    def _recognised(self, listed: Sequence[Listed]) -> dict[int, int]:
        """For places in the list, the pupil that each is. Where that is in doubt, none."""
        left, found = {pupil.id: pupil for pupil in self.pupils()}, dict[int, int]()
        for number, one in enumerate(listed):
            for kind, id_ in one.ids.items():
                holder = left.get((self.with_id(kind, id_) or (0,))[0])
                if holder and (kind not in (EMAIL, ID_NUMBER) or _may_be(one, holder)):
                    found[number] = left.pop(holder.id).id
                    break

        def pair(of_list: Callable[[str], Hashable], of_class: Callable[[Named], Hashable]) -> None:
            places = defaultdict[Hashable, list[int]](list)
            rows = defaultdict[Hashable, list[Named]](list)
            for number, one in enumerate(listed):
                places[of_list(one.name)] += [] if number in found else [number]
            for pupil in left.values():
                rows[of_class(pupil)].append(pupil)
            for key, numbers in places.items():
                has_ids = any(listed[number].ids for number in numbers)
                sure = len(numbers) == len(rows[key]) == 1 or not has_ids
                free = [pupil for pupil in rows[key] if sure or self._is_untouched(pupil)]
                for number in numbers:
                    if same := next((p for p in free if not _differ(listed[number], p)), None):
                        found[number] = left.pop(same.id).id
                        free.remove(same)

        pair(in_order, lambda pupil: in_order(pupil.listed.name))
        pair(words, lambda pupil: words(pupil.listed.name))
        pair(words, lambda pupil: words(re.sub(r" \d$", "", pupil.full_name)))  # as Ben Lee 2
        # Canvas's download has "lopezana".
        pair(
            lambda name: "".join((*in_order(name)[1:], in_order(name)[0])),
            lambda pupil: None if " " in pupil.known_as else "".join(in_order(pupil.known_as)),
        )
        # Somebody who joined under their first name, before there was a list.
        firsts = Counter(_first(one.name) for one in listed)
        firsts.update(_first(pupil.full_name) for pupil in left.values())
        pair(
            lambda name: _first(name) if firsts[_first(name)] == 1 else "nobody",
            lambda pupil: None if pupil.full_name else words(pupil.name),
        )
        return found

    def _is_untouched(self, pupil: Named) -> bool:
        query = (
            "SELECT 1 FROM pupils WHERE id = ?"
            " AND (joined OR EXISTS (SELECT 1 FROM tries WHERE pupil = pupils.id))"
        )
        return not pupil.every_id and not self._db.row(query, pupil.id)


def _tidied(given: Sequence[Listed]) -> list[Listed]:
    """A row that is there twice counts once. An id that several have, as siblings may, is none."""
    rows: dict[Hashable, Listed] = {}
    for number, (name, ids) in enumerate(given):
        one = Listed(read_name(name), {k: id_.strip() for k, id_ in ids.items() if id_.strip()})
        rows[(one.name, *sorted(one.ids.items())) if one.ids else number] = one
    uses = Counter((kind, id_.lower()) for one in rows.values() for kind, id_ in one.ids.items())
    return [
        Listed(name, {kind: id_ for kind, id_ in ids.items() if uses[kind, id_.lower()] == 1})
        for name, ids in rows.values()
    ]


def _may_be(one: Listed, pupil: Named) -> bool:
    """A family may share an address, and a list may number its rows."""
    return not pupil.full_name or in_order(one.name)[0] in words(pupil.full_name)


def _differ(one: Listed, pupil: Named) -> bool:
    lasting = (kind for kind in one.ids if kind != PARTICIPANT and kind in pupil.ids)
    return any(one.ids[kind].lower() != pupil.ids[kind].lower() for kind in lasting)


def _tags(namesakes: Sequence[Named]) -> list[str]:
    """Best is what the pupils themselves know."""
    for kind in (USERNAME, EMAIL, ID_NUMBER, CANVAS_ID, PARTICIPANT):
        ids = (re.sub(r"@.*|[()\s]", "", pupil.ids.get(kind, "")) for pupil in namesakes)
        if all(tags := [id_[-_MAX_TAG:] for id_ in ids]) and len({*tags}) == len(tags):
            return tags
    return [str(number + 1) for number in range(len(namesakes))]


def _first(name: str) -> tuple[str, ...]:
    return words(name.partition(" ")[0])
