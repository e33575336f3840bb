"""Every screen, drawn without a kernel and shown through the page's own scripts and styles."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from playwright.sync_api import Page

from pedro_widget import Game
from pedro_widget.bots import careful
from pedro_widget.bots.match import Match
from pedro_widget.classroom.people.nicknames import MAX_NICKNAME
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.engine import DECK
from pedro_widget.hosts.export.index import own_scripts
from pedro_widget.hosts.openings import for_a_class
from pedro_widget.hosts.pyodide.arrival import Arrival
from pedro_widget.learning.courses.course import QUICK
from pedro_widget.screens.play.setup import NAME_LENGTH
from pedro_widget.web.files import EXPORT, render, scripts, style_sheet
from pedro_widget.web.traits import WORDS
from tests.browser.player import be_patient
from tests.browser.screens_courses import course_screens
from tests.browser.screens_exercises import exercise_screens
from tests.browser.screens_friends import friends_screens
from tests.browser.screens_goals import goal_screens
from tests.browser.screens_homework import homework_screens
from tests.browser.screens_journey import journey_screens
from tests.browser.screens_maker import maker_screens
from tests.browser.screens_marks import marks_screens
from tests.our_course import COURSE, LEVELS, QUICK_PATH
from tests.screens.driver import Driver
from tests.screens.learning import answer, solve
from tests.screens.playing import lost_to_fox, table

Screens = Iterator[tuple[str, Driver] | tuple[str, Driver, dict]]  # a name, and maybe a beat

# The export's stand-in for the widget manager, with nothing where the board would be.
_MOUNT = """async ([scripts, cards, _words]) => {
    scripts["board.js"] = "export function render() {}";
    const urls = {};
    const linked = (name) =>
        scripts[name].replace(/"\\.\\/(\\w+\\.js)"/g, (_, to) => `"${url(to)}"`);
    const url = (name) =>
        (urls[name] ??= URL.createObjectURL(new Blob([linked(name)], { type: "text/javascript" })));
    const { mount } = await import(url("widgets.js"));
    await document.fonts.load("1em pp-Fredoka");
    window.sent = [];
    const send = ({ message }) => message.act && sent.push(message);
    const { el, deliver } = await mount({ _html: "", _speech: "", _words }, cards, send);
    document.querySelector("main").append(el);
    window.request = (custom) => deliver({ to: "stage", custom });
    window.show = (html, hand, _speech, beat) => {
        if (hand) deliver({ to: "hand", set: { _html: hand } });
        deliver({ to: "stage", set: { _html: html.replace("data-soon", "data-never"), _speech } });
        document.querySelector(".pp").dispatchEvent(new CustomEvent("beat", { detail: beat }));
    };
}"""


def snapshot(driver: Driver, beat: dict | None = None) -> list:
    page = driver.session.page
    return [page.html, page.hand and str(page.hand.html()), driver.speech, beat]


class Window:
    """Shows a driver's screen, or one beat of its playback. Nothing moves by itself."""

    def __init__(self, page: Page) -> None:
        self.page = page
        head = render("head.html.j2")
        head += f"<style>{style_sheet()}{(EXPORT / 'loading.css').read_text('utf-8')}</style>"
        page.set_content(
            f'<!DOCTYPE html><html lang="en">{head}<body class="pp-page"><main></main>'
        )
        page.evaluate(_MOUNT, [scripts() | own_scripts(), list(DECK), WORDS])

    def draw(self, snapshot: list) -> None:
        self.page.evaluate("args => show(...args)", snapshot)

    def show(self, driver: Driver, beat: dict | None = None) -> None:
        self.draw(snapshot(driver, beat))

    def type(self, driver: Driver, key: str, patiently: bool = True) -> None:
        """Press a key, and let the driver's session answer."""
        if patiently:
            be_patient(self.page)
        self.page.keyboard.press(key)
        for message in self.page.evaluate("sent.splice(0)"):
            driver.session.act(message["act"], message.get("fields", {}))
        self.show(driver)


class Room:
    """A class, whose tabs are drivers."""

    def __init__(self, folder: Path, name: str = "class") -> None:
        self._file = folder / f"{name}.sqlite"
        self.school = School(Database(self._file))
        self.school.resume_or_start()
        self.code = self.school.running().code
        self.desk = self.tab(f"teacher={self.school.desks.invite()}")

    def tab(self, query: str = "") -> Driver:
        return Driver(for_a_class(self.school, "http://192.168.100.200:8866/"), query)

    def join(self, name: str) -> Driver:
        return self.tab(f"class={self.code}").press("Join", typed=name)


def every_screen(folder: Path) -> Screens:
    for part in (_around_a_game(), _games(), _course(), journey_screens(), _together()):
        yield from part
    yield from _before_numpy()
    yield from goal_screens()
    yield from exercise_screens()
    yield from course_screens()
    yield from maker_screens()
    yield from homework_screens()
    yield from friends_screens(folder)
    yield from _class(Room(folder))
    yield from marks_screens(Room(folder, "marks"))


def _long_name(number: int, length: int) -> str:
    return f"{number}Wolfeschlegelsteinhausenbergerdorff"[:length]


def _sheets(prefix: str, you: Driver, *keys: str) -> Screens:
    for key in keys:
        yield f"{prefix}: {key}", you.press(*["Menu"] * (key not in you.offers), key)
        you.press("Close")


def _around_a_game() -> Screens:
    yield "home", Driver.page()
    yield "languages", Driver.page().press("Language")
    yield "own things", (you := Driver.page().press("Your face and name"))
    yield "who is playing", you.press("Change player", "Somebody new", "Done").beside("")
    yield "rules", (you := Driver.page().press("Rules"))
    yield "rules: a fall", you.press("show:water").wait()
    yield "rules: a pay-out", you.press("Rules", "show:supply").wait()
    yield "notice", Driver.page("lesson=stoens")
    you = Driver.page("play=reckless,careful&seed=3")
    yield "sheet with a notice", you.press("Menu").press("open", file="")
    you.press("Close")
    yield "choosing", you
    yield "animation", you.press("Left 3", "Play cards"), you.beats[0]
    yield "what if", you.wait().press("What if…?")
    yield "odds and a hint", you.press("No guess", "Menu", "Odds", "Hint")
    yield "ending", you.press("Menu", "Odds").finish(Random(1))
    yield from _sheets("game", you, "Rules", "Log", "Menu", "Your face and name")
    yield "review", you.press("Review")
    yield "lost to Fox", (lost := lost_to_fox(0))
    yield "the story of a loss", lost.press("Review")
    yield "shelf", you.press("Home", "Your games")
    yield "duel", Driver.page("play=careful&seed=1").press("Up 1", "Down 1")
    for rivals in (2, 5):
        you = Driver.page("seed=1&play=" + ",".join(["careful"] * rivals)).press("call:1", "Up 1")
        yield f"a call among {rivals}", you.press("Up 1", "Play cards").wait().press("Right 3")


def _before_numpy() -> Screens:
    you = Driver.page("play=careful&seed=1")
    arrival = Arrival(you.session, lambda: None, lambda: None)
    for name, share in {"NumPy on its way": 0.4, "NumPy failed": None}.items():
        arrival.hear(share)
        yield name, you


def _games() -> Screens:
    for size in range(2, 7):
        for seat in range(size):
            bots = [careful if n == seat else None for n in range(size)]
            yield f"a greeting from seat {seat} of {size}", table(Match(Game(size), bots, 0))
    yield "six bots", Driver.page("play=" + ",".join(["reckless"] * 5))
    for size in (2, 6):
        fields = {f"name {n}": _long_name(n, NAME_LENGTH) for n in range(size)}
        you = Driver.page().press("Set up a game", str(size))
        for seat in range(1, size):
            you.press(f"seat:{seat}", "A person", **fields)
        yield f"{size} seats: set-up", you
        you.press("Start the game", **fields)
        phases = {"I am ": "hand-over", "What if": "choosing", "Take ": "take"}
        phases |= {"Next round": "pay-out", "Rematch": "ending"}
        rng = Random(1)
        while phases:
            for start in [p for p in phases if any(key.startswith(p) for key in you.offers)]:
                yield f"{size} seats: {phases.pop(start)}", you
            if phases:
                you.move(rng)
        yield f"{size} seats: review", you.press("Review")


def _course() -> Screens:
    for name in LEVELS:
        lesson = QUICK if name in QUICK_PATH else COURSE.chapter_of(name)
        yield f"level {name}", Driver.page(f"lesson={lesson}&level={name}")
    you = Driver.page("lesson=quick")
    yield "level with a hint", you.press("Hint")
    yield "level won", solve(you)
    yield "map", you.press("All levels")
    yield from _sheets("map", you, "Reset")
    yield "level won, with a pay-out", solve(Driver.page("lesson=pairs-pay"))
    yield "misreading", answer(Driver.page("lesson=pairs-pay"), "5")
    yield "quiz result", Driver.page("lesson=check&result")
    yield "level lost", Driver.page("lesson=three-dangers").press("Up 3").wait()
    yield "guided tip", (you := Driver.page(f"lesson={COURSE.guided_game}"))
    yield "guided animation", you.press("Up 1", "Play cards"), you.beats[0]
    yield "puzzle", (you := Driver.page("puzzle=hard&seed=1"))
    yield from _sheets("puzzle", you, "Share")


def _together() -> Screens:
    yield "together", (room := Driver.page("together"))
    yield "together: homework", Driver.page("assignments")
    yield "together: six teams", room.press("6 teams")
    yield "together: thinking", (room := Driver.page("together=showdown"))
    yield "together: voting", room.press("Pass")


def _class(room: Room) -> Screens:
    desk = room.desk
    yield "class: code", room.tab()
    yield "class: nickname", room.tab(f"class={room.code}").press("Join", typed="")
    yield "class: move code", room.tab(f"class={room.code}").press("I have a move code")
    ana, ben, cy, *_ = [room.join(_long_name(n, MAX_NICKNAME)) for n in range(6)]
    yield "class: lobby", ana
    yield from _sheets("class", ana, "I am somebody else", "Change your face")
    yield "class: gathering", ana.press("Classmates", "6 players")
    yield "class: finding a table", ben.press("Classmates")
    solve(ben.press("Home", "Learn"))
    desk.press("Chapter", value="pay").press("Send all")
    answer(ben.look(), "5")
    solve(answer(cy.look(), "5").press("Try again"))
    desk.press("Chapter", value="quick").press("Table size", value="6")
    desk.press("Timer", value="90").press("Deal")
    yield "class: table", ana.look()
    yield "class: waiting", ana.press("Up 1", "Play cards")
    cy.look().press("Leave", "confirm")
    ben.close()
    yield "class: left and away", ana.look()
    desk.press("Close the door")
    yield "class: closed door", room.tab(f"class={room.code}")
    yield "desk", desk.press("Pause all")
    yield "class: pause", ana.look()
    yield from _sheets("desk", desk, "Classes", "Deal")
    yield "desk: keys", desk.press("Keys", "Open the desk on another device")
    room.school.backups.make(replaced=True)
    yield "desk: backups", desk.press("Close", "Classes", "Backups")
    desk.press("Close")
    yield "desk: pupil", desk.press("pupil:1", "Move to another device")
    watch = next(key for key in desk.press("Close").offers if key.startswith("Watch"))
    yield "desk: watching", desk.press(watch)
    yield "projector", desk.press("Home", "Projector")
