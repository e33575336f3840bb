"""What anybody may know about a table, and whose each move was."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...base.errors import PedroError
from ...engine.names import SEAT_NAMES, stand_in_name
from ...game import Game, records
from ...game.names import told_apart
from ..people.nicknames import BOT_NAME, pupil_face
from ..store.changes import PUPIL, TABLE, topic

WATCHING_TIME = 10  # seconds that the timer adds, for the last move to play out


class Seat(NamedTuple):
    pupil: int | None  # who sat down here, unless they have been erased
    nickname: str | None
    human: bool  # a pupil sat down here, erased or not
    last_turn: int | None  # if they have left, the last turn whose cards were theirs
    ready: bool  # has laid cards face down
    hurried: bool  # the timer or the teacher made its latest move
    away: bool
    awaited: float  # timers wait for them until this time
    profile: str | None
    bot: str  # who plays here when no person does
    covered: bool  # the bot plays until they are back

    @property
    def has_bot(self) -> bool:
        return not self.human or self.last_turn is not None


class SharedTable(NamedTuple):
    id: int
    seats: tuple[Seat, ...]
    record: str | None  # None while players are gathering
    loser: int | None
    since: float
    timer: int  # seconds for a move; 0 for no timer
    paused: bool

    @property
    def pupils(self) -> tuple[int | None, ...]:
        """By seat, who plays it now: None for a bot, or for a seat still free."""
        return tuple(None if seat.has_bot else seat.pupil for seat in self.seats)

    @property
    def faces(self) -> list[str]:
        return [
            seat.bot if seat.has_bot else pupil_face(seat.pupil or n, seat.profile)
            for n, seat in enumerate(self.seats)
        ]

    @property
    def playing(self) -> bool:
        return bool(self.record) and self.loser is None

    @property
    def turns(self) -> int:
        return _position(self.record).turns

    @property
    def faller(self) -> int | None:
        return _position(self.record).faller

    @property
    def away(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.away and not seat.has_bot]

    @property
    def missed(self) -> list[int]:
        """Those who are away, and keep the table waiting."""
        return [n for n in self.away if n in self.waits_for]

    @property
    def covered(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.covered and not seat.has_bot]

    @property
    def empty(self) -> bool:
        return all(seat.away or seat.has_bot for seat in self.seats)

    @property
    def to_choose(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if self.asks(n) and not seat.ready]

    @property
    def waits_for(self) -> list[int]:
        if not self.playing:
            return []
        return self.to_choose if self.faller is None else [self.faller]

    def asks(self, seat: int) -> bool:
        """Whether a person makes this seat's moves."""
        return bool(self.pupils[seat]) and not self.seats[seat].covered

    @property
    def held_until(self) -> float:
        """Its timer waits so long for whoever is not back since the class was interrupted."""
        return max((self.seats[seat].awaited for seat in self.waits_for), default=0)

    @property
    def deadline(self) -> float | None:
        """When the timer plays for whoever has not moved."""
        if not self.timer or self.paused or not self.playing:
            return None
        return max(self.since + self.timer + WATCHING_TIME, self.held_until)

    @property
    def topics(self) -> list[str]:
        return [topic(TABLE, self.id), *(topic(PUPIL, seat.pupil) for seat in self.seats)]

    @property
    def names(self) -> tuple[str, ...]:
        """A seat keeps the name of a pupil who has left until the bot has played a card there."""
        left = any(seat.last_turn is not None for seat in self.seats)
        return self.names_in(self.turns if left else 0)

    def names_in(self, turn: int) -> tuple[str, ...]:
        """Who played the cards of a turn. In turn 0, who sat down."""

        def name(number: int, seat: Seat) -> str:
            own = seat.nickname or (SEAT_NAMES[number] if seat.human else seat.bot.title())
            if seat.last_turn is None or turn <= seat.last_turn:
                return own
            return stand_in_name(BOT_NAME, own)

        return tuple(told_apart(name(*numbered) for numbered in enumerate(self.seats)))

    def game(self) -> Game:
        """Each move has the names of those who made it. A piranha goes with its fall."""
        assert self.record
        record, turn = records.loads(self.record), 0
        game = records.replay({**record, "names": list(self.names_in(0)), "moves": []}, Game)
        changes = {seat.last_turn + 1 for seat in self.seats if seat.last_turn is not None}
        for move in records.field(record, "moves", list):
            turn += game.state.faller is None
            if turn in changes:
                game.names = self.names_in(turn)
            records.make(move, game)
        return game


def turns_of(game: Game) -> int:
    return sum(bool(move.cards) for move in game.history)


class _Position(NamedTuple):
    turns: int = 0
    faller: int | None = None


@lru_cache(maxsize=256)
def _position(record: str | None) -> _Position:
    with suppress(PedroError):  # one damaged game must not hide the class from the desk
        game = records.replay(records.loads(record or ""), Game)
        return _Position(turns_of(game), game.state.faller)
    return _Position()
