"""Whose files are which: by a platform's names, else by folders, else by the files' own names."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..base.errors import PedroError
from .listing import Item
from .senders import Sender, sender_of

CODE = (".py", ".ipynb")
# Among loose files on the disk, these are somebody's work. Any other is a bot's data, or notes.
_WORK = re.compile(r"\.(ipynb|py)\.\w+$|\.(ipynb|docx?|odt|pages|pdf|pptx?|rtf|rar|7z|zip)$", re.I)
_LIKE_A_BOT = re.compile(rb"\bmy_bot\b|def bot\b|\brng\b|\.hand\b")


class Pile(NamedTuple):
    """One pupil's files, by the paths that the pupil gave them."""

    name: str
    number: int | None
    items: list[Item]
    loose: bool = False  # they lie among the others', and may share modules and data with them
    borrowed: Sequence[Item] = ()  # loose files that this pupil's code uses, such as the teacher's


def by_pupil(listed: Sequence[Item]) -> tuple[list[Pile], list[Item]]:
    """The piles, and all that the loose ones may use."""
    items, numbered = _unwrapped(listed), dict[tuple[str, int], list[Item]]()
    named = senders(items)
    for item, sender in named.items():
        own = item._replace(parts=tuple(sender.file.split("/")), saved=sender.upload or item.saved)
        numbered.setdefault((sender.name, int(sender.number)), []).append(own)
    # The folders that lead to a platform's files are nobody's.
    rest = [item for item in items if item not in named and (item.parts[-1] or not named)]
    piles, common = _unnumbered(rest)
    piles = [Pile(*pupil, numbered[pupil]) for pupil in sorted(numbered)] + piles
    lendable = [item for item in common if not is_like_a_bot(item)]
    piles = [pile if pile.loose else _borrowing(pile, lendable) for pile in piles]
    lent = {item for pile in piles for item in pile.borrowed if not _WORK.search(item.name)}
    return [pile for pile in piles if not (pile.loose and lent.issuperset(pile.items))], common


def senders(items: Sequence[Item]) -> dict[Item, Sender]:
    """Anybody may call a file team_1_2_bot.py, so Canvas's names count only as a whole download."""
    found = {item: sender for item in items if (sender := sender_of(item.name))}
    canvas = [sender for sender in found.values() if sender.platform == "Canvas"]
    others = [item for item in items if item.suffix in CODE and item not in found]
    one_name_each = len({one[:2] for one in canvas}) == len({one.number for one in canvas})
    if one_name_each and len(canvas) > len(others):
        return found
    return {item: sender for item, sender in found.items() if sender.platform != "Canvas"}


def is_work(item: Item) -> bool:
    return bool(_WORK.search(item.name)) or is_like_a_bot(item) or is_a_hand_in(item)


def is_a_hand_in(item: Item) -> bool:
    """The file that a lesson's Hand in saves."""
    with suppress(PedroError):
        return item.suffix == ".txt" and bool(re.search(rb"\bPEDRO-\d+-", item.read()))
    return False


def is_like_a_bot(item: Item) -> bool:
    return bool(_LIKE_A_BOT.search(code_of([item])))


def code_of(items: Iterable[Item]) -> bytes:
    """Enough for a search. Without its zeros, UTF-16 reads as any other text."""
    texts = []
    for item in items:
        if item.suffix in CODE:
            with suppress(PedroError):  # it is told when the pupil's files are laid out
                texts.append(item.read().replace(b"\0", b""))
    return b"\n".join(texts)


def imports_in(code: bytes) -> set[str]:
    lines = re.findall(r"\b(?:import|from) +([\w., ]+)", code.decode(errors="replace"))
    return {name for line in lines for name in re.findall(r"\w+", line)}


def used_by(code: bytes) -> Callable[[str], bool]:
    """Whether it holds a file's whole name, or imports that module."""
    modules = {f"{name}.py" for name in imports_in(code)}
    return lambda name: name in modules or _is_in(code, name)


def _unwrapped(items: Sequence[Item]) -> Sequence[Item]:
    """Zipping a folder puts that folder round everybody's work."""
    inside = [item for item in items if len(item.parts) > 1]
    loose = [item for item in items if len(item.parts) == 1 and item.name]
    if (
        len({item.parts[0] for item in inside}) != 1
        or sender_of(inside[0].parts[0])
        or any(map(is_like_a_bot, loose))
        or sum(map(is_work, inside)) < 2
    ):
        return items
    return _unwrapped([*loose, *map(_lifted, inside)])


def _unnumbered(items: Sequence[Item]) -> tuple[list[Pile], list[Item]]:
    common = [item for item in items if len(item.parts) == 1 and item.name]
    code, folders = code_of(common), dict[str, list[Item]]()
    for item in items:
        if len(item.parts) > 1 and not item.parts[0].startswith("__"):
            folders.setdefault(item.parts[0], []).append(item)

    piles: dict[str, Pile] = {}
    for folder, own in sorted(folders.items()):
        if _is_in(code, folder) and not any(map(is_work, own)):
            common += own
        else:
            name = re.sub(r"(?i)\.zip$", "", folder)
            piles.setdefault(name, Pile(name, None, [])).items.extend(map(_lifted, own))

    loose = sorted((item for item in common if len(item.parts) == 1), key=lambda item: item.name)
    scripts = [
        Pile(item.stem, None, [item], loose=True)
        for item in loose
        if item.suffix == ".py" and not item.name.startswith("__")
    ]
    piles_by_name = {pile.name: pile for pile in scripts} | piles
    for item in loose:
        may_be_work = item.suffix != ".py" and (is_work(item) or not item.path)
        if item.suffix == ".ipynb" or (may_be_work and not _is_in(code, item.name)):
            if (name := item.stem) not in piles_by_name:
                piles[name] = piles_by_name[name] = Pile(name, None, [], loose=True)
            piles_by_name[name].items.append(item)
    return [*scripts, *piles.values()], common


def _borrowing(pile: Pile, lendable: Sequence[Item]) -> Pile:
    uses = used_by(code_of(pile.items) if lendable else b"")
    return pile._replace(borrowed=[item for item in lendable if uses(item.name)])


def _is_in(code: bytes, name: str) -> bool:
    return bool(re.search(rb"(?<![\w-])%s(?![\w-])" % re.escape(name.encode()), code))


def _lifted(item: Item) -> Item:
    return item._replace(parts=item.parts[1:])
