"""A pupil's tries, for a kernel that a class has started. The server alone writes its file."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from ..base.errors import PedroError
from ..learning.progress.log import Log, Try, row_of
from ..text import tr
from ..text.language import language

PATIENCE = 30  # seconds
FRESH_FOR = 1  # second, since one drawing reads the tries many times


class RemoteLog(Log):
    """The server knows whose these are, and which assignment each counts for."""

    def __init__(self, address: str) -> None:
        self._address = urlsplit(address)
        self._tries: list[Try] = []
        self._name, self._read_at = "", float("-inf")

    @property
    def marked_as(self) -> str:
        """The pupil's name, if the teacher has set this lesson."""
        self.history()
        return self._name

    def add(self, assignment_id: str, try_: Try) -> None:
        self._ask(add=row_of(try_))

    def tries(self, assignment_id: str) -> Sequence[Try]:
        return self.history()

    def history(self) -> Sequence[Try]:
        if time.monotonic() > self._read_at + FRESH_FOR:
            self._ask()
        return self._tries

    def reset(self, course_id: str = "") -> None:
        self._ask(reset=course_id)

    def _ask(self, **change: object) -> None:
        body = json.dumps({"lang": language(), **change}).encode()
        try:
            with closing(HTTPConnection(self._address.netloc, timeout=PATIENCE)) as server:
                server.request("POST", self._address.path, body)
                answer = json.loads(server.getresponse().read())
        except (OSError, HTTPException, ValueError) as error:
            raise PedroError(tr("Your teacher’s computer does not answer. Try again.")) from error
        if "refused" in answer:
            raise PedroError(answer["refused"])
        self._tries = [Try(*row) for row in answer["tries"]]
        self._name, self._read_at = answer["name"], time.monotonic()


def class_log() -> RemoteLog | None:
    """Its address holds a secret, which no browser is told."""
    return _at(address) if (address := os.environ.get("PEDRO_CLASS_LOG")) else None


_at = cache(RemoteLog)  # all of a kernel's widgets share one
