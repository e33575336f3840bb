"""Seating rivals, and dealing cards and stones."""

from functools import partial

import htpy as h

from ...art.html import icon, portrait
from ...art.palette import colours
from ...engine import DECK, Card
from ...engine.names import character_of, shown_name
from ...engine.rules import MAX_PLAYERS, read_rules
from ...game.profile import faces_of, read_profile
from ...learning.levels.level import Level
from ...page.hand import Hand
from ...page.page import Action, Page
from ...text import Message, ordinal, tr
from . import dealing
from .controls import counter, tool
from .draft import Draft

MAX_STONES = 99


class CardsPanel:
    label, art = Message("Cards"), "token-R2"

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._name = ""  # of the seat being dealt to
        self._scripting: bool | None = None  # None until the maker says

    def draw(self, ui: Page) -> h.Node:
        level = self.draft.level
        seat = level.names.index(self._name) if self._name in level.names else level.me
        return [
            self._seats(ui, level, seat),
            self._cards(ui, level, seat),
            self._counters(ui, level, seat),
        ]

    def _seats(self, ui: Page, level: Level, chosen: int) -> h.Node:
        names, profile = level.names, read_profile(self.draft.folder.storage)
        faces = faces_of(names, [character_of(name) for name in names], level.me, profile)
        first = _first(level) if len(names) > 1 else None
        seats = [
            ui.button(
                f"seat:{name}",
                shown_name(name),
                partial(self._choose, name),
                "sitter",
                inside=[
                    portrait(face, colour),
                    h.bdi[shown_name(name)],
                    seat == first and icon("sombrero"),
                ],
                pressed=seat == chosen,
            )
            for seat, (name, face, colour) in enumerate(
                zip(names, faces, colours(names), strict=True)
            )
        ]
        inside: h.Node = [icon("plus", "sign"), h.span[tr("Add a rival")]]
        add = len(names) < MAX_PLAYERS and ui.button(
            "add-rival", tr("Add a rival"), self._add, "sitter vacant", inside=inside
        )
        return h.div(".pp-sitters")[seats, add]

    def _cards(self, ui: Page, level: Level, seat: int) -> h.Node:
        player, asked = level.cast[seat], bool(level.question)
        may_script = asked or seat != level.me
        scripting = may_script and (
            bool(player.plays) if self._scripting is None else self._scripting
        )
        if scripting:
            chosen = {card: ordinal(n) for n, card in enumerate(player.plays, 1)}
            note = tr("Tap the cards in the order played.")
        else:
            chosen = dict.fromkeys(dealing.picked(player), "")
            note = tr("Tap the cards to deal. Pick none to deal all 12.")
        if not scripting and not player.plays and seat != level.me:
            note = (
                tr("This rival secretly picks one of these at random.")
                if level.by_chance
                else tr("This rival secretly picks the card that hurts most.")
            )
        modes = {False: tr("Holds"), True: tr("Plays")}
        if seat != level.me and (level.by_chance or not asked):
            modes = {True: tr("Face up"), False: tr("Secret")}
        deal = dealing.scripted if scripting else dealing.held

        def pick(card: Card) -> None:
            self._scripting = scripting
            self.draft.edit(deal, seat, card)()

        def switch(to: bool) -> Action:
            def flip() -> None:
                self._scripting = to
                if not to and seat != level.me and (level.by_chance or not asked):
                    self.draft.edit(dealing.changed, seat, plays=())()

            return flip

        kind = "dealing" if chosen or scripting else ""
        return [
            h.div(".pp-deal")[
                may_script and ui.switch("deal", tr("Cards"), modes, scripting, switch),
                h.p[note],
            ],
            ui.cards(Hand(DECK, chosen=chosen, enabled=True, label=tr("Cards"), kind=kind), pick),
        ]

    def _counters(self, ui: Page, level: Level, seat: int) -> h.Node:
        edit, player = self.draft.edit, level.cast[seat]
        stones = read_rules(level.rules).starting_stones if player.stones is None else player.stones
        give = partial(edit, dealing.changed, seat)
        first = _first(level) == seat
        hat = ui.button(
            "sombrero",
            tr("Walks first"),
            edit(dealing.with_sombrero, seat),
            inside=[icon("sombrero"), tr("Walks first")],
            pressed=first,
        )
        earlier = edit(dealing.moved_up, seat) if seat else None
        leave = edit(dealing.without, seat) if seat != level.me else None
        return [
            h.div(".pp-dials")[
                counter(
                    ui, "stones", tr("Stones"), stones, lambda n: give(stones=n), (0, MAX_STONES)
                ),
                counter(ui, "bites", tr("Bites"), player.bites, lambda n: give(bites=n), (0, 2)),
            ],
            len(level.cast) > 1
            and h.div(".pp-seating")[
                hat,
                tool(ui, "seat-earlier", tr("Sit one seat earlier"), "arrow-left", earlier),
                tool(ui, "remove-rival", tr("Remove this rival"), "bin", leave, once=True),
            ],
        ]

    def _choose(self, name: str) -> None:
        self._name, self._scripting = name, None

    def _add(self) -> None:
        if len(self.draft.level.cast) < MAX_PLAYERS:
            self.draft.edit(dealing.with_rival)()
            self._choose(self.draft.level.names[-1])


def _first(level: Level) -> int:
    return next((seat for seat, player in enumerate(level.cast) if player.sombrero), 0)
