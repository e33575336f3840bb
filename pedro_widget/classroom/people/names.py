"""Which pupils a name that somebody typed may mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from ...inbox.rosters import EMAIL, ID_NUMBER, USERNAME, Listed

Words = tuple[str, ...]

_TAG = re.compile(r" \([^()]*\)$")  # tells namesakes apart


class Named(NamedTuple):
    id: int
    name: str  # what classmates see
    full_name: str
    aliases: tuple[str, ...] = ()  # names on hand-ins that the teacher said were theirs
    every_id: tuple[tuple[str, str], ...] = ()  # each with its kind, oldest first

    @property
    def known_as(self) -> str:
        return self.full_name or self.name

    @property
    def ids(self) -> Mapping[str, str]:
        """The latest of each kind."""
        return dict(self.every_id)

    @property
    def listed(self) -> Listed:
        return Listed(untagged(self.known_as), self.ids)


class Names:
    def __init__(self, pupils: Iterable[Named]) -> None:
        self.pupils = {pupil.id: pupil for pupil in pupils}
        self._whole = defaultdict[Words, set[int]](set)
        self._by_word = defaultdict[str, set[tuple[int, Words]]](set)
        self._by_letters = defaultdict[str, set[tuple[int, Words]]](set)
        self._logins = defaultdict[Words, set[int]](set)
        for pupil in self.pupils.values():
            # Earlier releases told namesakes apart as Ben Lee and Ben Lee 2.
            full = pupil.known_as, untagged(pupil.known_as), re.sub(r" \d$", "", pupil.known_as)
            whole = [words(name) for name in (*full, *filter(is_whole, pupil.aliases))]
            for spelling in whole:
                self._whole[spelling].add(pupil.id)
                self._by_letters[_letters(spelling)].add((pupil.id, spelling))
            for spelling in (*whole, words(pupil.name)):
                for word in spelling:
                    self._by_word[word].add((pupil.id, spelling))
            for kind, id_ in pupil.every_id:
                if kind in (EMAIL, USERNAME, ID_NUMBER) and len(id_) > 2:
                    self._logins[words(id_)].add(pupil.id)

    def called(self, typed: str) -> list[Named]:
        """Those whose whole name it is, in any case, order and accents; or whose login."""
        said = words(typed)
        if len(said) == 1:  # Canvas writes "lopezana"
            run_on = self._by_letters.get(_letters(said), ())
            found = {n for n, own in run_on if len(own) > 1 and all(w in said[0] for w in own)}
        else:
            found = self._whole.get(said, set()) if not _shortened(typed) else set()
        return self._of(found | self._logins.get(said, set()))

    def fitting(self, typed: str) -> list[Named]:
        """Everybody whom it may mean, with parts left out or shortened, but with none added."""
        said, short = words(typed), _shortened(typed)
        called = self.called(typed)
        if called and len(said) > 1:
            return called
        spelt = [word for word in said if word not in short] or said
        found = {
            number
            for number, own in min((self._by_word.get(word, set()) for word in spelt), key=len)
            if {*spelt} <= {*own} and all(_begins(part, own, spelt) for part in short)
        }
        return self._of(found | {pupil.id for pupil in called})

    def near(self, typed: str) -> list[Named]:
        """Those whom it fits, or else who share the most words with it."""
        if fitting := self.fitting(typed):
            return fitting
        shared = defaultdict[int, set[str]](set)
        for word in words(typed):
            for number, _ in self._by_word.get(word, ()) if _is_a_word(word) else ():
                shared[number].add(word)
        most = max(map(len, shared.values()), default=0)
        return self._of(number for number, common in shared.items() if len(common) == most)

    def likeliest(self, typed: str) -> Named | None:
        """A guess for the teacher to check: a misspelling, or a longer name than the class has."""
        said = words(typed)
        part = {n for word in said for n, own in self._by_word.get(word, ()) if {*own} <= {*said}}
        found = self.fitting(typed) or self._of(
            number for number in part if {*words(self.pupils[number].listed.name)} <= {*said}
        )
        if not found:
            spelt = {" ".join(own): numbers for own, numbers in self._whole.items()}
            close = get_close_matches(" ".join(said), spelt, 2, 0.8)
            found = self._of({number for name in close for number in spelt[name]})
        return found[0] if len(found) == 1 else None

    def _of(self, numbers: Iterable[int]) -> list[Named]:
        return [self.pupils[number] for number in sorted(numbers)]


def words(name: str) -> Words:
    """Sorted, so that the family name may come first."""
    return tuple(sorted(in_order(name)))


def in_order(name: str) -> Words:
    """Without case or accents. A name of symbols alone stays as it is."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(re.sub(r"[-_.,;:()]", " ", plain).split()) or (name,)


def untagged(name: str) -> str:
    return _TAG.sub("", name)


def is_whole(name: str) -> bool:
    """A first name alone, or with an initial, may be somebody else's next week."""
    return len(said := words(name)) > 1 and not _shortened(name) and all(map(_is_a_word, said))


def _is_a_word(word: str) -> bool:
    return not re.search(r"\d", word) and (len(word) > 1 or not word.isascii())


def _shortened(name: str) -> set[str]:
    """Initials, and words with a full stop after them."""
    dotted = {in_order(word)[-1] for word in name.split()[1:] if word.endswith(".")}
    return dotted | {word for word in words(name) if re.fullmatch("[a-zα-ωа-я]", word)}  # noqa: RUF001


def _begins(part: str, own: Words, spelt: Iterable[str]) -> bool:
    return part in own or any(word.startswith(part) for word in {*own}.difference(spelt))


def _letters(name: Words) -> str:
    return "".join(sorted("".join(name)))
