"""Bots that people wrote: checking one, and tournaments that survive them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .env import PedroEnv


def parallel_env(players: int = 2, **options: Any) -> "PedroEnv":
    """A PettingZoo `ParallelEnv`. Options: `rules`, `board`, `turn_limit` and `render_mode`."""
    from .env import PedroEnv  # PettingZoo is an optional extra

    return PedroEnv(players, **options)
