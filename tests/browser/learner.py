"""Solving levels in a browser by clicking. The solver says what to click."""

from playwright.sync_api import Locator, Page

from pedro_widget.art.river import centre, size
from pedro_widget.engine import Square
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.proof.solver import Solver
from tests.browser.player import button, hurry, press


def click_square(scope: Page | Locator, board, square) -> None:
    frame = scope.locator(".pp-frame").first
    (x, y), (width, height), box = centre(Square(square)), size(board), frame.bounding_box()
    frame.click(position={"x": x / width * box["width"], "y": y / height * box["height"]})


def answer(page: Page, level, given: str, how: str = "click") -> None:
    if not isinstance(given, Square):
        press(page, page.get_by_role("button", name=level.question.label(given), exact=True), how)
    elif how == "keyboard":
        start = level.start.pedro
        dx, dy = given.x - start.x, given.y - start.y
        moves = ["right"] * dx + ["left"] * -dx + ["down"] * dy + ["up"] * -dy
        for way in moves or ["up", "down"]:
            press(page, button(page, f"Move the ring {way}"), how)
    else:
        click_square(page, level.start.board, given)
    if isinstance(given, Square):
        press(page, button(page, f"There! Pedro stands on {given}"), how)
    hurry(page)


def solve(page: Page, level, how: str = "click") -> None:
    line = Playthrough(level)
    if level.question:
        return answer(page, level, level.question.answer(line.played_out()), how)
    while line.outcome() is None:
        choice = Solver().solutions(line)[0]
        for name in [f"Take {choice}"] if isinstance(choice, Square) else [c.label for c in choice]:
            press(page, button(page, name), how)
        if button(page, "Play cards").count():
            press(page, button(page, "Play cards"), how)
        hurry(page)
        line = line.after(choice, Solver().hardest_reply(line, choice))
    return None
