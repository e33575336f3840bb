"""The game as a PettingZoo `ParallelEnv`."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from ..base.errors import PedroError, quoted, whole_number
from ..engine import DECK, Board, Card, Rules
from ..game import Game
from ..game.narration import describe

try:
    from gymnasium import spaces
    from pettingzoo import ParallelEnv
except ImportError as error:
    raise ImportError(
        'This needs PettingZoo. In your clone of pedro-widget, run: pip install ".[pettingzoo]"'
    ) from error

WAIT = 0  # actions 1 to 12 are the cards in deck order, and the rest the board's piranhas
Observations = dict[str, dict[str, Any]]
ByAgent = dict[str, Any]


class PedroEnv(ParallelEnv):  # type: ignore[misc]
    """A step is a choice of cards by everybody who owes one, or the taking of a piranha.

    So a duel's turn takes two steps. Whoever has nothing to do can only wait. A masked action
    is replaced by the first legal one, and reported as `illegal` in the infos.
    """

    metadata: ClassVar = {"name": "piranha_pedro_v0", "render_modes": ["ansi"]}

    def __init__(
        self,
        players: int,
        rules: Rules | str,
        board: Board | str,
        turn_limit: int,
        render_mode: str | None,
    ) -> None:
        self.game = Game(players, rules=rules, board=board)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self._turn_limit = whole_number("turn_limit", turn_limit, 1, 100_000)
        self._rng = np.random.default_rng()
        self._piranhas = self.game.state.board.piranhas
        self._chosen: list[list[Card]] = [[] for _ in range(players)]
        self._turns = 0
        actions = 1 + len(DECK) + len(self._piranhas)
        seen = spaces.Box(0, 1, self._observe(0)["observation"].shape, np.float32)
        mask = spaces.Box(0, 1, (actions,), np.int8)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict({"observation": seen, "action_mask": mask})
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: object = None
    ) -> tuple[Observations, ByAgent]:
        """The seed decides who starts with the sombrero."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        state = self.game.state
        sombrero = int(self._rng.integers(state.players))
        self.game = Game(state.players, rules=state.rules, board=state.board, sombrero=sombrero)
        self.agents, self._turns = list(self.possible_agents), 0
        self._chosen = [[] for _ in self.agents]
        return self._observations(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[Observations, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self.agents:
            raise PedroError("No game is running. Call reset() first.")
        taken, infos = [], {}
        for seat, agent in enumerate(self.agents):
            action, legal = actions.get(agent, WAIT), self._legal(seat)
            if action not in range(self.action_spaces[agent].n):
                raise PedroError(f"{quoted(action)} is not in the action space of {agent}.")
            # PettingZoo's own tests ignore the mask, so a masked action cannot be refused.
            taken.append(int(action) if action in legal else legal[0])
            infos[agent] = {"illegal": action not in legal}
        self._apply(taken)
        agents, state = self.agents, self.game.state
        over = state.loser is not None
        cut_off = not over and state.faller is None and self._turns >= self._turn_limit
        rewards = {
            agent: 0.0 if not over else -1.0 if seat == state.loser else 1 / (state.players - 1)
            for seat, agent in enumerate(agents)
        }
        observations = self._observations()
        self.agents = [] if over or cut_off else agents
        ended, truncated = dict.fromkeys(agents, over), dict.fromkeys(agents, cut_off)
        return observations, rewards, ended, truncated, infos

    def render(self) -> str:
        return describe(self.game.state, self.possible_agents)

    def _apply(self, actions: list[int]) -> None:
        state = self.game.state
        if state.faller is not None:
            self.game.take(self._piranhas[actions[state.faller] - 1 - len(DECK)])
            return
        for cards, action in zip(self._chosen, actions, strict=True):
            cards += [] if action == WAIT else [DECK[action - 1]]
        if sum(map(len, self._chosen)) == len(state.order):
            self.game.play([self._chosen[seat].pop(0) for seat in state.order])
            self._turns += 1

    def _legal(self, seat: int) -> list[int]:
        state, chosen = self.game.state, self._chosen[seat]
        if state.faller == seat:
            return [1 + len(DECK) + self._piranhas.index(square) for square in state.piranhas]
        idle = state.faller is not None or state.loser is not None
        if idle or len(chosen) == state.order.count(seat):
            return [WAIT]
        return [1 + DECK.index(card) for card in state.view(seat, chosen).hand]

    def _observations(self) -> Observations:
        return {agent: self._observe(seat) for seat, agent in enumerate(self.agents)}

    def _observe(self, seat: int) -> dict[str, Any]:
        state = self.game.state
        planes = np.zeros((3, state.board.height, state.board.width))
        for plane, squares in zip(planes, ([state.pedro], state.dry, state.piranhas), strict=True):
            for square in squares:
                plane[square.y, square.x] = 1
        parts: list[Any] = [planes.ravel(), [card in self._chosen[seat] for card in DECK]]
        for other in np.roll(range(state.players), -seat):
            parts += [
                [card in state.hands[other] for card in DECK],
                [min(state.stocks[other], 12) / 12, state.bites[other] / state.bites_to_lose],
                [other == state.sombrero, other == state.faller],
            ]
        mask = np.zeros(1 + len(DECK) + len(self._piranhas), np.int8)
        mask[self._legal(seat)] = 1
        return {"observation": np.concatenate(parts, dtype=np.float32), "action_mask": mask}
