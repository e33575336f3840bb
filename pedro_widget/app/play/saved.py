"""The one game that is kept for each link."""

from ...engine import PedroError
from ...game.names import shown_name
from ...match.match import Match, new_seed
from ...table.page import Action
from ...text import Message, listed, tr
from ..session import Session

OWN_GAME = "play"  # the link of a game that no link dealt


def save(session: Session, link: str, match: Match) -> None:
    session.host.storage.write(f"game:{link}", match.dumps())


def saved_match(session: Session, link: str) -> Match | None:
    """A damaged one is set aside, never overwritten."""
    if not (text := session.host.storage.read(key := f"game:{link}")):
        return None
    try:
        return Match.loads(text)
    except PedroError as error:
        session.host.storage.set_aside(key)
        session.notice = f"{tr('Your saved game could not be opened, and was set aside.')} {error}"
        return None


def unfinished_match(session: Session, link: str) -> Match | None:
    saved = saved_match(session, link)
    return saved if saved and saved.state.loser is None else None


def unfinished_or_new(session: Session, link: str = OWN_GAME) -> Match:
    return unfinished_match(session, link) or Match.against((), new_seed(session.rng))


def replacing(session: Session, link: str, show: Action) -> None:
    """Show a new game, asking first if an unfinished one would be lost."""
    if (old := unfinished_match(session, link)) and old.history:
        session.confirm(
            Message("Give up your game?"),
            Message("Your unfinished game ({names}) will be lost."),
            Message("Give it up"),
            show,
            names=listed(map(shown_name, old.names)),
        )
    else:
        show()
