"""`pedro replay`: reading and filming a record, with a bar for a long one."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..base.files import check_output, read_text, write_atomically
from ..base.progress_bar import ProgressBar
from ..game import Game, records

BAR_AFTER = 0.5  # seconds

T = TypeVar("T")


def load(file: Path) -> Game:
    return records.replay(records.loads(read_text(file)), Game, partial(_bar, "Reading", "moves"))


def write_gif(file: Path, gif: Path) -> None:
    check_output(gif, [file])
    count, pieces = load(file).film()
    write_atomically(gif, b"".join(_bar("Filming", "frames", pieces, count)))


def _bar(job: str, unit: str, things: Iterable[T], count: int | None = None) -> Iterable[T]:
    return ProgressBar(things, job, count, leave=False, unit=f" {unit}", delay=BAR_AFTER)
