"""A browser without the drawing: it speaks a class's real websocket protocol."""

import json
import re
import threading
import time
from contextlib import suppress

from websocket import ABNF, WebSocketException, create_connection

from tests.browser.harness import PATIENCE
from tests.screens.driver import Controls, text_of


class Client:
    def __init__(self, url, query="", stored=None):
        self.url, self.query, self.stored = url, query, dict(stored or {})
        self.html, self.hand, self.heard = "", "", []
        self.timelines = []  # each with the time of its arrival
        self.closed = None  # why, once the server has closed the socket
        self._news = threading.Condition()

    def open(self):
        self.socket = create_connection(
            f"ws{self.url[4:]}socket", skip_utf8_validation=True, http_no_proxy=["127.0.0.1"]
        )
        threading.Thread(target=self._listen, daemon=True).start()
        return self

    def connect(self):
        self.open().tell({"url": f"{self.url}?{self.query}", "stored": self.stored})
        with suppress(WebSocketException, OSError):  # in a full house
            self.tell({"blank": True}, "board")
        return self.until(lambda: self.text or self.closed)

    def close(self):
        self.socket.abort()

    @property
    def text(self):
        return text_of(self.html)

    @property
    def offers(self):
        return list(self._ids)

    @property
    def _ids(self):
        hand = self.hand if 'data-slot="hand"' in self.html else ""
        labels = re.findall(r'data-label="(\w+ \d)[^"]*" data-pressed="false">', hand)
        return Controls(self.html).ids | {one: f"card:{one[0]}{one[-1]}" for one in labels}

    def tell(self, message, widget="stage"):
        self.socket.send(json.dumps({"from": widget, "message": message}))

    def press(self, key, **fields):
        """Press what is on offer, and wait for the screen to change."""
        self.until(lambda: key in self.offers)
        before = self.html
        self.tell({"act": self._ids[key], "fields": fields})
        return self.until(lambda: self.html is not before)

    def until(self, condition, patience=PATIENCE):
        with self._news:
            assert self._news.wait_for(condition, patience), f"Gave up at: {self.text}"
        return self

    def reads(self, text):
        return self.until(lambda: text in self.text)

    def _listen(self):
        why = 1006
        with suppress(WebSocketException, OSError):
            while (frame := self.socket.recv_data())[0] != ABNF.OPCODE_CLOSE:
                self.heard.append(text := frame[1].decode())
                with self._news:
                    for message in json.loads(text):
                        self._take_in(message)
                    self._news.notify_all()
            why = int.from_bytes(frame[1][:2])
        with self._news:
            self.closed = why
            self._news.notify_all()

    def _take_in(self, message):
        match message:
            case {"to": "stage", "set": {"_html": html}}:
                self.html = html
            case {"to": "hand", "set": {"_html": html}}:
                self.hand = html
            case {"custom": {"beats": _} as timeline}:
                self.timelines.append((time.perf_counter(), timeline))
            case {"custom": {"store": key, "text": text}}:
                self.stored[key] = text


def joined(room, name):
    return Client(room.server.url, f"class={room.code}").connect().press("Join", typed=name)


def teacher_of(room):
    """The link is good once, so each further call is another tab of the same browser."""
    desk = Client(room.server.url, room.teachers_link.partition("?")[2], room.teachers_storage)
    room.teachers_storage = desk.stored
    return desk.connect()
