"""The sheet that hands out a link."""

from urllib.parse import urlsplit

import htpy as h

from ..text import Message, tr

USUAL_PORT = 8866  # of plain `pedro`


def share(address: str, link: str, promise: Message) -> h.Node:
    """`promise` says what others get from the link, if they can reach this page at all."""
    if is_local(address):
        promise = Message("This link works on this computer only, since the game is running here.")
    elif not address:
        promise = Message("A notebook has no link. Put this after the address of the game’s page.")
    return [h.p[tr(promise)], copyable(f"{address}?{link}")]


def is_local(address: str) -> bool:
    """Whether it leads to whichever computer opens it."""
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def copyable(text: str, label: str = "") -> h.Element:
    """A link, unless the label says otherwise, beside the button that copies it."""
    field = h.input(type="text", readonly=True, aria_label=label or tr("Link"), value=text)
    copy = h.button(".pp-button.pp-primary", type="button", data_copied=tr("Copied"))[tr("Copy")]
    return h.div(".pp-copy")[field, copy]
