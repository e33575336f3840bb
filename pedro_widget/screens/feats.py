"""A session's way to the player's feats."""

from collections.abc import Callable

from ..base.errors import PedroError
from ..learning.progress.feats import Feats, change_feats, read_feats
from ..page.session import Session


def keep_feats(session: Session, change: Callable[[Feats], Feats]) -> Feats:
    """Trouble with the storage is told, and stops no game."""
    try:
        trouble = change_feats(session.storage, change)
    except PedroError as error:
        trouble = str(error)
    session.notice = trouble or session.notice
    return read_feats(session.storage)


def open_feats(session: Session) -> Feats:
    """For a screen that opens. Damaged feats are set aside, under a notice."""
    return keep_feats(session, lambda feats: feats)
