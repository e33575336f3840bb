"""What a finished game offers next."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import face, icon
from ...bots.coach.story import Defeat
from ...bots.ladder import LADDER
from ...bots.match import Match, bot_name
from ...engine import RIVER, Rules
from ...game.names import shown_name
from ...learning.courses.course import OURS
from ...learning.progress.feats import read_feats
from ...learning.progress.rival_records import Record, challenger, results
from ...page.page import Action, Page, actions
from ...page.session import Session
from ...text import Message, shown, tr
from .shelf import Kept, unseeded

Begin = Callable[[Match, str], object]  # shows a match, which a link dealt


def afterwards(
    ui: Page, kept: Kept, begin: Begin, review: Action, set_up: Action, remedy: h.Element | None
) -> h.Node:
    """After a loss, the `remedy` is the one thing to do."""
    match, link = kept.match, unseeded(kept.link)
    records, met = read_feats(kept.session.storage).rivals, results(match)
    rival = max(met, key=list(LADDER).index, default=None)
    won = rival is not None and met[rival]
    up_next = challenger(records, rival) if won else None

    def news(art: h.Node, head: str, note: str) -> h.Element:
        inside: h.Node = [art, h.span[h.b[head], " ", h.small[note]], icon("arrow-right")]
        label = f"{tr('Rivals')}. {head} {note}"
        return ui.button("rivals", label, kept.session.link("rivals"), "challenge", inside=inside)

    def row(*buttons: h.Element) -> h.Element:
        return actions(ui.button("review", tr("Review"), review), *buttons)

    rematch = partial(ui.button, "rematch", tr("Rematch"), partial(begin, match.rematch(), link))
    if up_next:
        duel: Action = partial(begin, match.next_rung(up_next), duel_link(up_next))
        if up_next not in records and (match.state.board, match.state.rules) == (RIVER, Rules()):
            duel = kept.session.link(trick_link(up_next))
        return [
            news(face(up_next, "smug"), challenge(up_next), shown(LADDER[up_next].character)),
            row(rematch(), ui.button("next-rival", tr("Next rival"), duel, "primary", focus=True)),
        ]
    again = rematch() if remedy else rematch("primary", focus=True)
    if rival and not won and len(match.names) == 2:
        other = ui.button("trick", tr("The trick"), kept.session.link(trick_link(rival)))
    else:
        other = ui.button("set-up", tr("New game"), set_up)
    buttons = [remedy and actions(remedy), row(other, again)]
    if rival is None or rival not in records:
        return buttons
    tally = score(records[rival])
    if won:
        return [news(icon("cup"), challenge(None), tally), buttons]
    head = tr("You against {name}:", name=rival_name(rival))
    return [news(face(rival, "triumphant"), head, tally), buttons]


def remedy_for(
    ui: Page, session: Session, defeat: Defeat, go_back: Callable[[int], object]
) -> h.Element:
    """Back to the last turn that could be saved, or else to a level about the cause."""
    if defeat.turning:
        retry = partial(go_back, defeat.turning.move)
        return ui.button("retry", tr("Try that turn again"), retry, "primary", focus=True)
    level = "keep-your-ones" if defeat.out_of_stones else "plan-ahead"
    label = tr("Learn to earn stones") if defeat.out_of_stones else tr("Learn to plan ahead")
    return ui.button("remedy", label, session.link(f"level={level}&{OURS}"), "primary", focus=True)


def rival_name(rival: str) -> str:
    return shown_name(bot_name(LADDER[rival].bot))


def challenge(rival: str | None) -> str:
    if not rival:
        return tr("You have beaten them all!")
    return tr("{name} challenges you!", name=rival_name(rival))


def score(record: Record) -> str:
    won, lost, helped = map(len, record)
    if helped:
        line = Message("Won {won} ({helped} with hints or undo), lost {lost}")
        return tr(line, won=won, helped=helped, lost=lost)
    return tr("Won {won}, lost {lost}", won=won, lost=lost)


def medal(record: Record) -> str:
    """The star is for a win with no help."""
    return "star" if record.unaided else "bulb" if record.won else ""


def trick_link(rival: str) -> str:
    return f"rivals={rival}"


def duel_link(rival: str) -> str:
    return f"play={rival}"
