"""`pedro tournament`: its files are checked before the first game, and written after the last."""

from pathlib import Path

from ..arena.interrupts import uninterrupted
from ..arena.outputs import check_beside_bots
from ..arena.results import CSV_MARK, Results
from ..arena.tournament import Tournament
from ..engine.errors import PedroError, whole_number
from ..game import records
from ..game.files import real_path


def play_and_save(tournament: Tournament, csv: Path | None, game: int | None) -> None:
    files = tournament.roll.files
    if csv:
        check_beside_bots(csv, files, CSV_MARK)
        check_beside_bots(_partial(csv), files, CSV_MARK)
    if game is not None:
        whole_number("--save-game", game, 0, len(tournament.schedule) - 1)
        check_beside_bots(_record(game), files, records.FORMAT.encode())
        if csv and real_path(csv) == real_path(_record(game)):
            raise PedroError(f"--csv and --save-game both write {csv}. Choose another --csv.")
    results = tournament.play()
    with uninterrupted():
        try:
            written = _save(results, csv, game)
        finally:  # neither a full disk nor a closed pipe loses both
            print(results, flush=True)
        for path in written:
            print(f"Wrote {path}", flush=True)
    if results.interrupted:
        raise KeyboardInterrupt


def _save(results: Results, csv: Path | None, game: int | None) -> list[Path]:
    written = []
    if csv and len(results):
        written.append(_partial(csv) if results.interrupted else csv)
        results.save_csv(written[-1])
    if game is not None and game < len(results):
        written.append(_record(game))
        results.game(game).save(written[-1])
    return written


def _partial(csv: Path) -> Path:
    return csv.with_name(f"{csv.stem}.partial{csv.suffix}")


def _record(game: int) -> Path:
    return Path(f"game-{game}.json")
