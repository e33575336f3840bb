"""A game on the table, from the first card to the ending."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...art.marks import Mark, Ring, Splash
from ...art.scene import Scene
from ...engine import State
from ...engine.events import Event, Pay
from ...game import Turn
from ...game.game import last_fall
from ...game.narration import count, describe, unpaid
from ...paper.rules import rules_card
from ..draft import Action, Draft
from ..shell import SPEEDS, Shell
from ..table import sheets, words
from ..table.frame import clicked
from ..table.hand import hand
from ..table.layout import Prompt, actions, table
from ..table.payout import payout
from ..table.picker import Picker
from ..table.playback import Playback
from ..table.seats import Slot, face_up, seats
from ..table.takes import takes
from .coaching import Coach
from .ending import ending
from .match import Match


class GameTable:
    """Shows each move of the match's history that it has not shown yet, then asks for the next."""

    kind = ""  # a class for the table's look
    coached = True

    def __init__(self, shell: Shell, match: Match) -> None:
        self.shell, self.match, self.game = shell, match, match.game
        self.company, self.coach = match.company, Coach(shell, self.coached)
        self.me = match.people[0] if len(match.people) == 1 else None
        self.catch_up()

    def catch_up(self) -> None:
        """Jump to the present, with nothing left to play out."""
        self.seen = len(self.game.history)
        self.playback: Playback | None = None
        self.paying: Turn | None = None
        self.picker: Picker | None = None

    @property
    def shown(self) -> Sequence[Turn]:
        """The moves that the players have seen to their end."""
        playing = self.playback is not None and not self.playback.done
        return self.game.history[: self.seen - playing]

    def moment(self) -> Event | None:
        """The event on show, or None while the table waits for a move."""
        self._start_playback()
        if self.playback and not self.playback.done:
            return self.playback.beat.event
        return next(e for e in self.paying.events if isinstance(e, Pay)) if self.paying else None

    def draw(self, ui: Draft, afterwards: Callable[[Draft], h.Node]) -> h.Node:
        """`afterwards` is what the ending offers."""
        self._start_playback()
        state = self.game.state
        if self.playback and not self.playback.done:
            return self._playing(ui, self.playback)
        if self.paying:
            return self._paying(ui, self.paying)
        if state.loser is not None:
            prompt = words.ended(state, self.game.names, self.me)
            return self._table(
                ui, prompt, [ending(self.game, self.company, self.me), afterwards(ui)]
            )
        if state.faller is not None:
            return self._taking(ui, state.faller)
        if (seat := self.match.chooser) is None:
            return self._waiting(ui)
        if self.picker and (self.picker.state, self.picker.seat) != (state, seat):
            self.picker = None
        if self.me is not None and not self.picker:
            self._deal(seat)
        return self._choosing(ui, self.picker) if self.picker else self._handing_over(ui, seat)

    def show_rules(self) -> None:
        self.shell.open("The rules", lambda _: rules_card(self.game.state))

    def show_log(self) -> None:
        self.shell.open("What has happened", lambda _: sheets.turn_log(self.shown))

    def show_cards(self) -> None:
        self.shell.open("Cards left", lambda _: sheets.cards_left(self.game.state, self.company))

    def _start_playback(self) -> None:
        history = self.game.history
        if self.seen < len(history) and (self.playback is None or self.playback.done):
            move = history[self.seen]
            marks = self._splash(history[: self.seen]) if move.taken else []
            self.playback = Playback(self.shell, move.before, move.events, move.names, marks)
            self.paying = move if any(isinstance(event, Pay) for event in move.events) else None
            self.seen, self.picker = self.seen + 1, None

    def _playing(self, ui: Draft, playback: Playback) -> h.Node:
        beat = playback.beat
        side = [
            seats(ui, beat.state, self.company, beat.slots, beat.seat),
            self._resting_hand(ui, beat.state),
            playback.controls(ui),
        ]
        return table(
            ui, beat.prompt, beat.scene, describe(beat.state, self.game.names), side, kind=self.kind
        )

    def _paying(self, ui: Draft, move: Turn) -> h.Node:
        rules = move.after.rules
        pays = [event for event in move.events if isinstance(event, Pay)]
        carry_on = ui.button("Next round", self.catch_up, "primary", focus=True)
        prompt = words.paid(last_fall(self.shown), self.game.names, unpaid(pays))
        return self._table(ui, prompt, [payout(pays, rules, self.company), actions(carry_on)])

    def _taking(self, ui: Draft, faller: int) -> h.Node:
        state, history = self.game.state, self.game.history
        fall, mine = last_fall(history), faller in self.match.people
        assert fall is not None
        prompt = words.fallen(fall, state, self.game.names, mine)
        side = [seats(ui, state, self.company, face_up(history[-1].events), faller)]
        if not mine:
            waiting = self._others(ui, 1600 * SPEEDS[self.shell.speed])
            return self._table(ui, prompt, [side, self._resting_hand(ui, state), waiting])
        buttons = takes(ui, state, self.match.take)
        rings = [Ring(square) for square in state.piranhas]
        return self._table(ui, prompt, [side, buttons], rings, self._take_clicked)

    def _take_clicked(self) -> None:
        state = self.game.state
        if square := clicked(state.board, self.shell.fields, state.piranhas):
            self.match.take(square)

    def _waiting(self, ui: Draft) -> h.Node:
        state = self.game.state
        side = [self._face_down(ui), self._resting_hand(ui, state), self._others(ui, 0)]
        return self._table(ui, self._waiting_prompt(), side)

    def _waiting_prompt(self) -> Prompt:
        return Prompt("The cards are down…")

    def _others(self, ui: Draft, wait_ms: float) -> h.Node:
        """The controls while it is somebody else's move."""
        key = f"bots {len(self.game.history)}"
        go_on = ui.button("Skip", self.match.move_bots, key=key, focus=True)
        return actions(go_on, ui.after(wait_ms, key, self.match.move_bots))

    def _handing_over(self, ui: Draft, seat: int) -> h.Node:
        name = self.game.names[seat]
        ready = ui.button(f"I am {name}", partial(self._deal, seat), "primary", focus=True)
        cover = h.div(".pp-panel.pp-cover")[self.company.avatar(seat), h.p["No peeking!"], ready]
        prompt = Prompt(f"Pass it on to {name}.", "Everybody else, look away.")
        return self._table(ui, prompt, [self._face_down(ui, seat), cover])

    def _deal(self, seat: int) -> None:
        self.picker = Picker(self.game.state, seat, self.company)

    def _choosing(self, ui: Draft, picker: Picker) -> h.Node:
        place = picker.guessing
        active = picker.seat if place is None else picker.state.order[place]
        stock = count(picker.state.stocks[picker.seat], "stone")
        ui.notes.append(f"Pedro is on {picker.state.pedro}, and you have {stock}.")
        side = [
            seats(ui, picker.state, self.company, picker.slots(), active),
            picker.controls(
                ui,
                partial(self.match.choose, picker.seat),
                self.coach.risks(picker),
                extra=place is None and self.coach.hint_button(ui, picker),
            ),
            self.coach.legend(ui, picker),
        ]
        return self._table(ui, picker.prompt(), side, [*self.coach.heat(picker), *picker.routes()])

    def _face_down(self, ui: Draft, active: int | None = None) -> h.Node:
        state, to_choose = self.game.state, self.match.to_choose
        slots = {
            n: Slot(look="empty" if s in to_choose else "down") for n, s in enumerate(state.order)
        }
        return seats(ui, state, self.company, slots, active)

    def _resting_hand(self, ui: Draft, state: State) -> h.Node:
        return self.me is not None and hand(ui, state.hands[self.me], state.rules)

    def _table(
        self,
        ui: Draft,
        prompt: Prompt,
        side: h.Node,
        marks: Sequence[Mark] = (),
        on_click: Action | None = None,
    ) -> h.Node:
        state = self.game.state
        in_the_water = self.paying or state.faller is not None or state.loser is not None
        scene = Scene.of(state, [*(self._splash(self.shown) if in_the_water else []), *marks])
        return table(ui, prompt, scene, describe(state, self.game.names), side, on_click, self.kind)

    @staticmethod
    def _splash(history: Sequence[Turn]) -> list[Mark]:
        return [Splash.of(fall)] if (fall := last_fall(history)) else []
