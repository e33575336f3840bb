"""A browser without the drawing: it speaks the page's real HTTP and websocket protocol."""

import json
import re
import threading
import time
from contextlib import suppress
from urllib.request import Request, urlopen
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websocket import WebSocketException, create_connection

from tests.browser.harness import PATIENCE
from tests.screens.driver import Controls, text_of


class Client:
    def __init__(self, url, query="", stored=None, old_protocol=False):
        self._protocols = None if old_protocol else ["v1.kernel.websocket.jupyter.org"]
        self.url, self.query, self.stored = url, query, dict(stored or {})
        self.html, self.hand, self.heard, self.states = "", "", [], {}
        self.timelines = []  # each with the time of its arrival
        self._news = threading.Condition()

    def load(self):
        with urlopen(f"{self.url}?{self.query}", timeout=4 * PATIENCE) as answer:
            self.kernel = re.search(r'"kernelId":\s*"([\w-]+)"', answer.read().decode())[1]
        return self

    def connect(self):
        address = f"ws{self.url[4:]}api/kernels/{self.kernel}/channels?session_id={uuid4().hex}"
        self._socket = create_connection(
            address, subprotocols=self._protocols, skip_utf8_validation=True
        )
        threading.Thread(target=self._listen, daemon=True).start()
        control = uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, {"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.until(lambda: self.states)
        scripts = {model["state"].get("_script"): key for key, model in self.states.items()}
        self.stage = scripts["screens.js"]
        self.tell({"url": f"{self.url}?{self.query}", "stored": self.stored})
        self.tell({"blank": True}, scripts["board.js"])
        return self.until(lambda: self.text)

    def close(self):
        self._socket.abort()
        with suppress(OSError):
            urlopen(Request(f"{self.url}voila/api/shutdown/{self.kernel}", b"")).close()

    @property
    def text(self):
        return text_of(self.html)

    @property
    def offers(self):
        hand = self.hand if 'data-slot="hand"' in self.html else ""
        cards = re.findall(r'data-label="(\w+ \d)[^"]*" data-pressed="false">', hand)
        return [*Controls(self.html).ids, *cards]

    def send(self, kind, content, metadata=None):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        message["content"] = content
        if self._protocols:
            self._socket.send_binary(serialize_msg_to_ws_v1(message, "shell", _packed))
        else:
            self._socket.send(json.dumps({**message, "channel": "shell"}))

    def tell(self, content, widget=None):
        data = {"method": "custom", "content": content}
        self.send("comm_msg", {"comm_id": widget or self.stage, "data": data})

    def press(self, key, **fields):
        """Press what is on offer, and wait for the screen to change."""
        self.until(lambda: key in self.offers)
        before = self.html
        cards = {model["state"].get("description"): id_ for id_, model in self.states.items()}
        if key in cards:
            self.tell({"event": "click"}, cards[key])
        else:
            self.tell({"act": Controls(self.html).ids[key], "fields": fields})
        return self.until(lambda: self.html is not before)

    def until(self, condition, patience=PATIENCE):
        with self._news:
            assert self._news.wait_for(condition, patience), f"Gave up at: {self.text}"
        return self

    def reads(self, text):
        return self.until(lambda: text in self.text)

    def _listen(self):
        with suppress(WebSocketException, OSError):
            while frame := self._socket.recv():
                self.heard.append(frame)
                if data := self._content(frame).get("data"):
                    with self._news:
                        self._take_in(data)
                        self._news.notify_all()

    def _content(self, frame):
        if self._protocols:
            return json.loads(deserialize_msg_from_ws_v1(frame)[1][3])
        message = json.loads(frame) if isinstance(frame, str) else deserialize_binary_message(frame)
        return message["content"]

    def _take_in(self, data):
        match data:
            case {"method": "update_states", "states": states}:
                self.states = states
            case {"method": "update", "state": {"_html": html}} if "pp-screen" in html:
                self.html = html
            case {"method": "update", "state": {"_html": html}}:
                self.hand = html
            case {"method": "custom", "content": {"beats": _} as timeline}:
                self.timelines.append((time.perf_counter(), timeline))
            case {"method": "custom", "content": {"store": key, "text": text}}:
                self.stored[key] = text


def _packed(part):
    return json.dumps(part).encode()


def joined(room, name):
    client = Client(room.server.url, f"class={room.code}").load().connect()
    client.press("Join", typed=name).until(lambda: client.stored)
    return client


def teacher_of(room):
    return Client(room.server.url, room.teachers_link.partition("?")[2]).load().connect()
