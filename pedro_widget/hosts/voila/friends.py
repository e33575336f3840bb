"""`pedro`: the page, with tables for friends behind it."""

import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from platformdirs import user_data_path

from ...base.errors import PedroError
from ...classroom.caretaker import caretaker
from ...classroom.parties import FriendsFile
from ...classroom.people.presence import Presence
from ..address import Address, network_urls
from .app import PageServer, Welcome, plain_welcome, serve
from .limits import Limits


def serve_page(page: Path, address: Address, limits: Limits, *, open_browser: bool) -> None:
    usual = user_data_path("pedro-widget", appauthor=False) / "friends.sqlite"
    file = Path(os.environ.get("PEDRO_FRIENDS") or usual).resolve()
    asleep: frozenset[int] = frozenset()

    class Server(PageServer):
        def tend(self) -> None:
            """A kernel outlives its sleeping phone, so only the server can tell."""
            nonlocal asleep
            super().tend()
            asleep = frozenset(map(self.kernels.process, self.pool.unheard))

    def welcome(bound: Address) -> Welcome:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            db = held.enter_context(closing(FriendsFile(file, prepare=True)))
            Presence(db).forget_all()  # since a reboot, those numbers may be other processes'
        except (OSError, PedroError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.__cause__
            print(
                f"Play with friends is off, since {file} cannot be used: "
                f"{cause or 'it is damaged, or not from this release'}. "
                "Move it away, or set PEDRO_FRIENDS to another file.",
                file=sys.stderr,
                flush=True,
            )
        else:
            held.enter_context(caretaker(file, lambda: asleep))
            # For the kernels.
            os.environ.update(PEDRO_FRIENDS=str(file), PEDRO_FRIENDS_URL=network_urls(bound)[0])
        return plain_welcome(bound)

    with ExitStack() as held:
        serve(page, address, limits, open_browser=open_browser, welcome=welcome, kind=Server)
