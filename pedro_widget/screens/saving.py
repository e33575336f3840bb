"""All of a learner's progress as one file. Loading it adds to what is there."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from hashlib import sha256
from typing import NamedTuple

import htpy as h

from ..base.documents import Document, Format
from ..base.errors import PedroError
from ..base.files import decode
from ..base.storage import Storage
from ..game import profile
from ..learning.progress import feats, totals
from ..learning.progress.progress import TRY, Progress, read_try
from ..page.page import Page, actions
from ..page.session import Session
from ..text import Message, tr
from .learn.course_map import LAST_LEVEL
from .maker.folder import PREFIX as DRAFT
from .who import become, name_of

FORMAT = Format("pedro-save", 1)
_GAME = "game:"
# A list of what goes in, since a browser also holds keys to classes and friends' tables.
_KINDS = (TRY, "work:", _GAME, DRAFT)
_SINGLE = (feats.KEY, profile.KEY, LAST_LEVEL, "speed", "odds", "sound", "zoom")


class SaveFile(NamedTuple):
    texts: Mapping[str, str]
    feats: feats.Feats


def file_buttons(ui: Page, session: Session, *, loads: bool = True) -> h.Node:
    return [
        ui.button("save-progress", tr("Save my progress"), partial(_save, session)),
        loads and ui.file_button("load-progress", tr("Load progress"), partial(_offer, session)),
    ]


def _save(session: Session) -> None:
    storage, saved = session.storage, Storage()
    for kind in _KINDS:
        for key, text in storage.texts_from(kind).items():
            saved.write(key, text)
    for key in _SINGLE:
        saved.write(key, storage.read(key))
    log = Progress(saved)  # for the tries that are kept elsewhere: in old totals, or by a class
    known = {one.id for one in log.history()}
    for one in session.log.history():
        if one.id not in known:
            log.add("", one)
    words = re.findall(r"\w+", profile.read_profile(storage).name)
    name = "-".join(["pedro", *words, str(session.host.today())])
    session.host.download(f"{name}.json", FORMAT.dumps(texts=saved.texts_from("")).encode())


def _offer(session: Session, _name: str, data: bytes) -> None:
    """Two people's progress cannot be separated again, so ask whose it is."""
    saved, people = FORMAT.read(decode(data), _saved), session.host.people

    def as_somebody_new() -> None:
        become(session, None)
        _load(session, saved)

    def draw(ui: Page) -> h.Node:
        label = tr("Add it to {name}", name=name_of(people, people.me))
        return actions(
            ui.button("mine", label, partial(_load, session, saved), "primary"),
            ui.button("somebody-new", tr("Somebody new"), as_somebody_new),
        )

    if session.storage is people.own and any(map(people.own.keys_from, (*_KINDS, totals.KEY))):
        session.open(Message("Whose progress is this?"), draw)
    else:
        _load(session, saved)


def _load(session: Session, saved: SaveFile) -> None:
    storage = session.storage
    trouble = feats.change_feats(storage, saved.feats.joined)
    for key, text in [*_news(storage, saved.texts)]:
        storage.write(key, text)
    session.close()
    if storage is session.host.people.own:
        session.site.follow("")
    session.notice = trouble or tr("The progress is loaded. Nothing that was here is lost.")


def _saved(document: Document) -> SaveFile:
    texts = {
        key: text
        for key, text in document["texts"].items()
        if key.startswith(_KINDS) or key in _SINGLE
    }
    "".join([*texts, *texts.values()]).encode()  # which trips on all that is not whole text
    kept = texts.pop(feats.KEY, "")
    return SaveFile(texts, feats.loads(kept) if kept else feats.Feats())


def _news(storage: Storage, texts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Where a game or a course of drafts differs, both are kept. Loading again adds nothing."""
    clashes = {key: text for key, text in texts.items() if storage.read(key) not in ("", text)}
    folders = {key.split(":")[1] for key in clashes if key.startswith(DRAFT)}
    for key, text in texts.items():
        if key.startswith(DRAFT) and (folder := key.split(":")[1]) in folders:
            whole = [
                texts[one] for one in sorted(texts) if f"{one}:".startswith(f"{DRAFT}{folder}:")
            ]
            key = key.replace(DRAFT + folder, f"{DRAFT}copy-{_mark(''.join(whole))}", 1)
        elif key.startswith(_GAME) and key in clashes:
            key = f"{key}&{_mark(text)}"
        if not (here := storage.read(key)) or (key.startswith(TRY) and _is_later(text, here)):
            yield key, text


def _is_later(theirs: str, ours: str) -> bool:
    """A try is noted again at each hint and move, until it is decided."""
    try:
        new, old = map(read_try, (theirs, ours))
    except PedroError:  # ours is then set aside when it is next opened, with a message
        return False
    if old.right is not None:
        return False
    return new.right is not None or (new.hints, new.seconds) > (old.hints, old.seconds)


def _mark(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]
