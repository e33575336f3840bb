"""Driving a session as a browser would, without one. It presses buttons by their names."""

import re
from datetime import UTC, datetime
from html import unescape
from html.parser import HTMLParser

from pedro_widget.engine import DECK
from pedro_widget.page.routes import read_link
from pedro_widget.page.tab import Tab
from pedro_widget.screens.greetings import for_visitors
from pedro_widget.screens.links import Links
from tests.our_course import COURSE


class Controls(HTMLParser):
    """The id of each control's action, by its accessible name up to any full stop."""

    def __init__(self, html):
        super().__init__()
        self.ids, self._unnamed = {}, None
        self.feed(re.sub("<div data-playing>.*?Skip</button>", "", html))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if (act := attrs.get("data-act")) and (label := attrs.get("aria-label")):
            self.ids[label.partition(". ")[0]] = act
        self._unnamed = act if tag == "button" and "aria-label" not in attrs else None

    def handle_data(self, data):
        if self._unnamed:
            self.ids[data], self._unnamed = self._unnamed, None


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def as_served(db=None, network=""):
    """Greets as `pedro` does. Without a file of tables, the visitor has one to themselves."""

    def greet(session, query):
        if "friends" not in read_link(query):
            return for_visitors(COURSE, friends=True)(session, query)
        # Late, since a test looks at what Home loads.
        from pedro_widget.classroom.parties import FriendsFile
        from pedro_widget.hosts.openings import for_friends

        return for_friends(db or FriendsFile(":memory:"), network)(session, query)

    return greet


class Driver:
    """It is the tab's window too, and keeps what that is sent."""

    def __init__(self, greet=None, query="", stored=None, address="http://localhost/", person=None):
        self.address, self.person = address, person
        self.stored, self.requests, self.timelines = dict(stored or {}), [], []
        self.history = [query.removeprefix("?")]  # the browser's, up to the page on show
        self._greet, self._due = greet, []
        self._load()

    def _load(self):
        self.tab = Tab(self, self._greet)
        self.session = self.tab.session
        self.session.host = self.session.host._replace(later=self._later)
        url = f"{self.address}?{self.history[-1]}"
        self._send({"url": url, "stored": self.stored, "person": self.person})

    def _send(self, message):
        heard = len(self.requests)
        self.tab.receive(message)
        if any("load" in request for request in self.requests[heard:]):
            self.close()._load()

    def close(self):
        self.session.end()
        return self

    @classmethod
    def page(cls, query="", stored=None):
        """As `pedro` serves it, on a server that has no other visitor."""
        return cls(as_served(), query, stored)

    @classmethod
    def showing(cls, screen):
        def greet(session, _):
            session.site = Links(session, COURSE)
            screen(session).show()

        return cls(greet)

    @classmethod
    def of(cls, widget):
        """For what a notebook's call returned. Its presses go through the widget."""
        you = object.__new__(cls)
        you.session, you.requests, you.timelines = widget.listener.__self__.session, [], []
        you.session.host = you.session.host._replace(
            play=you.perform, show=lambda page: (widget.show(page), you.show(page))
        )
        you.session.draw()
        widget.send = lambda message, data: you.requests.append(
            {**message, "data": data and data[0]}
        )
        you._act = lambda name, fields: widget._receive({"act": name, "fields": fields})
        return you

    def show(self, page):
        """Words are written while the session speaks its language."""
        self._shown = page.html, str(page.hand.html()) if page.hand else ""

    def perform(self, timeline):
        self.timelines.append(timeline)

    def request(self, message, data=None):
        self.requests.append({**message, "data": data})
        if "person" in message:
            self.person = message["person"]
        if "link" in message:
            self.history[len(self.history) - (not message["step"]) :] = [message["link"]]
        if "store" in message:
            key = message["store"]
            overtaken = "spare" in message and self.stored.get(key, "") not in ("", message["was"])
            self.stored[message["spare"] if overtaken else key] = message["text"]

    def back(self):
        self.history.pop()
        self._send({"url": f"{self.address}?{self.history[-1]}", "stored": self.stored})
        return self

    def beside(self, query):
        """Another tab of the same browser. Neither hears of the other by itself."""
        other = self.page(query, self.stored)
        self.stored.update(other.stored)
        other.stored = self.stored
        return other

    def hears_of_other_tabs(self):
        self.tab.receive({"stored": self.stored})
        return self

    @property
    def links(self):
        return [request["link"] for request in self.requests if "link" in request]

    @property
    def beats(self):
        """Of every timeline so far, as the stage hears them."""
        return [beat | {"html": one["html"]} for one in self.timelines for beat in one["beats"]]

    def told(self, part=None):
        """The words of each beat, or of one part of each."""
        return [
            text_of("".join(beat["html"][number] for number in pieces))
            for beat in self.beats
            for name, pieces in beat.get("parts", {}).items()
            if part in (None, name)
        ]

    def reloaded(self):
        link = self.links[-1] if self.links else ""
        return Driver(as_served(), link, self.stored, self.address, self.person)

    @property
    def screen(self):
        return self.session.screen

    @property
    def html(self):
        """The page, with its hand."""
        html, hand = self._shown
        return re.sub(r'(data-slot="hand"[^>]*>)', lambda slot: slot[1] + hand, html)

    @property
    def speech(self):
        return "\n".join(filter(None, self.session.page.speech))

    @property
    def text(self):
        return text_of(self.html)

    @property
    def offers(self):
        return list(self._ids)

    @property
    def game(self):
        return self.screen.match.game

    @property
    def _ids(self):
        page = self.session.page
        cards = {card.label: f"card:{card}" for card in DECK if f"card:{card}" in page.actions}
        return Controls(page.html).ids | cards

    def _act(self, name, fields):
        self._send({"act": name, "fields": fields})
        while self._due:
            self._due.pop(0)()

    def _later(self, seconds, action):
        """No time passes here, so only what is put off for none is done."""
        if seconds == 0 and action != self.session.wake:
            self._due.append(action)
        return lambda: None

    def press(self, *names, **fields):
        """Each is a control's accessible name, or an action's id."""
        for name in names:
            action = self._ids.get(name, name)
            assert action in self.session.page.actions, f"{name!r} is not among {self.offers}"
            self._act(action, fields)
            assert "went wrong" not in self.session.notice
        return self

    def wait(self):
        """Do what the page asks for once its moves have played."""
        while soon := re.search(r'data-soon="([^"]+)"', self.session.page.html):
            self.press(soon[1])
        return self

    def look(self):
        """As the server wakes every session after a change."""
        self.session.wake()
        return self

    def move(self, rng):
        """Do the next thing that a game asks for."""
        offers, urgent = self.offers, ("Next round", "Take ", "I am ", "Play cards", "Next team")
        cards = [card.label for card in DECK if card.label in offers]
        return self.press(rng.choice([k for k in offers if k.startswith(urgent)] or cards)).wait()

    def finish(self, rng):
        while "Rematch" not in self.wait().offers:
            self.move(rng)
        return self


def on(day, query, stored=None, hour=12):
    """A tab whose own clock shows this day."""
    you, wall = Driver.page("", stored), datetime(day.year, day.month, day.day, hour, tzinfo=UTC)
    clock = int(wall.timestamp() * 1000)
    you.tab.receive({"url": f"http://localhost/?{query}", "stored": you.stored, "clock": clock})
    return you
