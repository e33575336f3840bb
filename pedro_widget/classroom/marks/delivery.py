"""All that a teacher gives at once, read as hand-ins, each with what says whose it may be."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...base.errors import PedroError
from ...base.slow import spend
from ...game.names import MAX_NAME, is_visible
from ...inbox import listing
from ...inbox.listing import CLASS, PUPIL, Item, Unpacking, refused, too_big, too_many
from ...inbox.rosters import CANVAS_ID, PARTICIPANT
from ...inbox.senders import name_in, sender_of
from ...learning.assignments.hand_in import HandIn, read_codes
from ...learning.assignments.received import read_hand_ins, without_tags
from ...text import tr
from ..people.names import words

Given = Path | tuple[str, bytes]  # a file or a folder, or else a file's path and its bytes

AT_ONCE = CLASS._replace(size=500_000_000)  # a notebook saved with its widgets has 0.7 MB of them
_BYTES_A_MOVE = 2_000


class Postmark(NamedTuple):
    """Where a hand-in came from."""

    source: str  # its file, as the teacher would look for it
    names: tuple[str, ...]  # what may be its pupil's name, the likeliest first
    kind: str = ""  # of the id that a platform gave its sender
    id: str = ""
    download: str = ""  # within one, each id is another person
    anonymous: bool = False  # the platform gave no name

    @property
    def name(self) -> str:
        return self.names[0] if self.names else _tidy(self.source.rpartition("/")[2]) or "?"


class Delivery(NamedTuple):
    sent: list[tuple[Postmark, HandIn]]
    refused: list[str]  # a sentence for each, which names its file


def read_files(given: Sequence[Given]) -> Delivery:
    """One bad file does not stop the rest. It changes nothing, so it can go through `slowly`."""
    spend(sum(len(one[1]) for one in given if not isinstance(one, Path)) // _BYTES_A_MOVE)
    zips = Unpacking(AT_ONCE, AT_ONCE)
    items = [inner for item in _listed(given) for inner in zips.opened(item) if inner.parts[-1]]
    found, problems, no_work = list[tuple[Item, HandIn]](), list[str](), list[Item]()
    for number, item in enumerate(items):
        spend(1 + item.size // _BYTES_A_MOVE, number / len(items))
        try:
            data = refused(too_big(PUPIL)) if item.size > PUPIL.size else item.read()
        except PedroError as error:
            problems.append(f"{item.name[-200:]} {error}")
            continue
        read = read_hand_ins(item.suffix, data)
        found += [(item, one) for one in read if isinstance(one, HandIn)]
        problems += [_named(item, one) for one in read if isinstance(one, PedroError)]
        no_work += [] if read else [item]
    marks = _postmarks(found)
    # A picture or a comment beside a pupil's work is no trouble.
    served = {mark.id for mark in marks if mark.id}
    neither = tr("It is neither a hand-in file (.txt) nor a saved notebook (.ipynb).")
    for item in no_work:
        if not (sender := sender_of(item.name)) or sender.number not in served:
            problems.append(_named(item, neither))
    if not items:
        problems.append(tr("There are no files in it."))
    return Delivery(_agreed([*zip(marks, (one for _, one in found), strict=True)]), problems)


def read_pasted(text: str) -> Delivery:
    if not (codes := read_codes(without_tags(text))):
        raise PedroError(tr("There is no code in that. One begins PEDRO, and ends with END."))
    sent = [
        (Postmark(tr("the code of {name}", name=one.pupil), (_tidy(one.pupil),)), one)
        for one in codes
        if isinstance(one, HandIn)
    ]
    return Delivery(sent, [str(one) for one in codes if isinstance(one, PedroError)])


def _listed(given: Iterable[Given]) -> Iterator[Item]:
    for one in given:
        if not isinstance(one, Path):
            if not any(map(listing.is_junk, (item := listing.in_memory(*one)).parts)):
                yield item
        elif not one.is_dir():
            yield listing.on_disk(one)._replace(parts=listing.in_memory(str(one), b"").parts[-2:])
        else:
            inner = [*islice(listing.in_folder(one.resolve()), CLASS.files + 1)]
            if len(inner) > CLASS.files:
                raise PedroError(f"{one} {too_many(CLASS)}")
            yield from inner


def _named(item: Item, problem: object) -> str:
    return tr("{file}: {problem}", file=item.name[-200:], problem=problem)


def _postmarks(found: Sequence[tuple[Item, HandIn]]) -> list[Postmark]:
    """A platform's name comes first, then a folder that is one pupil's, then the work's own."""
    paths = [
        (*(re.sub(r"(?i)\.zip$", "", folder) for folder in item.parts[:-1]), one.pupil or item.stem)
        for item, one in found
    ]
    shared, doubtful = _common_folders(paths, [one for _, one in found])
    marks = []
    for (item, one), path in zip(found, paths, strict=True):
        own, source = one.pupil or name_in(path[-1]), item.name[-200:]
        if not (sender := sender_of(item.name)):
            folders = [path[:n] for n in range(1, len(path)) if path[:n] not in shared]
            first = [name_in(folder[-1]) for folder in folders if folder not in doubtful]
            first.sort(key=lambda name: " " not in name)  # "Ana López" is likelier than "7b"
            last = [name_in(folder[-1]) for folder in reversed(folders) if folder in doubtful]
            marks.append(Postmark(source, _names(*first, own, *last)))
            continue
        own = one.pupil or name_in(listing.in_memory(sender.file, b"").stem)
        name = f"{sender.name.rstrip('0123456789 ')} {sender.number}"
        mark = Postmark(source, _names(name if sender.is_anonymous else sender.name, own))
        # Canvas writes names small, so Ana_2026_10_work.ipynb has a date and no id.
        if sender.platform == "Moodle" or sender.name == sender.name.lower():
            kind = PARTICIPANT if sender.platform == "Moodle" else CANVAS_ID
            mark = Postmark(*mark[:2], kind, sender.number, sender.download, sender.is_anonymous)
        marks.append(mark)
    return marks


Folder = tuple[str, ...]


def _common_folders(
    paths: Sequence[Folder], hand_ins: Sequence[HandIn]
) -> tuple[set[Folder], set[Folder]]:
    """The folders that hold several people's work, such as a class's, and those that may."""
    askers = defaultdict[tuple[Folder, Hashable], set[str]](set)
    inside, places = defaultdict[Folder, set[str]](set), defaultdict[str, set[Folder]](set)
    for path, one in zip(paths, hand_ins, strict=True):
        asked = {one.assignment} if one.assignment else {t.question for t in one.tries}
        headings, questions, texts = one.outline
        for depth in range(1, len(path)):
            if name := name_in(path[depth]).casefold():
                inside[path[:depth]].add(name)
                places[name].add(path[:depth])
                heading = _unsigned("".join(headings[:1]), name)
                for question in (*asked, *questions):
                    # A teacher's notebooks may share their exercises' names.
                    task = (question, heading, texts[question]) if question in texts else question
                    askers[path[:depth], task].add(name)
    held = Counter(path[:depth] for path in paths for depth in range(1, len(path)))
    return {folder for (folder, _), names in askers.items() if len(names) > 1}, {
        folder
        for folder, count in held.items()
        if count == len(paths) or sum(len(places[name]) == 1 for name in inside[folder]) > 1
    }


def _agreed(sent: Sequence[tuple[Postmark, HandIn]]) -> list[tuple[Postmark, HandIn]]:
    """A heading or an exercise that one pupil added to the notebook is not the teacher's."""
    outlines = [
        one.outline._replace(headings=tuple(_unsigned(h, mark.name) for h in one.outline.headings))
        for mark, one in sent
    ]
    headed = Counter(heading for one in outlines for heading in {*one.headings})
    outlines = [
        one._replace(headings=tuple(sorted(one.headings, key=lambda heading: -headed[heading])))
        for one in outlines
    ]
    asked = Counter((one.headings[:1], name) for one in outlines for name in one.questions)
    agreed = []
    for (mark, hand_in), one in zip(sent, outlines, strict=True):
        counts = {name: asked[one.headings[:1], name] for name in one.questions}
        most = max(counts.values(), default=0)
        questions = tuple(name for name, count in counts.items() if 2 * count >= most)
        agreed.append((mark, hand_in._replace(outline=one._replace(questions=questions))))
    return agreed


def _unsigned(heading: str, name: str) -> str:
    """Without the pupil's name after it, as in "Fractions: Ana"."""
    parts = re.fullmatch(r"(.*\w)\s*(?: [-–] |[:(,])(.*)", heading[:200])
    return _tidy(parts[1] if parts and {*words(parts[2])} <= {*words(name)} else heading, 200)


def _names(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(is_visible, map(_tidy, names))))


def _tidy(name: str, longest: int = MAX_NAME) -> str:
    printable = "".join(letter for letter in name if letter.isprintable() or letter == "\u200d")
    return " ".join(printable.split())[:longest].strip()
