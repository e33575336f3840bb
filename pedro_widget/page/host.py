"""All that a session knows of where it runs, and of whom it serves."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from ..art.timeline import Timeline
from ..base.storage import Storage
from ..learning.progress.log import Log
from .page import Action, Page
from .people import People
from .waiting import Runner, inline


class Host(NamedTuple):
    storage: Storage  # the device's
    people: People  # who share the device
    start_again: Callable[[str], object]  # greets a link as if the page had just been loaded
    address: Callable[[], str]  # of the page, without its query; "" where no link can lead
    visit: Callable[[str], object]  # notes the link that a reload comes back to
    leave_for: Callable[[str], object]  # loads a link as a new page, which another host serves
    download: Callable[[str, bytes], object]
    later: Callable[[float, Action], Action]  # runs an action after seconds; returns its cancel
    show: Callable[[Page], object]
    play: Callable[[Timeline], object]
    runner: Runner = inline  # of slow work
    today: Callable[[], date] = date.today  # by the player's calendar, where that is known
    notebooks: bool = False  # it answers `?notebook=`, as a new page
    languages: Callable[[], Mapping[str, str]] = dict  # each named in itself, by its code
    choose_language: Callable[[str], object] = lambda _: None


class Account(NamedTuple):
    """Whose session it is. Until a site says otherwise, that is whoever has the tab."""

    storage: Storage
    visit: Callable[[str], object] = lambda _: None  # under a cell, the address is not ours
    who: str = ""  # tells a server's pupils and friends apart
    log: Log | None = None  # of tries, where that is not in the storage
