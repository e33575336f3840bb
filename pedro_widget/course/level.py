"""A level: a position, a goal and a few words."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from ..engine import PedroError, Rules, State
from ..engine.errors import quoted, unknown
from ..engine.rules import MAX_PLAYERS
from ..game.names import YOU
from ..game.players import Player, read_players
from ..game.position import read_position
from ..text import shown
from .goals import Goal, Reach, read_goals
from .questions import QUESTIONS, Question

COUNTERS = "stones sombrero bites pay"
WORDS = ("title", "text", "ask", "then", "hint", "moral")  # the arguments that a learner reads
MAX_TEXT = 2_000


@dataclass(frozen=True)
class Level:
    text: str  # a sentence or two
    _: KW_ONLY
    board: str  # as for Board.parse; '@' is Pedro on a stone, if he is not at the palm
    players: str  # a line each, in seat order: see game/players.py
    goal: str  # see goals.py, or "predict" and a key of QUESTIONS
    rules: Rules | str = "standard"
    title: str = ""
    ask: str = ""  # the task in the level's own words
    then: str = ""  # all that is said after the first move
    hint: str = ""  # a nudge; the solver supplies stronger ones
    moral: str = ""  # said after a success
    shows: str = COUNTERS  # the counters whose rules have been taught

    def __post_init__(self) -> None:
        for name in (*WORDS, "board", "players", "goal", "shows"):
            value = getattr(self, name)
            if not isinstance(value, str) or (name != "board" and len(value) > MAX_TEXT):
                raise PedroError(
                    f"A level's {name} is text of at most {MAX_TEXT} letters, not {quoted(value)}."
                )
        if strangers := sorted(self.counters - set(COUNTERS.split())):
            raise unknown("counter", strangers[0], COUNTERS.split())

    @cached_property
    def cast(self) -> tuple[Player, ...]:
        players = read_players(self.players)
        names = [player.name for player in players]
        if YOU not in names or len(set(names)) < len(names) or len(names) > MAX_PLAYERS:
            raise PedroError(
                f"A level has up to {MAX_PLAYERS} players with different names, one of them "
                f"{YOU!r}. Start that line like this: '{YOU}: 2 stones, holds U1 R2'."
            )
        return tuple(players)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.cast)

    @property
    def me(self) -> int:
        return self.names.index(YOU)

    @property
    def counters(self) -> frozenset[str]:
        return frozenset(self.shows.split())

    @cached_property
    def start(self) -> State:
        if any(player.fell for player in self.cast if player.name != YOU):
            raise PedroError(f"Only {YOU!r} can start a level with 'fell'.")
        state = read_position(self.board, self.cast, self.rules)
        if state.faller is not None and state.bites[self.me] + 1 >= state.bites_to_lose:
            raise PedroError(
                f"{YOU} would have already lost: 'fell' brings the last of "
                f"{state.bites_to_lose} bites. Give fewer bites."
            )
        return state

    @cached_property
    def question(self) -> Question | None:
        match self.goal.lower().split():
            case ["predict", what] if what in QUESTIONS:
                return QUESTIONS[what]
            case ["predict", *what]:
                raise unknown("question", " ".join(what), QUESTIONS)
        return None

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        goals = () if self.question else read_goals(self.goal)[0]
        for goal in goals:
            if isinstance(goal, Reach) and goal.square not in self.start.board:
                raise PedroError(f"The goal {goal.square} is not on this level's board.")
        return goals

    @cached_property
    def turns(self) -> int:
        """As the goal says; or else as long as the script, or as a lone player's cards last."""
        if not self.question and (stated := read_goals(self.goal)[1]):
            return stated
        if len(self.cast) == 1 and not self.question:
            return len(self.cast[0].holds)
        scripts = [len(player.plays) for player in self.cast if player.plays]
        if len(self.start.order) > len(self.cast):  # in a duel, two turns take three cards each
            seat = next((seat for seat, player in enumerate(self.cast) if player.plays), 0)
            return max(1, (2 * max(scripts, default=0) + (seat != self.start.sombrero)) // 3)
        return min(scripts, default=1)

    @property
    def hidden(self) -> bool:
        """Whether a rival's card is a secret."""
        return any(not player.plays for player in self.cast if player.name != YOU)

    @property
    def task(self) -> str:
        """In the reader's language."""
        if self.ask:
            return shown(self.ask)
        if self.question:
            return shown(self.question.task)
        return " ".join(goal.task(self.turns) for goal in self.goals)
