"""A page with no Jupyter behind it. This says what the widgets would, to web/scripts/widgets.js."""

from collections.abc import Callable, Mapping
from typing import Any

from ..art.canvas import repaint
from ..art.scene import Scene
from ..art.timeline import Timeline
from ..page.hand import Hand
from ..page.page import Page
from ..page.tab import Tab
from ..text.language import language, speaking
from ..web.traits import board_traits, picked, stage_traits

Post = Callable[[Mapping[str, object], bytes | None], object]


class Wire:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._board = Page()  # the last page that had one
        self._painted: Scene | None = None
        self._has_canvas, self._language = False, ""
        self._sent: dict[tuple[str, str], object] = {}

    def show(self, page: Page) -> None:
        if self._language != language():  # the picture may have words in it
            self._painted, self._language = None, language()
        if page.scene:
            self._board = page
            self._paint()
            self._set("board", board_traits(page.scene, page.pickable, zooms=page.zooms))
        self._set("hand", {"_html": str((page.hand or Hand(())).html())})
        self._set("stage", stage_traits(page))

    def perform(self, timeline: Timeline) -> None:
        self._post({"to": "board", "custom": timeline}, None)

    def request(self, message: Mapping[str, object], data: bytes | None = None) -> None:
        self._post({"to": "stage", "custom": message}, data)

    def receive(self, message: Any, tab: Tab) -> None:
        match message:
            case {"from": "board", "message": {"blank": True}}:
                self._has_canvas, self._painted = True, None
                self._paint()
            case {"from": "board", "message": {"x": x, "y": y}}:
                scene = self._board.scene
                if scene and (square := picked(scene.board, x, y, self._board.pickable)):
                    tab.receive({"act": f"square:{square}", "fields": {}})
            case {"from": "hand", "message": {"act": str(act)} as said}:
                tab.receive(said)
                self._answer_tap(act)
            case {"message": said}:
                tab.receive(said)

    def _answer_tap(self, act: str) -> None:
        """The browser holds a tapped card up until it hears this."""
        self._post({"to": "hand", "custom": {"answered": act.removeprefix("card:")}}, None)

    def _paint(self) -> None:
        scene = self._board.scene
        if self._has_canvas and scene and scene != self._painted:
            with speaking(self._language):
                commands = repaint(self._painted, scene, "canvas", "ground")
            self._post({"to": "painter", "custom": commands}, None)
            self._painted = scene

    def _set(self, widget: str, traits: Mapping[str, object]) -> None:
        changed = {
            name: new for name, new in traits.items() if self._sent.get((widget, name)) != new
        }
        self._sent.update({(widget, name): new for name, new in changed.items()})
        if changed:
            self._post({"to": widget, "set": changed}, None)
