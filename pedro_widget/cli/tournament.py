"""`pedro tournament`: its files are checked before the first game, and written after the last."""

from pathlib import Path

from ..base.errors import PedroError, whole_number
from ..base.files import real_path
from ..game import records
from ..tournaments.interrupts import uninterrupted
from ..tournaments.results.projector import HTML_MARK
from ..tournaments.results.results import CSV_MARK, Results, check_beside_bots
from ..tournaments.tournament import Tournament


def play_and_save(
    tournament: Tournament, csv: Path | None, html: Path | None, game: int | None
) -> None:
    outputs = [("--csv", path, CSV_MARK) for path in _either(csv)]
    outputs += [("--html", path, HTML_MARK) for path in _either(html)]
    if game is not None:
        whole_number("--save-game", game, 0, len(tournament.schedule) - 1)
        outputs.append(("--save-game", _record(game), records.FORMAT.name.encode()))
    writers: dict[Path, str] = {}
    for option, path, mark in outputs:
        check_beside_bots(path, tournament.participants, mark)
        if (other := writers.setdefault(real_path(path), option)) != option:
            raise PedroError(f"{other} and {option} both write {path}. Choose another {other}.")
    results = tournament.play()
    with uninterrupted():
        try:
            written = _save(results, csv, html, game)
        finally:  # neither a full disk nor a closed pipe loses both
            print(results, flush=True)
        for path in written:
            print(f"Wrote {path}", flush=True)
    if results.interrupted:
        raise KeyboardInterrupt


def _save(results: Results, csv: Path | None, html: Path | None, game: int | None) -> list[Path]:
    written = []
    for path, save in ((csv, results.save_csv), (html, results.save_html)):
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
