"""The set-up panel: who sits where, and which rules."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import htpy as h

from ...bots.asking import Bot
from ...bots.ladder import LADDER, ladder_name
from ...engine import PRESETS
from ...engine.rulebook import SEAT_NAMES
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game import Game
from ...game.names import YOU, shown_name, told_apart
from ...match.match import Match, bot_name, face_of, new_seed
from ...table.page import Fields, Form, Page, actions, choices
from ...table.seats import Lineup
from ...text import Message, shown, tr

PERSON = "person"
NAME_LENGTH = 20
# A name, and a note.
_PRESETS = {
    "standard": (Message("Standard"), Message("The boxed game.")),
    "online": (
        Message("Online"),
        Message("As a games website has it: the supply of stones never runs out."),
    ),
    "simple": (
        Message("Simple"),
        Message("Only 1s pay, old stones are kept, and two players get one card each."),
    ),
    "house": (Message("House"), Message("The rules that this game was started with.")),
}


@dataclass
class Seat:
    kind: str  # PERSON, or a key of `Setup.bots`
    name: str = ""


class Setup:
    """Starts as a copy of the match being played."""

    def __init__(self, like: Match, rng: Random, start: Callable[[Match], None]) -> None:
        self._rng, self._start, state = rng, start, like.state
        self.board, self.players = state.board, state.players
        self.presets = PRESETS | ({} if state.rules in PRESETS.values() else {"house": state.rules})
        self.preset = next(name for name, rules in self.presets.items() if rules == state.rules)
        self.bots: dict[str, Bot] = {name: rung.bot for name, rung in LADDER.items()}
        self.seats = [Seat("careful") for _ in range(MAX_PLAYERS)]
        for seat, (bot, name) in enumerate(zip(like.bots, like.names, strict=True)):
            kind = PERSON if bot is None else ladder_name(bot) or f"own {seat}"
            self.seats[seat] = Seat(kind, "" if bot or name == YOU else name)
            if bot:
                self.bots[kind] = bot

    def draw(self, ui: Page) -> h.Node:
        lineup = Lineup(self._names(), [face_of(bot) for bot in self._seated()])
        sizes = {n: str(n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        presets = {name: tr(_PRESETS[name][0]) for name in self.presets}
        return h.form(".pp-setup")[
            h.h3[tr("Players")],
            ui.switch(
                "players",
                tr("Number of players"),
                sizes,
                self.players,
                lambda n: self._form(players=n),
            ),
            [self._row(ui, number, lineup) for number in range(self.players)],
            h.h3[tr("Rules")],
            ui.switch(
                "preset", tr("Rules"), presets, self.preset, lambda name: self._form(preset=name)
            ),
            h.p(".pp-legend")[tr(_PRESETS[self.preset][1])],
            actions(ui.button("start", tr("Start the game"), Form(self._begin), "primary")),
        ]

    def _row(self, ui: Page, number: int, lineup: Lineup) -> h.Element:
        seat = self.seats[number]
        kinds = {PERSON: tr("A person")} | {
            k: shown_name(bot_name(b)) for k, b in self.bots.items()
        }
        if seat.kind == PERSON:
            detail: h.Node = h.input(
                type="text",
                name=f"name {number}",
                value=seat.name,
                placeholder=tr("Name"),
                maxlength=NAME_LENGTH,
                autocomplete="off",
                aria_label=tr("Name of player {n}", n=number + 1),
            )
        else:
            detail = h.p(".pp-legend")[seat.kind in LADDER and shown(LADDER[seat.kind].character)]
        kind = h.select(
            name=f"kind {number}",
            aria_label=tr("Seat {n}", n=number + 1),
            data_act=ui.offer("seats", self._form()),
        )
        return h.div(".pp-setup-seat")[
            lineup.avatar(number), kind[choices(kinds, seat.kind)], detail
        ]

    def _form(self, **changes: object) -> Form:
        """Keeps what was typed, and makes these changes."""

        def read(fields: Fields) -> None:
            for number, seat in enumerate(self.seats):
                if (kind := fields.get(f"kind {number}", "")) in (PERSON, *self.bots):
                    seat.kind = kind
                seat.name = fields.get(f"name {number}", seat.name).strip()
            vars(self).update(changes)

        return Form(read)

    def _seated(self) -> list[Bot | None]:
        return [self.bots.get(seat.kind) for seat in self.seats[: self.players]]

    def _names(self) -> list[str]:
        alone = self._seated().count(None) == 1
        return told_apart(
            bot_name(bot) if bot else seat.name or (YOU if alone else stock_name)
            for bot, seat, stock_name in zip(self._seated(), self.seats, SEAT_NAMES, strict=False)
        )

    def _begin(self, fields: Fields) -> None:
        self._form().action(fields)
        game = Game(self._names(), rules=self.presets[self.preset], board=self.board)
        self._start(Match(game, self._seated(), new_seed(self._rng)))
