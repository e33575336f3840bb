"""Bots that people wrote: checking one, and tournaments that survive them."""

from typing import TYPE_CHECKING

from ..engine import RIVER, Board, Rules

if TYPE_CHECKING:
    from .env import PedroEnv


def parallel_env(
    players: int = 2,
    *,
    rules: Rules | str = "standard",
    board: Board | str = RIVER,
    turn_limit: int = 200,
    render_mode: str | None = None,
) -> "PedroEnv":
    """A PettingZoo `ParallelEnv`."""
    from .env import PedroEnv  # PettingZoo is an optional extra

    return PedroEnv(players, rules, board, turn_limit, render_mode)
