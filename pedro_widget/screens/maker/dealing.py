"""Who sits at a level's table, and with what."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...engine import DECK, Card
from ...engine.names import CHARACTERS, YOU
from ...engine.rules import PRESETS, read_rules
from ...game.players import Player
from ...learning.levels.level import Level

_RIVALS_CARDS = tuple(map(Card, ("R1", "U1", "D1", "L1")))


def changed(level: Level, seat: int, **news: Any) -> Level:
    cast = list(level.cast)
    cast[seat] = replace(cast[seat], **news)
    return _seated(level, cast)


def picked(player: Player) -> tuple[Card, ...]:
    """Whoever is dealt no cards in particular holds them all."""
    return () if player.holds == DECK else player.holds


def held(level: Level, seat: int, card: Card) -> Level:
    """Deals a card, or takes it back."""
    player = level.cast[seat]
    hand = {*picked(player)} ^ {card}
    plays = tuple(one for one in player.plays if one != card or card in hand)
    return changed(level, seat, holds=_hand({*hand, *plays}), plays=plays)


def scripted(level: Level, seat: int, card: Card) -> Level:
    """Has a seat play this card next, or not at all."""
    player = level.cast[seat]
    if card in player.plays:
        return changed(level, seat, plays=tuple(one for one in player.plays if one != card))
    return changed(level, seat, holds=_hand({*player.holds, card}), plays=(*player.plays, card))


def with_sombrero(level: Level, seat: int) -> Level:
    return _seated(level, [replace(p, sombrero=n == seat) for n, p in enumerate(level.cast)])


def moved_up(level: Level, seat: int) -> Level:
    cast = list(level.cast)
    cast.insert(seat - 1, cast.pop(seat))
    return _seated(level, cast)


def with_rival(level: Level) -> Level:
    """The newcomer has a card for each turn, and no duel begins unasked."""
    name = next(str(name) for name in CHARACTERS.values() if name not in level.names)
    turns = max(len(player.plays) for player in level.cast) or len(picked(level.cast[level.me]))
    rival = Player(name, plays=_RIVALS_CARDS[: turns or 1])
    level = _seated(level, [*level.cast, rival])
    return ruled(level, double_card_duel=False) if len(level.cast) == 2 else level


def without(level: Level, seat: int) -> Level:
    level = _seated(level, [player for n, player in enumerate(level.cast) if n != seat])
    return ruled(level, double_card_duel=False) if len(level.cast) == 2 else level


def ruled(level: Level, **news: Any) -> Level:
    rules = replace(read_rules(level.rules), **news)
    return replace(level, rules=next((name for name in PRESETS if PRESETS[name] == rules), rules))


def for_a_question(level: Level) -> Level:
    """Everybody's cards must be known; or for a chance, the learner's."""
    turns = min((len(player.plays) for player in level.cast if player.plays), default=1)
    cast = [
        replace(p, plays=p.plays or p.holds[:turns], fell=False)
        if p.name == YOU or not level.by_chance
        else p
        for p in level.cast
    ]
    return _seated(level, cast)


def for_chance(level: Level) -> Level:
    """Somebody's card must be a secret. If none is, a rival who walks first gets a choice."""
    if level.hidden:
        return level
    seat = next(seat for seat, name in enumerate(level.names) if name != YOU)
    player = level.cast[seat]
    hand = _hand({*(picked(player) or _RIVALS_CARDS), *player.plays})
    return with_sombrero(changed(level, seat, plays=(), holds=hand), seat)


def for_playing(level: Level) -> Level:
    """The learner picks their own cards."""
    return changed(level, level.names.index(YOU), plays=())


def _hand(cards: set[Card]) -> tuple[Card, ...]:
    return tuple(card for card in DECK if card in cards) or DECK


def _seated(level: Level, cast: Sequence[Player]) -> Level:
    return replace(level, players="\n".join(map(_line, cast)))


def _line(player: Player) -> str:
    clauses = [
        player.stones is not None and f"{player.stones} stone{'s' * (player.stones != 1)}",
        player.bites and f"{player.bites} bite{'s' * (player.bites != 1)}",
        player.sombrero and "sombrero",
        player.fell and "fell",
        picked(player) and f"holds {' '.join(player.holds)}",
        player.plays and f"plays {' '.join(player.plays)}",
    ]
    return f"{player.name}: {', '.join(str(clause) for clause in clauses if clause)}".strip()
