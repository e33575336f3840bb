"""The link to a table, as text and as a QR code."""

import htpy as h

from ...page.qr import qr_code
from ...page.share import copyable, is_local
from ...text import tr

OPEN_UP = "pedro --ip 0.0.0.0"


def invitation(address: str, network: str, link: str) -> h.Element:
    """`address` is this browser's. It wins, since only the browser knows of a proxy."""
    address = network if network and is_local(address) else address
    words: h.Node = h.p[tr("Friends scan the square, or you send them the link.")]
    if is_local(address):
        warning = tr(
            "This link works on this computer only. To open it to your network, stop the server "
            "and start it with this command. Your table is kept."
        )
        words = h.p(".pp-local")[warning, " ", h.code[OPEN_UP]]
    url = f"{address}?{link}"
    return h.div(".pp-panel.pp-invitation")[
        h.h2[tr("Invite your friends")], qr_code(url), words, copyable(url)
    ]
