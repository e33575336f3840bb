"""The rules in words and pictures: for the page of Rules, a game's dialog, and the printed card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import htpy as h
from markupsafe import Markup

from ..art.html import icon, image
from ..art.marks import Mark, Route
from ..art.scene import Scene
from ..art.shapes import Drawing
from ..engine import DECK, Card, Rules, State
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..engine.walking import walk
from ..game import Game
from ..game.narration import describe
from ..learning.rule_examples import EXAMPLES
from ..text import Message, ordinal, tr, tr_n
from .page import document, figure, small_card

RULES_STYLES = Path(__file__).with_name("rules.css")
KEPT = {1: 2, 2: 3, 3: 1}  # the hand in the pay-out's picture: how many cards, by their steps

_FALLS = {
    "edge": Message("Over the edge"),
    "piranha": Message("Into a piranha"),
    "water": Message("Into water, with no stone left"),
}


def rules_page() -> str:
    """The two sides of one sheet."""
    guide = RulesGuide(Game(3).state, paint=figure)
    front = guide.setup(), guide.turn(), guide.fall()
    back = guide.payout(), guide.duel(), guide.questions()
    return document(
        tr("The rules"),
        h.p(".aside")[tr("A game by Jens-Peter Schliemann."), h.br, tr("This card is unofficial.")],
        *(h.div(".pp-rules-guide")[side] for side in (front, back)),
        styles=RULES_STYLES.read_text(encoding="utf-8"),
    )


def rules_in_force(state: State) -> h.Element:
    """For a game that has begun."""
    guide = RulesGuide(state)
    return h.div(".pp-rules-guide")[guide.turn(), guide.fall(), guide.payout(), guide.questions()]


@dataclass(frozen=True)
class RulesGuide:
    """Its sections state the rules of one game."""

    state: State
    paint: Callable[[Drawing, int, int, str], Markup] = image
    watch: Callable[[str], h.Node] = lambda _: None  # a way to play the example of that name

    def setup(self) -> h.Element:
        state = self.state
        rules = (
            _rule(
                "palm",
                tr("<b>Pedro starts at the palm.</b>"),
                tr_n(
                    "Put {n} piranha in the river, as shown.",
                    "Put {n} piranhas in the river, as shown.",
                    len(state.piranhas),
                ),
            ),
            _rule(
                "arrow-up",
                tr("<b>Lay a landscape card on each side.</b> Each stands for a direction."),
                tr(
                    "Reviews say that the box has a waterfall in place of our mountains, "
                    "and that its four landscapes are shuffled onto the sides."
                ),
            ),
            _rule(
                "sombrero",
                tr("<b>{fewest} to {most} can play.</b>", fewest=MIN_PLAYERS, most=MAX_PLAYERS),
                tr("One of them gets the sombrero."),
            ),
            _rule(
                "stone",
                tr_n(
                    "<b>Everybody gets {n} stone</b> and these 12 cards.",
                    "<b>Everybody gets {n} stones</b> and these 12 cards.",
                    state.stocks[0],
                ),
                tr("A card moves Pedro 1, 2 or 3 steps towards its landscape."),
                tr("The other stones are the supply."),
            ),
        )
        warning = tr(
            "<b>We have not checked this layout against a printed board.</b> "
            "If your board or your rulebook differs, go by yours."
        )
        return _section(
            tr("Set-up"),
            h.div[h.ul(".pp-rules")[rules], h.p(".pp-row-of-cards")[map(small_card, DECK)]],
            h.div[self._picture(state), h.p(".pp-caution")[Markup(warning)]],
        )

    def turn(self) -> h.Element:
        rules = (
            _rule(
                "pedro",
                tr("<b>Keep Pedro dry.</b>"),
                tr("Everybody moves the same Pedro. Let somebody else drop him!"),
            ),
            _rule("sombrero", tr("<b>Everybody picks a card in secret.</b>"), _order(self.state)),
            _rule(
                "stone",
                tr("<b>Water costs one stone a step.</b> The island and laid stones are free."),
            ),
            _rule(
                "back",
                tr("<b>Played cards stay out</b> until a fall, or until all hands are empty."),
            ),
        )
        return _section(tr("A turn"), h.ul(".pp-rules")[rules], self._example("order"))

    def fall(self) -> h.Element:
        rules = (
            _rule(
                "splash",
                tr("<b>A fall ends the round.</b> Later cards do not walk, but count as played."),
                tr("Pedro stays on the last safe square."),
            ),
            _rule(
                "piranha",
                tr("<b>Make him fall, and you take a piranha.</b>"),
                _losing(self.state),
            ),
        )
        ways = (self._example(name, tr(caption)) for name, caption in _FALLS.items())
        return _section(
            tr("A fall"), h.div(".pp-ways-to-fall")[ways], h.ul(".pp-rules.pp-full-width")[rules]
        )

    def payout(self, kept: dict[int, int] = KEPT, counter: h.Node = None) -> h.Element:
        rules = self.state.rules
        steps = (
            _rule(
                "stone",
                tr("<b>You keep your spare stones.</b>")
                if rules.keep_leftovers
                else tr("<b>Your spare stones go back to the supply.</b>"),
                tr("Those in the river stay there."),
            ),
            _rule(
                "token-U1",
                tr("<b>After a fall, cards still in hand pay.</b>"),
                tr("You get one stone for each 1, one for each pair of 2s, and none for 3s.")
                if rules.twos_pay
                else tr("You get one stone for each 1, none for 2s, and none for 3s."),
            ),
            _rule(
                "back",
                tr("Everybody takes all twelve cards back, and the sombrero moves on one seat."),
            ),
        )
        hand = [card for n in kept for card in [c for c in DECK if c.steps == n][: kept[n]]]
        return _section(
            tr("Pay-out"), h.ul(".pp-rules")[steps], h.div[counter, _earnings(rules, hand)]
        )

    def duel(self) -> h.Element:
        """What changes when only two play."""
        state = Game(2, rules=self.state.rules).state
        rules = (
            _rule("sombrero", tr("<b>Three cards walk in each turn.</b>"), _order(state)),
            _rule("piranha", tr("<b>You last longer.</b>"), _losing(state)),
        )
        return _section(tr("Two players: the duel"), h.ul(".pp-rules.pp-full-width")[rules])

    def questions(self) -> h.Element:
        answers = (
            h.li[h.p[h.b[tr(example.question)], " ", tr(example.answer)], self.watch(name)]
            for name, example in EXAMPLES.items()
            if example.is_true_under(self.state.rules)
        )
        return _section(tr("What happens if…?"), h.ul(".pp-what-ifs.pp-full-width")[answers])

    def _example(self, name: str, caption: str = "") -> h.Element:
        turn = EXAMPLES[name].played().history[0]
        legs = walk(turn.before, zip(turn.before.order, turn.cards, strict=True)).legs
        return h.figure[
            self._picture(turn.before, [*map(Route, legs)]),
            h.figcaption(".pp-row-of-cards")[[small_card(leg.card) for leg in legs], caption],
        ]

    def _picture(self, state: State, marks: Sequence[Mark] = ()) -> Markup:
        return self.paint(*Scene.of(state, marks).picture(), describe(state, ()))


def _earnings(rules: Rules, hand: Sequence[Card]) -> h.Element:
    """A stone under each card or pair that earns one."""
    lots = rules.lots(hand)
    rest = [card for card in hand if not any(card in lot for lot in lots)]
    total = tr_n("This hand pays {n} stone.", "This hand pays {n} stones.", len(lots))
    return h.div(".pp-earnings")[
        h.div[
            [h.span[h.span[map(small_card, lot)], icon("stone")] for lot in lots],
            [h.span[small_card(card)] for card in rest],
        ],
        h.p(role="status")[h.b[total]],
    ]


def _section(title: str, *parts: h.Node) -> h.Element:
    return h.section[h.h2[title], parts]


def _order(state: State) -> str:
    if state.order.count(state.sombrero) == 2:
        return tr("Whoever wears the sombrero picks two, which walk 1st and 3rd. Then it moves on.")
    return tr("They walk clockwise, starting at the sombrero, which then moves on.")


def _losing(state: State) -> str:
    nth = ordinal(state.bites_to_lose)
    if state.players == 2:
        return tr("Your {nth} piranha loses the game, and the other player wins.", nth=nth)
    return tr("Your {nth} piranha loses the game, and all the others win.", nth=nth)


def _rule(art: str, *sentences: str) -> h.Element:
    """The sentences are HTML, so that the bold part can move with a language's word order."""
    return h.li[icon(art), h.p[Markup(" ".join(sentences))]]
