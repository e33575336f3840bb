"""A level: a position, a goal and a few words."""

from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property

from ...base.errors import PedroError, problem, quoted, unknown
from ...engine import Board, Rules, Square, State
from ...engine.rules import MAX_PLAYERS
from ...game.names import YOU
from ...game.players import Player, read_players
from ...game.position import read_position
from ...text import Message, shown, tr, tr_n
from .goals import Goal, InOrder, Keep, Reach, Safest, Survive, read_goals
from .predictions import Prediction, read_question

COUNTERS = "stones sombrero bites pay"
WORDS = ("title", "text", "ask", "then", "hint", "moral")  # the arguments that a learner reads
MAX_TEXT = 2_000


@dataclass(frozen=True)
class Level:
    text: str  # a sentence or two
    _: KW_ONLY
    board: str  # or a Board; '@' is Pedro on a stone, if he is not at the palm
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
        if isinstance(board := vars(self)["board"], Board):
            object.__setattr__(self, "board", "\n".join(map(" ".join, board.rows)))
        for name in (*WORDS, "board", "players", "goal", "shows"):
            value = getattr(self, name)
            if not isinstance(value, str) or (name != "board" and len(value) > MAX_TEXT):
                raise PedroError(
                    tr(
                        "A level's {name} is text of at most {most} letters, not {value}.",
                        name=name,
                        most=MAX_TEXT,
                        value=quoted(value),
                    )
                )
        if strangers := sorted(self.counters - set(COUNTERS.split())):
            raise unknown("counter", strangers[0], COUNTERS.split())

    def __getstate__(self) -> dict[str, object]:
        """Without what has been worked out, some of which no pickle can hold."""
        return {one.name: getattr(self, one.name) for one in fields(self)}

    @cached_property
    def slips(self) -> tuple[str, ...]:
        """What the players' text allows, but probably does not mean."""
        read_players(self.players, (found := list[str]()).append)
        return tuple(found)

    @cached_property
    def cast(self) -> tuple[Player, ...]:
        players = read_players(self.players)
        if all(player.name != YOU for player in players):
            players = [replace(p, name=YOU) if p.name.title() == YOU else p for p in players]
        names = [player.name for player in players]
        if YOU not in names or len(set(names)) < len(names) or len(names) > MAX_PLAYERS:
            rule = tr(
                "A level has up to {most} players with different names, one of them 'You'. "
                "Start that line like this: 'You: 2 stones, holds U1 R2'.",
                most=MAX_PLAYERS,
            )
            raise PedroError(" ".join([rule, *self.slips]))
        if any(player.fell for player in players):  # the cards are dealt again before any is played
            return tuple(players)
        return tuple(p if p.name == YOU and not self.question else p.dealt() for p in players)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.cast)

    @cached_property
    def me(self) -> int:
        return self.names.index(YOU)

    @cached_property
    def counters(self) -> frozenset[str]:
        return frozenset(self.shows.lower().replace(",", " ").split())

    @cached_property
    def start(self) -> State:
        if any(player.fell for player in self.cast if player.name != YOU):
            raise PedroError(tr("Only 'You' can start a level with 'fell'."))
        state = read_position(self.board, self.cast, self.rules)
        if state.faller is not None and state.bites[self.me] + 1 >= state.bites_to_lose:
            raise PedroError(
                problem(
                    "already-lost",
                    "You would have already lost: 'fell' brings the last of {bites} bites. "
                    "Give fewer bites.",
                    bites=state.bites_to_lose,
                )
            )
        return state

    @cached_property
    def question(self) -> Prediction | None:
        return read_question(self.goal)

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        return () if self.question else read_goals(self.goal)[0]

    @cached_property
    def route(self) -> InOrder | None:
        return next((goal for goal in self.goals if isinstance(goal, InOrder)), None)

    @cached_property
    def flagged(self) -> tuple[Square, ...]:
        """The squares that the goal names, a route's first."""
        squares = [*(self.route.squares if self.route else ())]
        squares += [goal.square for goal in self.goals if isinstance(goal, Reach)]
        if self.question and isinstance(self.question.event, Square):
            squares.append(self.question.event)
        for square in squares:
            if square not in self.start.board:
                raise PedroError(
                    tr("The goal {square} is not on this level's board.", square=square)
                )
        return tuple(squares)

    @cached_property
    def by_chance(self) -> bool:
        """Whether rivals with no script pick at random, and not what hurts most."""
        return bool(self.question.event) if self.question else Safest() in self.goals

    @cached_property
    def turns(self) -> int:
        """As the goal says; or else as long as the script, or as a lone player's cards last."""
        if self.by_chance:
            return 1
        if not self.question and (stated := read_goals(self.goal)[1]):
            return stated
        if len(self.cast) == 1 and not self.question:
            return len(self.cast[0].holds)
        scripts = [len(player.plays) for player in self.cast if player.plays]
        if self.route and not scripts:
            return len(self.route.squares)
        if len(self.start.order) > len(self.cast):  # in a duel, two turns take three cards each
            seat = next((seat for seat, player in enumerate(self.cast) if player.plays), 0)
            return max(1, (2 * max(scripts, default=0) + (seat != self.start.sombrero)) // 3)
        return min(scripts, default=1)

    @property
    def hidden(self) -> bool:
        """Whether a rival's card is a secret."""
        return any(not player.plays for player in self.cast if player.name != YOU)

    @property
    def tells_turns(self) -> bool:
        """Whether the turns can run out on a learner who still has cards."""
        if self.by_chance or all(isinstance(goal, Keep) for goal in self.goals):
            return False  # a question has no goals, and what is kept is judged at once
        if isinstance(self.ask, Message):
            return False  # our own task lines are counted word by word
        alone = len(self.cast) == 1 and self.start.faller is None
        return not (alone and self.turns == len(self.cast[0].holds))

    @property
    def aim(self) -> str:
        """The task without its limit, in the reader's language."""
        if self.ask:
            return shown(self.ask)
        if self.question:
            return shown(self.question.task)
        return " ".join(goal.task(self.turns) for goal in self.goals)

    @property
    def task(self) -> str:
        told = not self.ask and Survive() in self.goals
        if told or not self.tells_turns:
            return self.aim
        return " ".join([self.aim, tr_n("You have {n} turn.", "You have {n} turns.", self.turns)])
