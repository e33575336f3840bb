"""People who share a browser. Each has a view of its keys, and the first has the bare ones."""

import re
import secrets
import time
from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from ..base.documents import Document, Format, read_stored
from ..base.storage import Storage

FORMAT = Format("pedro-person", 1)
FIRST = "0"  # who needs no entry while alone, and owns whatever was stored before there were others
_ENTRY, _OTHERS = "person:", "@"  # begin the keys


class Person(NamedTuple):
    id: str
    login: str = ""  # on a JupyterHub, where all users' pages share the browser's storage
    chosen: float = 0  # when they last were

    @property
    def prefix(self) -> str:
        return "" if self.id == FIRST else f"{_OTHERS}{self.id}:"


class OwnStorage(Storage):
    def __init__(self, whole: Storage, owner: Callable[[], Person]) -> None:
        self._whole, self._owner = whole, owner

    def read(self, key: str) -> str:
        return self._whole.read(self._placed(key))

    def write(self, key: str, text: str) -> None:
        self._whole.write(self._placed(key), text)

    def replace(self, key: str, text: str, spare: str) -> None:
        self._whole.replace(self._placed(key), text, self._placed(spare))

    def keys(self) -> list[str]:
        prefix = self._placed("")
        own = (key.removeprefix(prefix) for key in self._whole.keys_from(prefix))
        return [key for key in own if not key.startswith((_ENTRY, _OTHERS))]

    def _placed(self, key: str) -> str:
        return self._owner().prefix + key


class People:
    def __init__(self, device: Storage, request: Callable[[dict[str, Any]], object]) -> None:
        """`request` goes to the browser's tab."""
        self._device, self._request = device, request
        self.me, self._said = Person(FIRST), False
        self.own = self.view(device)

    def view(self, storage: Storage) -> Storage:
        """Of whoever has this tab."""
        return OwnStorage(storage, lambda: self.me)

    def storage_of(self, person: Person) -> Storage:
        return OwnStorage(self._device, lambda: person)

    def arrive(self, address: str, remembered: object) -> None:
        """Until somebody says otherwise, it is whoever was chosen last."""
        hub = re.search(r"/user/([^/]+)/", urlsplit(address).path)
        login, known = unquote(hub[1]) if hub else "", self._entries()
        if own := [one for one in known if one.login == login]:
            said = [one for one in own if one.id == remembered]
            self.me, self._said = max(said or own, key=lambda one: one.chosen), bool(said)
        elif known:  # every widget of a page must come to the same id
            self._enter(Person(sha256(login.encode(errors="replace")).hexdigest()[:8], login))
        elif login:
            self._enter(Person(FIRST, login))

    def all(self) -> list[Person]:
        """Those of this login."""
        return [one for one in self._entries() if one.login == self.me.login] or [self.me]

    @property
    def in_doubt(self) -> bool:
        return not self._said and len(self.all()) > 1

    def choose(self, person: Person | None) -> None:
        """None is somebody new."""
        if not self._entries():
            self._enter(self.me)
        person = person or Person(secrets.token_hex(4), self.me.login)
        self._enter(person._replace(chosen=time.time()))
        self._said = True
        self._request({"person": person.id})  # for a reload

    @property
    def can_leave(self) -> bool:
        """Not the first person, whose keys lie among the device's own, nor the last."""
        return self.me.id != FIRST and len(self.all()) > 1

    def forget_me(self) -> None:
        for key in (*self._device.keys_from(self.me.prefix), _ENTRY + self.me.id):
            self._device.write(key, "")
        self._request({"drop": self.me.prefix})
        self.me, self._said = self.all()[0], False

    def _enter(self, person: Person) -> None:
        self.me = person
        self._device.write(_ENTRY + person.id, FORMAT.dumps(**person._asdict()))

    def _entries(self) -> list[Person]:
        """One that cannot be read still leads to its keys."""
        return [
            read_stored(self._device, key, _read) or Person(key.removeprefix(_ENTRY), self.me.login)
            for key in sorted(self._device.keys_from(_ENTRY))
        ]


def _read(text: str) -> Person:
    def build(document: Document) -> Person:
        return Person(str(document["id"]), str(document["login"]), float(document["chosen"]))

    return FORMAT.read(text, build)
