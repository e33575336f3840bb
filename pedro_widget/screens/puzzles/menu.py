"""The three kinds of puzzle: today's with its streak, a run with its best, and practice."""

from datetime import date, timedelta

import htpy as h

from ...art.html import icon
from ...learning.puzzles.puzzle import DIFFICULTIES, Run, streak
from ...page.page import Page
from ...page.riverside import riverside
from ...page.session import Session
from ...table.ending import confetti
from ...text import tr, tr_n
from ..feats import open_feats
from .run import scoreboard

TODAY, RUN = "today", "run"  # in a link, in place of a difficulty


class PuzzleMenu:
    def __init__(self, session: Session, *, run_ended: bool = False) -> None:
        self.session, self._run_ended = session, run_ended
        self._feats, self._today = open_feats(session), session.host.today()
        self._daily_first = self._today not in self._feats.days and not run_ended

    def draw(self, ui: Page) -> h.Node:
        feats, title = self._feats, tr("Puzzles")
        record = self._run_ended and feats.best_run > feats.best
        if self._run_ended and feats.run:
            solved = tr_n("{n} puzzle solved.", "{n} puzzles solved.", feats.run.solved)
            title = tr("A new best: {n}!", n=feats.best_run) if record else solved
        ui.speech.append(title)
        kinds = [self._daily(ui), self._run(ui)]
        body = h.div(".pp-kinds")[kinds[::-1] if self._run_ended else kinds, self._practice(ui)]
        return riverside(self.session.bar(ui), title, body, over=record and confetti())

    def _daily(self, ui: Page) -> h.Element:
        today, solved = self._today, self._feats.days
        days, week = streak(solved, today), [today - timedelta(n) for n in range(6, -1, -1)]
        note = tr_n("{n} day in a row", "{n} days in a row", days) if days else None
        label = tr("Solve it again") if today in solved else tr("Solve it")
        return _kind(
            "lighthouse",
            tr("Today’s puzzle"),
            h.p[bool(days) and icon("flame"), note or tr("The same for everybody")],
            h.div(".pp-week", aria_hidden="true")[[self._day(day) for day in week]],
            self._button(ui, TODAY, label, self._daily_first),
        )

    def _day(self, day: date) -> h.Element:
        art = "flame" if day in self._feats.days else "stone"
        return h.span(class_=day == self._today and "pp-today")[icon(art), day.day]

    def _run(self, ui: Page) -> h.Element:
        run, best = self._feats.run, self._feats.best_run
        live = run is not None and not run.over
        label = tr("Carry on") if live else tr("Start a run")
        return _kind(
            "volcano",
            tr("Puzzle run"),
            h.p[icon("cup"), tr("Your best: {n}", n=best)]
            if best
            else h.p[tr("Harder and harder, until you miss three")],
            scoreboard(run if run and (live or self._run_ended) else Run(0)),
            self._button(ui, f"{RUN}&start", label, not self._daily_first),
        )

    def _practice(self, ui: Page) -> h.Element:
        levels = [
            self._button(ui, name, tr(one.label), False) for name, one in DIFFICULTIES.items()
        ]
        note = h.p[tr("Find the one safe card")]
        return _kind("cairn", tr("Practice"), note, h.div(".pp-grades")[levels])

    def _button(self, ui: Page, which: str, label: str, first: bool) -> h.Element:
        go, kind = self.session.link(f"puzzle={which}"), "primary" if first else ""
        return ui.button(f"puzzle:{which.partition('&')[0]}", label, go, kind, focus=first)


def _kind(place: str, title: str, *inside: h.Node) -> h.Element:
    return h.section(".pp-panel.pp-kind")[icon(f"place-{place}"), h.h2[title], inside]
