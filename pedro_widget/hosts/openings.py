"""Where each command opens the one application, and who may come."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path

from platformdirs import user_data_path

from ..base.errors import PedroError
from ..classroom.backups import Backups
from ..classroom.courses import Courses
from ..classroom.parties import FriendsFile, Parties
from ..classroom.school import School
from ..classroom.store.database import Database, sole_server
from ..learning.courses.course import Course
from ..lessons.editions import START
from ..lessons.units import NOTEBOOK, shipped_lessons
from ..page.session import Session
from ..screens.entrance import Caller, Entrance
from ..screens.shared_table.friends_site import FriendsSite
from ..screens.shared_table.party_view import FRIENDS
from ..screens.who import asking_who
from ..text import tr_n
from .address import EVERYWHERE, Address, network_urls
from .exported import EXPORT_PATH
from .server import FEW_SOCKETS, GAME, OWN_GAME, Opening
from .socket.room import Greet, Room
from .voila.in_class import ClassLessons

FRIENDS_TABS = 300
MOST_TABS = 350 if FEW_SOCKETS else 2000  # Windows's event loop watches 512 sockets at most


@contextmanager
def alone(bound: Address) -> Iterator[Opening]:
    game = "?home" if "PEDRO_REPLAY" in os.environ else ""
    yield Opening(f"Piranha Pedro is at {bound.url} (Ctrl-C stops it)", bound.url, game=game)


@contextmanager
def with_friends(bound: Address) -> Iterator[Opening]:
    """`pedro`. A file of tables that cannot be used stops nothing else."""
    file = Path(os.environ.get("PEDRO_FRIENDS") or _data_file("friends.sqlite")).resolve()
    with alone(bound) as opening, ExitStack() as held:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            db = held.enter_context(closing(FriendsFile(file)))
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
            os.environ["PEDRO_HAS_FRIENDS"] = "1"  # for the kernels, whose Home leads there
            room = Room(db, for_friends(db, network_urls(bound)[0]), FRIENDS_TABS)
            opening = opening._replace(room=room, room_link=FRIENDS, tidy=Parties(db).expire)
        yield opening


@contextmanager
def at_the_lessons(bound: Address, own: Path | None = None) -> Iterator[Opening]:
    """`pedro lessons`."""
    os.environ["PEDRO_LESSONS"] = str(own or "")  # for the front page's kernel
    with with_friends(bound) as opening:
        text = f"The lessons are at {bound.url} (Ctrl-C stops them)"
        yield opening._replace(text=text, front=START, own=own, game=GAME)


@contextmanager
def for_pupils(
    pupils: int,
    file: Path | None,
    which: str | None,
    course: Course | None,
    bound: Address,
    *,
    desk_anywhere: bool = False,
    prints_desk: bool = True,
    export: Mapping[str, bytes] | None = None,
) -> Iterator[Opening]:
    """`pedro class`. `which` is a class to reopen, "" for a new one, or None for the last."""
    file = (file or _data_file("classes.sqlite")).resolve()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PedroError(f"Cannot make {file.parent}: {error.strerror}. Choose a --db.") from error
    with sole_server(file), closing(Database(file, _back_up_the_old)) as db:
        school, urls = School(db), network_urls(bound)
        school.backups.clear_drafts()
        if which:
            school.reopen(which)
        elif which is None:
            school.resume_or_start()
        else:
            school.start()
        if course:
            school.start_with(course)
        import_module("..bots.coach.hint", __package__)  # now, and not in the first turn
        desk = f"{bound.url}?teacher={school.desks.invite(anywhere=desk_anywhere)}"
        lines = [
            _today(school),
            notice(bound, urls, school.running().code, file),
            *([f"Pupils write code at {urls[0]}{EXPORT_PATH}?{NOTEBOOK}"] if export else []),
            tr_n("Ready for {n} pupil.", "Ready for {n} pupils.", pupils),
            "",
            f"Keep this from the pupils. It opens your desk, once: {desk}"
            if prints_desk
            else "Your desk opens in the browser. If it does not, start again with --no-browser.",
        ]
        room = Room(db, for_a_class(school, urls[0]), min(2 * pupils + 3, MOST_TABS))
        yield Opening(
            "\n".join(lines),
            desk,
            export=export,
            room=room,
            in_class=ClassLessons(school, bound.url),
            game=OWN_GAME,
            tidy=school.backups.tend,
        )
        school.backups.tend(last=True)


def _back_up_the_old(db: Database) -> None:
    Backups(db).make(replaced=True)


def for_friends(db: Database, network: str = "") -> Greet:
    """`network` is the address at which other devices find this server."""
    greet = asking_who(lambda session, query: FriendsSite(session, db, network).arrive(query))
    return lambda session, query, *_: greet(session, query)


def for_a_class(school: School, url: str) -> Greet:
    def greet(session: Session, query: str, caller: Caller | None = None) -> None:
        Entrance(session, school, shipped_lessons, url, caller or Caller()).arrive(query)

    return greet


def _data_file(name: str) -> Path:
    return user_data_path("pedro-widget", appauthor=False) / name


def _today(school: School) -> str:
    running = school.running()
    course = Courses(school.db, running.id).current()
    line = f'This is the class {running.title}, with the course "{course.title}".'
    return f"{line} For another class, choose it on your desk." if school.unsure else line


def notice(bound: Address, urls: list[str], code: str, file: Path) -> str:
    link = f"{urls[0]}?class={code}"
    if bound.ip.startswith("127.") or bound.ip in ("localhost", "::1"):
        reach = "It listens on this computer only."
    elif urls == [bound.url] and bound.ip in (EVERYWHERE, "::"):
        reach = "This computer is on no network. Join the pupils' Wi-Fi, then start this again."
    else:
        reach = "It listens on the local network: anybody on that network can open the page."
    others = [f"If that does not open, try {url}" for url in urls[1:]]
    if bound.moved:
        others.append(
            "The usual port is in use, so pupils who were here before must be let in again. "
            "To spare them that, stop the other program, such as `pedro`, and start this again."
        )
    return "\n".join(
        [
            f"Pupils open {link} (or {urls[0]} and type the code {code})",
            *others,
            "To show this to the class, with a QR code, press Projector on your desk.",
            f"{reach} The class is kept in {file}. Ctrl-C stops it.",
        ]
    )
