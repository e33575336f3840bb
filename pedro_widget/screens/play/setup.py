"""The set-up panel: who sits where, and which rules."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import htpy as h

from ...art.expressions import Mood
from ...art.html import portrait
from ...art.palette import COLOURS, colours
from ...bots.asking import Bot
from ...bots.ladder import LADDER, ladder_name
from ...bots.match import Match, bot_name, face_of, new_seed
from ...engine import PRESETS
from ...engine.names import SEAT_NAMES
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game import Game
from ...game.names import YOU, shown_name, told_apart
from ...game.profile import NAME_LENGTH, Profile, faces_of
from ...page.page import Fields, Form, Page, actions
from ...text import Message, shown, tr

PERSON = "person"
# A name, and a note.
PRESET_WORDS = {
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
class SeatChoice:
    kind: str  # PERSON, or a key of `Setup.bots`
    name: str = ""


class Setup:
    """Starts as a copy of the match being played. One seat at a time is open to a choice."""

    def __init__(
        self, like: Match, rng: Random, start: Callable[[Match], None], profile: Profile
    ) -> None:
        self._rng, self._start, self._profile, state = rng, start, profile, like.state
        self.board, self.players = state.board, state.players
        self.presets = PRESETS | ({} if state.rules in PRESETS.values() else {"house": state.rules})
        self.preset = next(name for name, rules in self.presets.items() if rules == state.rules)
        self.bots: dict[str, Bot] = {name: rung.bot for name, rung in LADDER.items()}
        self.seats: list[SeatChoice] = []
        for seat, (bot, name) in enumerate(zip(like.bots, like.names, strict=True)):
            kind = PERSON if bot is None else ladder_name(bot) or f"own {seat}"
            self.seats.append(SeatChoice(kind, "" if bot or name == YOU else name))
            if bot:
                self.bots[kind] = bot
        while len(self.seats) < MAX_PLAYERS:
            self.seats.append(SeatChoice(min(LADDER, key=[seat.kind for seat in self.seats].count)))
        self.open = next((seat for seat, bot in enumerate(like.bots) if bot), 1)

    def draw(self, ui: Page) -> h.Node:
        sizes = {n: str(n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        presets = {name: tr(PRESET_WORDS[name][0]) for name in self.presets}
        return h.form(".pp-set-up")[
            h.div(".pp-set-up-row")[
                h.h3[tr("Players")],
                ui.switch(
                    "players",
                    tr("Number of players"),
                    sizes,
                    self.players,
                    lambda n: self._form(players=n, open=self._open_among(n)),
                ),
            ],
            h.div[self._seats(ui), self._rivals(ui)],
            h.div(".pp-people")[self._name_fields()],
            h.div(".pp-set-up-row")[
                h.h3[tr("Rules")],
                ui.switch(
                    "preset", tr("Rules"), presets, self.preset, lambda key: self._form(preset=key)
                ),
                h.p(".pp-legend")[tr(PRESET_WORDS[self.preset][1])],
            ],
            actions(ui.button("start", tr("Start the game"), Form(self._begin), "primary")),
        ]

    def _open_among(self, players: int) -> int:
        """The first seat that was added, if any was."""
        return self.players if players > self.players else min(self.open, players - 1)

    def _seats(self, ui: Page) -> h.Element:
        names = self._names()
        return h.div(".pp-seat-tabs", role="group", aria_label=tr("Seats"))[
            [
                ui.button(
                    f"seat:{seat}",
                    tr("Seat {n}: {name}", n=seat + 1, name=shown_name(name)),
                    self._form(open=seat),
                    "seat-tab",
                    inside=[portrait(face, colour), h.bdi[shown_name(name)]],
                    pressed=seat == self.open,
                )
                for seat, (name, face, colour) in enumerate(
                    zip(names, self._faces(), colours(names), strict=True)
                )
            ]
        ]

    def _rivals(self, ui: Page) -> h.Element:
        chosen = self.seats[self.open].kind

        def offer(kind: str) -> h.Element:
            bot = self.bots.get(kind)
            name = shown_name(bot_name(bot)) if bot else tr("A person")
            mood: Mood = "smug" if kind == chosen else "calm"
            return ui.button(
                f"kind:{kind}",
                f"{name}. {_habit(kind)}",
                self._form(kind),
                "pick",
                inside=[portrait(face_of(bot) or "curls", COLOURS.get(kind, 0), mood), name],
                pressed=kind == chosen,
            )

        question = tr("Who sits in seat {n}?", n=self.open + 1)
        return h.div(".pp-rival-picker", role="group", aria_label=question)[
            h.div[map(offer, [*self.bots, PERSON])], h.p[_habit(chosen)]
        ]

    def _name_fields(self) -> list[h.Element]:
        """Somebody who plays alone is simply "You"."""
        several, names = self._seated().count(None) > 1, self._names()
        return [
            h.label(data_key=number)[
                portrait(face, colour),
                h.input(
                    type="text",
                    name=f"name {number}",
                    value=seat.name,
                    placeholder=tr("Name"),
                    maxlength=NAME_LENGTH,
                    autocomplete="off",
                    aria_label=tr("Name of player {n}", n=number + 1),
                ),
            ]
            for number, (seat, face, colour) in enumerate(
                zip(self.seats, self._faces(), colours(names), strict=False)
            )
            if seat.kind == PERSON and (several or seat.name)
        ]

    def _form(self, kind: str = "", **changes: object) -> Form:
        """Keeps what was typed, puts this kind in the open seat, and makes these changes."""

        def read(fields: Fields) -> None:
            for number, seat in enumerate(self.seats):
                seat.name = fields.get(f"name {number}", seat.name).strip()
            if kind:
                self.seats[self.open].kind = kind
            vars(self).update(changes)

        return Form(read)

    def _seated(self) -> list[Bot | None]:
        return [self.bots.get(seat.kind) for seat in self.seats[: self.players]]

    def _faces(self) -> list[str]:
        seated = self._seated()
        me = seated.index(None) if seated.count(None) == 1 else None
        return faces_of(self._names(), [face_of(bot) for bot in seated], me, self._profile)

    def _names(self) -> list[str]:
        seated = self._seated()
        alone = seated.count(None) == 1
        wanted = [
            bot_name(bot) if bot else seat.name or (YOU if alone else stock_name)
            for bot, seat, stock_name in zip(seated, self.seats, SEAT_NAMES, strict=False)
        ]
        # The cast keep their names: a person who types "Turtle" is the one to get a number.
        order = sorted(range(self.players), key=lambda seat: seated[seat] is None)
        given = dict(zip(order, told_apart(wanted[seat] for seat in order), strict=True))
        return [given[seat] for seat in range(self.players)]

    def _begin(self, fields: Fields) -> None:
        self._form().action(fields)
        game = Game(self._names(), rules=self.presets[self.preset], board=self.board)
        self._start(Match(game, self._seated(), new_seed(self._rng)))


def _habit(kind: str) -> str:
    if kind in LADDER:
        return shown(LADDER[kind].character)
    return tr("Somebody at this device.") if kind == PERSON else tr("A bot of your own.")
