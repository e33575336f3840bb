"""A game with somebody in each seat: who must act next, and what the bots do."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from ...bots.asking import Bot, card_from, gather, name_of, piranha_from
from ...bots.ladder import LADDER, ladder_name, read_bot
from ...bots.scripts import careful
from ...engine import Card, PedroError, Rules, Square, View
from ...engine.errors import whole_number
from ...game import Game, records
from ...game.names import MAX_NAME, YOU, told_apart
from ..table.seats import Company

MAX_SEED = 2**63
DEFAULT_OPPONENTS = ("reckless", "careful")

T = TypeVar("T")


class Match:
    def __init__(self, game: Game, bots: Sequence[Bot | None], seed: int | None = None) -> None:
        """`bots` has None for each seat that a person plays."""
        self.game, self.bots = game, tuple(bots)
        self.seed = Random().randrange(10**9) if seed is None else seed
        whole_number("seed", self.seed, -MAX_SEED, MAX_SEED)
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.chosen: dict[int, Sequence[Card]] = {}

    @staticmethod
    def against(
        opponents: Sequence[Bot | str] = (),
        seed: int | None = None,
        rules: Rules | str = "standard",
    ) -> "Match":
        bots = [read_bot(opponent) for opponent in opponents or DEFAULT_OPPONENTS]
        names = told_apart([YOU, *map(bot_title, bots)])
        return Match(Game(names, rules=rules), [None, *bots], seed)

    @property
    def company(self) -> Company:
        return Company(
            self.game.names, [bot and (ladder_name(bot) or "robot") for bot in self.bots]
        )

    @property
    def to_choose(self) -> list[int]:
        """The people whose cards are not down yet."""
        return [seat for seat in self.people if seat not in self.chosen]

    @property
    def chooser(self) -> int | None:
        """The next person at this device who has to choose cards."""
        waiting = set(self.to_choose) & set(self.people)
        return next((seat for seat in self.game.state.order if seat in waiting), None)

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        self.chosen[seat] = tuple(cards)

    def take(self, square: Square) -> None:
        self.game.take(square)

    def move_bots(self) -> None:
        """Finish the move: the bots choose their cards, or the one that fell takes a piranha."""
        state = self.game.state
        if state.faller is not None:
            self.take(self._ask(piranha_from, state.view(state.faller)))
            return
        chosen, self.chosen = self.chosen, {}
        self.game.play(gather(state, chosen, partial(self._ask, card_from)))

    @property
    def can_undo(self) -> bool:
        return len(self.people) <= 1 and bool(self.game.history)

    def undo(self) -> None:
        """Go back to the latest choice of cards."""
        if self.game.history[-1].taken:
            self.game.undo()
        self.game.undo()
        self.chosen = {}

    def rematch(self) -> "Match":
        """The same table again, with the sombrero one seat on."""
        names, opening = self.game.names, self.game.opening
        sombrero = (opening.sombrero + 1) % opening.players
        again = Game(names, rules=opening.rules, board=opening.board, sombrero=sombrero)
        return Match(again, self.bots, Random(self.seed).randrange(10**9))

    def branch(self, moves: int, seat: int) -> "Match":
        """A copy that stops after so many moves, with a person in this seat."""
        record = records.record_of(self.game)
        bots, names = list(self.bots), list(self.game.names)
        if bots[seat]:  # the person changes seats, so a bot takes over theirs
            bots = [None if n == seat else bot or careful for n, bot in enumerate(bots)]
            names = told_apart(bot_title(bot) if bot else YOU for bot in bots)
        game = records.replay({**record, "names": names, "moves": record["moves"][:moves]}, Game)
        return Match(game, bots, self.seed)

    def next_rung(self) -> tuple[str, "Match"] | None:
        """When one person has beaten a bot: the next of the ladder, seated in its place."""
        state, seated = self.game.state, [ladder_name(bot) for bot in self.bots]
        if len(self.people) != 1 or state.loser is None or not (beaten := seated[state.loser]):
            return None
        rungs = list(LADDER)
        higher = [name for name in rungs[rungs.index(beaten) + 1 :] if name not in seated]
        if not higher:
            return None
        bots, names = list(self.bots), list(self.game.names)
        bots[state.loser], names[state.loser] = LADDER[higher[0]].bot, higher[0].title()
        game = Game(told_apart(names), rules=state.rules, board=state.board)
        return higher[0], Match(game, bots)

    def dumps(self) -> str:
        """The game's record, with who sits where. Somebody's own bot is saved as `careful`."""
        bots = [bot and (ladder_name(bot) or "careful") for bot in self.bots]
        table = {"bots": bots, "seed": self.seed}
        return records.dumps({**records.record_of(self.game), "table": table})

    @staticmethod
    def loads(text: str) -> "Match":
        record = records.loads(text)
        game = records.replay(record, Game)
        match record.get("table"):
            case None:
                return Match(game, [None] * len(game.names))
            case {"bots": [*bots], "seed": int(seed)} if len(bots) == len(game.names):
                return Match(game, [None if bot is None else read_bot(bot) for bot in bots], seed)
        raise PedroError('This game record is damaged: its "table" does not fit its players.')

    def _ask(self, question: Callable[[Bot, View, Random], T], view: View) -> T:
        bot = self.bots[view.seat]
        assert bot is not None
        # A seed for each decision, so that a resumed or undone game goes on as it would have.
        rng = Random(f"{self.seed}/{len(self.game.history)}/{view.seat}/{len(view.chosen)}")
        try:
            return question(bot, view, rng)
        except Exception as error:
            cause = error if isinstance(error, PedroError) else f"It raised {error!r}."
            raise PedroError(f"{self.game.names[view.seat]} could not move. {cause}") from error


def bot_title(bot: Bot) -> str:
    name = ladder_name(bot)
    return name.title() if name else name_of(bot)[: MAX_NAME - 2]
