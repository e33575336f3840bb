"""The set-up panel: who sits where, and which rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import htpy as h

from ...bots.asking import Bot
from ...bots.ladder import LADDER, ladder_name
from ...engine import PRESETS
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game import Game
from ...game.names import YOU, told_apart
from ..draft import Draft
from ..shell import Shell
from ..table.layout import actions
from ..table.seats import Company
from .match import Match, bot_title

PERSON = "person"
NAME_LENGTH = 20
PRESET_NOTES = {
    "standard": "The boxed game.",
    "online": "As a games website has it: the supply of stones never runs out.",
    "simple": "Only 1s pay, old stones are kept, and two players get one card each.",
    "house": "The rules that this game was started with.",
}


@dataclass
class Seat:
    kind: str  # PERSON, or a key of `Setup.bots`
    name: str = ""


class Setup:
    """Starts as a copy of the match being played."""

    def __init__(self, shell: Shell, like: Match, start: Callable[[Match], None]) -> None:
        self.shell, self.start = shell, start
        state = like.game.state
        self.board = state.board
        self.presets = PRESETS | ({} if state.rules in PRESETS.values() else {"house": state.rules})
        self.preset = next(name for name, rules in self.presets.items() if rules == state.rules)
        self.bots: dict[str, Bot] = {name: rung.bot for name, rung in LADDER.items()}
        self.seats = [Seat("careful") for _ in range(MAX_PLAYERS)]
        self.players = len(like.bots)
        for seat, (bot, name) in enumerate(zip(like.bots, like.game.names, strict=True)):
            kind = PERSON if bot is None else ladder_name(bot) or f"own {seat}"
            self.seats[seat] = Seat(kind, "" if bot or name == YOU else name)
            if bot:
                self.bots[kind] = bot

    def draw(self, ui: Draft) -> h.Node:
        def button(label: str, attribute: str, value: object) -> h.Node:
            change = partial(self._change, attribute, value)
            return ui.button(label, change, pressed=getattr(self, attribute) == value)

        seats = self.seats[: self.players]
        faces = [
            None if s.kind == PERSON else s.kind if s.kind in LADDER else "robot" for s in seats
        ]
        company = Company(self._names(), faces)
        return h.form(".pp-setup")[
            h.h3["Players"],
            h.div(".pp-switch", role="group", aria_label="Number of players")[
                [button(str(n), "players", n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
            ],
            [self._row(ui, number, seat, company) for number, seat in enumerate(seats)],
            h.h3["Rules"],
            h.div(".pp-switch", role="group", aria_label="Rules")[
                [button(name.title(), "preset", name) for name in self.presets]
            ],
            h.p(".pp-legend")[PRESET_NOTES[self.preset]],
            actions(ui.button("Start the game", self._begin, "primary")),
        ]

    def _row(self, ui: Draft, number: int, seat: Seat, company: Company) -> h.Element:
        kinds = {PERSON: "A person"} | {key: bot_title(b) for key, b in self.bots.items()}
        if seat.kind == PERSON:
            detail: h.Node = h.input(
                type="text",
                name=f"name {number}",
                value=seat.name,
                placeholder="Name",
                maxlength=NAME_LENGTH,
                autocomplete="off",
                aria_label=f"Name of player {number + 1}",
            )
        else:
            detail = h.p(".pp-legend")[seat.kind in LADDER and LADDER[seat.kind].character]
        return h.div(".pp-setup-seat")[
            company.avatar(number),
            h.select(
                name=f"kind {number}",
                aria_label=f"Seat {number + 1}",
                data_act=ui.offer("Seats", self._read),
            )[
                [
                    h.option(value=key, selected=key == seat.kind)[text]
                    for key, text in kinds.items()
                ]
            ],
            detail,
        ]

    def _read(self) -> None:
        fields = self.shell.fields
        for number, seat in enumerate(self.seats):
            if (kind := fields.get(f"kind {number}", "")) in (PERSON, *self.bots):
                seat.kind = kind
            seat.name = fields.get(f"name {number}", seat.name).strip()

    def _change(self, attribute: str, value: object) -> None:
        self._read()
        setattr(self, attribute, value)

    def _names(self) -> list[str]:
        seats = self.seats[: self.players]
        alone = sum(seat.kind == PERSON for seat in seats) == 1
        return told_apart(
            bot_title(self.bots[seat.kind])
            if seat.kind != PERSON
            else seat.name or (YOU if alone else f"Player {number}")
            for number, seat in enumerate(seats, 1)
        )

    def _begin(self) -> None:
        self._read()
        game = Game(self._names(), rules=self.presets[self.preset], board=self.board)
        self.start(Match(game, [self.bots.get(seat.kind) for seat in self.seats[: self.players]]))
