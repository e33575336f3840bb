"""What the room sees: how to join, and who has."""

from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
import segno

from ...game.narration import count
from ..draft import Draft

if TYPE_CHECKING:
    from .desk import Desk


class Projector:
    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    def draw(self, ui: Draft) -> h.Node:
        desk = self.desk
        code, names = desk.running.code, [line.name for line in desk.register]
        link = f"{desk.address}?class={code}"
        return [
            desk.shell.bar(ui, title="Projector"),
            h.div(".pp-projector")[
                h.img(src=_qr(link), alt=f"QR code for {link}"),
                h.div[
                    h.p["Scan the square, or go to"],
                    h.p(".pp-address")[desk.address.removeprefix("http://").removesuffix("/")],
                    h.p["and type the code"],
                    h.p(".pp-code")[code],
                ],
                h.ul(".pp-joined", aria_label="Who has joined")[
                    h.li[
                        h.b[
                            count(len(names), "pupil"),
                            not desk.running.door_open and ", door closed",
                        ]
                    ],
                    [h.li[h.bdi[name]] for name in names],
                ],
            ],
        ]


@lru_cache(maxsize=2)
def _qr(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True)
