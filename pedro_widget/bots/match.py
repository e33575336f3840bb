"""A game between bots and the people at one device."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from ..base.errors import PedroError, whole_number
from ..base.slow import slowly
from ..engine import RIVER, Board, Card, Rules, Square, State, View, rulebook
from ..game import Game, Turn, records
from ..game.game import last_piranha
from ..game.names import MAX_NAME, YOU, shown_name, told_apart
from ..game.players import Player
from ..game.position import read_position
from ..text import tr
from .asking import Bot, card_from, gather, name_of, piranha_from
from .ladder import ladder_name, read_bot
from .rivals import careful
from .time_limit import own_move

MAX_SEED = 2**63
DEFAULT_OPPONENTS = ("reckless", "careful")

T = TypeVar("T")


class Match:
    face_up: Mapping[int, Card] = {}

    def __init__(
        self,
        game: Game,
        bots: Sequence[Bot | None],
        seed: int,
        *,
        ranked: bool = True,
        helped: bool = False,
    ) -> None:
        """`bots` has None for each seat that a person plays.

        It is not `ranked` if bots only hold the seats of people, so it counts on no ladder.
        It is `helped` once a hint has been given, or a move taken back.
        """
        self.ranked, self.helped = ranked, helped
        self.game, self.bots, self.names = game, tuple(bots), game.names
        self.seed = whole_number("seed", seed, -MAX_SEED, MAX_SEED)
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.faces = [face_of(bot) for bot in bots]
        self.laid: dict[int, Sequence[Card]] = {}

    @staticmethod
    def against(
        opponents: Sequence[Bot | str],
        seed: int,
        rules: Rules | str = "standard",
        board: Board | str = RIVER,
    ) -> "Match":
        bots = [read_bot(opponent) for opponent in opponents or DEFAULT_OPPONENTS]
        names = told_apart([YOU, *map(bot_name, bots)])
        opening = read_position(board, [Player(name) for name in names], rules)
        return Match(Game.starting_from(opening, names), [None, *bots], seed)

    @staticmethod
    def joining(game: Game, opponents: Sequence[Bot | str], seed: int) -> "Match":
        """A copy of a game, with a person in the seat called "You", or else in the first."""
        others = len(game.names) - 1
        bots: list[Bot | None] = [
            *map(read_bot, opponents or islice(cycle(DEFAULT_OPPONENTS), others))
        ]
        if len(bots) != others:
            raise PedroError(
                f"This game has {others + 1} players, so give a bot for each of the other seats: "
                f"{others}, not {len(bots)}."
            )
        bots.insert(game.names.index(YOU) if YOU in game.names else 0, None)
        return Match(copied(game, game.names, len(game.history)), bots, seed)

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def history(self) -> Sequence[Turn]:
        return self.game.history

    @property
    def to_choose(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.laid]

    @property
    def waits_for_bots(self) -> bool:
        if (faller := self.state.faller) is not None:
            return faller not in self.people
        return self.state.loser is None and not self.to_choose

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        rulebook.expect_choice(self.state, seat, cards, self.names)
        self.laid[seat] = tuple(cards)
        if self.waits_for_bots:
            self.move_bots()

    def take(self, square: Square) -> None:
        self.game.take(square)

    def move_bots(self) -> None:
        """Finish the turn: the bots choose their cards, and one that falls takes its piranha."""
        if self.state.faller is None:
            try:
                cards = gather(self.state, self.laid, partial(self._ask, card_from))
            except PedroError:
                self.laid = {}
                raise
            self.laid = {}
            self.game.play(cards)
        if (faller := self.state.faller) is not None and faller not in self.people:
            self.take(self._ask(piranha_from, self.state.view(faller)))
        elif square := last_piranha(self.state):
            self.take(square)

    def undo(self) -> None:
        """Take back the cards laid last, or else the last move; against bots, a whole turn."""
        if self.laid:
            self.laid.popitem()
            return
        self.helped = True
        whole_turn = len(self.people) <= 1 or self.state.loser is not None
        if self.history[-1].taken and len(self.history) > 1 and whole_turn:
            self.game.undo()
        self.game.undo()

    def rematch(self) -> "Match":
        """The same table again. The sombrero moves one seat on, unless the position was set up."""
        opening = self.game.opening
        if records.is_usual_opening(opening):
            opening = opening._replace(sombrero=(opening.sombrero + 1) % opening.players)
        return Match(Game.starting_from(opening, self.names), self.bots, self._next_seed)

    def branch(self, moves: int, seat: int) -> "Match":
        """A copy that stops after so many moves, with a person in this seat."""
        bots, names = list(self.bots), list(self.names)
        if bots[seat]:  # the person changes seats, so a bot takes over theirs
            bots[seat], names[seat] = None, YOU
            for vacated in self.people:
                others = names[:vacated] + names[vacated + 1 :]
                bots[vacated] = careful
                names[vacated] = told_apart([*others, bot_name(careful)])[-1]
        game, helped = copied(self.game, names, moves), self.helped or moves < len(self.history)
        return Match(game, bots, self.seed, ranked=self.ranked, helped=helped)

    def nameless(self) -> "Match":
        """A copy to keep. A classmate's name in it would outlast a rename or a removal."""
        names = told_apart(bot_name(bot) if bot else YOU for bot in self.bots)
        game = copied(self.game, names, len(self.history))
        return Match(game, self.bots, self.seed, ranked=self.ranked, helped=self.helped)

    def next_rung(self, rival: str) -> "Match":
        """A duel with a bot of the ladder, on this board and by these rules."""
        return Match.against([rival], self._next_seed, self.state.rules, self.state.board)

    def record(self) -> records.Record:
        """The game's record, with who sits where. Somebody's own bot is saved as `careful`."""
        bots = [bot and (ladder_name(bot) or "careful") for bot in self.bots]
        table = {"bots": bots, "seed": self.seed, **({} if self.ranked else {"ranked": False})}
        table |= {"helped": True} if self.helped else {}
        return {**records.record_of(self.game), "table": table}

    @staticmethod
    def loads(text: str) -> "Match":
        record = records.loads(text)
        game = records.replay(record, Game)
        match record.get("table"):
            case None:
                return Match(game, [None] * len(game.names), 0)
            case {"bots": [*bots], "seed": int(seed), **rest} if len(bots) == len(game.names):
                seated = [None if bot is None else read_bot(bot) for bot in bots]
                ranked, helped = rest.get("ranked") is not False, rest.get("helped") is True
                return Match(game, seated, seed, ranked=ranked, helped=helped)
        raise PedroError(tr('This game record is damaged: its "table" does not fit its players.'))

    @property
    def _next_seed(self) -> int:
        return new_seed(Random(self.seed))

    def _ask(self, question: Callable[[Bot, View, Random], T], view: View) -> T:
        bot = self.bots[view.seat]
        assert bot is not None
        # A seed for each decision, so that a resumed or undone game goes on as it would have.
        seed = f"{self.seed}/{len(self.history)}/{view.seat}/{len(view.chosen)}"
        if ladder_name(bot):  # somebody's own might not bear being asked twice
            return slowly(_asked, question, bot, view, seed)
        try:
            with own_move():
                return _asked(question, bot, view, seed)
        except PedroError as error:
            stuck = tr("{name} could not move.", name=shown_name(self.names[view.seat]))
            raise PedroError(f"{stuck} {error}") from error


def _asked(question: Callable[[Bot, View, Random], T], bot: Bot, view: View, seed: str) -> T:
    return question(bot, view, Random(seed))


def new_seed(rng: Random) -> int:
    return rng.randrange(10**9)


def copied(game: Game, names: Sequence[str], moves: int) -> Game:
    record = records.record_of(game)
    return records.replay({**record, "names": list(names), "moves": record["moves"][:moves]}, Game)


def bot_name(bot: Bot) -> str:
    """What records call its seat."""
    name = ladder_name(bot)
    return name.title() if name else name_of(bot)[: MAX_NAME - 2]


def face_of(bot: Bot | None) -> str | None:
    return None if bot is None else ladder_name(bot) or "robot"
