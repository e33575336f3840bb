"""`pedro tournament`: its files are checked before the first game, and written after the last."""

import sys
from pathlib import Path

from ..base.errors import PedroError, whole_number
from ..base.files import check_output, read_with, real_path, write_atomically
from ..game import records
from ..inbox.gradebooks import Gradebook
from ..tournaments.interrupts import uninterrupted
from ..tournaments.results.projector import HTML_MARK
from ..tournaments.results.results import CSV_MARK, Results, check_beside_bots
from ..tournaments.tournament import Tournament
from ..tournaments.workers.confinement import protection


def play_and_save(
    tournament: Tournament,
    csv: Path | None,
    html: Path | None,
    game: int | None,
    gradebook: Path | None = None,
) -> None:
    if gradebook and not csv:
        raise PedroError("--gradebook needs --csv FILE, where it is written with the scores in it.")
    book = read_with(Gradebook, gradebook) if gradebook else None
    outputs = [("--csv", path, CSV_MARK) for path in _either(csv)]
    outputs += [("--html", path, HTML_MARK) for path in _either(html)]
    if game is not None:
        whole_number("--save-game", game, 0, len(tournament.schedule) - 1)
        outputs.append(("--save-game", _record(game), records.FORMAT.name.encode()))
    writers: dict[Path, str] = {}
    for option, path, mark in outputs:
        check_output(path, filter(None, [gradebook]))
        check_beside_bots(path, tournament.participants, mark)
        if (other := writers.setdefault(real_path(path), option)) != option:
            raise PedroError(f"{other} and {option} both write {path}. Choose another {other}.")
    results = tournament.play()
    with uninterrupted():
        try:
            written = _save(results, csv, html, game, book)
        finally:  # neither a full disk nor a closed pipe loses both
            print(results, protection(), sep="\n\n", flush=True)
        for path in written:
            print(f"Wrote {path}", flush=True)
    if results.interrupted:
        raise KeyboardInterrupt


def _save(
    results: Results, csv: Path | None, html: Path | None, game: int | None, book: Gradebook | None
) -> list[Path]:
    def save_gradebook(path: Path) -> None:
        assert book
        filled = results.fill_in(book)
        write_atomically(path, filled.data)
        print(*filled.report, sep="\n", file=sys.stderr)

    written = []
    for path, save in (
        (csv, save_gradebook if book else results.save_csv),
        (html, results.save_html),
    ):
        if path and len(results):
            written.append(_partial(path) if results.interrupted else path)
            save(written[-1])
    if game is not None and game < len(results):
        written.append(_record(game))
        results.game(game).save(written[-1])
    return written


def _either(path: Path | None) -> list[Path]:
    return [path, _partial(path)] if path else []


def _partial(path: Path) -> Path:
    return path.parent / f"{path.stem}.partial{path.suffix}"


def _record(game: int) -> Path:
    return Path(f"game-{game}.json")
