"""One lesson, from its link to the marks: on the page, in JupyterLab, and in a class."""

import csv
from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright.sync_api import expect

from pedro_widget.cli import main
from tests.browser.harness import classroom, eventually
from tests.browser.player import button, go, saved, scrolls_by_wheel
from tests.lessons.sample import LESSON, NUMBER

MOST = str(len(LESSON.exercises))


def exercise(scope):
    return scope.get_by_role("region", name=f"Exercise {NUMBER.name}")


def solve(scope):
    exercise(scope).get_by_label("Your answer").fill(str(NUMBER.truth))
    button(exercise(scope), "Check").press("Enter")
    expect(exercise(scope)).to_contain_text("Yes")


def as_painted(page):
    """The page's text, with what its styles add."""
    browser = page.context.new_cdp_session(page)
    shot = browser.send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    return "".join(shot["strings"][n] for n in shot["documents"][0]["layout"]["text"] if n >= 0)


def marks_in(file):
    return [row[:3] for row in csv.reader(file.read_text("utf-8-sig").splitlines())][1:]


def handed_in(page, folder):
    button(page, "Hand in").press("Enter")
    expect(page.get_by_role("heading", name=f"1 of {MOST} right")).to_be_visible()
    page.get_by_label("What is your name?").fill("Ana")
    file = saved(page, "Save hand-in file", folder)
    assert main(["marks", *map(str, [file, "--csv", folder / "marks.csv"])]) == 0
    return marks_in(folder / "marks.csv")


def test_on_the_page(site, page, tmp_path):
    page.goto(f"{site}?notebook={LESSON.name}")
    solve(page)
    assert handed_in(page, tmp_path) == [["Ana", "1", MOST]]
    assert f"{LESSON.exercises.index(NUMBER.name) + 1}. {NUMBER.question}" in as_painted(page)
    page.get_by_role("link", name="Home").click()
    button(page, "Lessons").click()
    expect(page.locator(f'.pp-units li a[href="{LESSON.path}"]')).to_contain_text("1 of")
    page.get_by_role("link", name="Home").click()
    expect(button(page, "Learn")).to_be_visible()


def test_in_jupyterlab(lab, new_page, tmp_path):
    page = new_page(viewport={"width": 1366, "height": 9000})  # Lab draws only what is in view
    (own := lab.folder / "Ana.counting.ipynb").write_bytes((lab.folder / LESSON.path).read_bytes())
    lab.open(page, own.name)
    lab.run_all(page)
    solve(page)
    assert handed_in(page, tmp_path) == [["Ana", "1", MOST]]


def test_in_a_class_through_a_pause_and_a_restart(new_page, tmp_path):
    file, lost = tmp_path / "class.sqlite", "WebSocket|ERR_CONNECTION|404|[Kk]ernel"
    with classroom(file, "--pupils", "1") as room, ExitStack() as servers:
        desk, pupil = (new_page(reduced_motion="reduce", allow=lost) for _ in range(2))
        desk.goto(room.teachers_link)
        pupil.goto(room.pupils_link)
        pupil.get_by_label("Pick a nickname").fill("Ana")
        pupil.keyboard.press("Enter")
        button(pupil, "Learn").wait_for()
        go(desk, "Assignments", "New assignment", "A lesson notebook", LESSON.title)
        assert not room.server.kernels()
        go(desk, "Set for now")
        lesson = pupil.frame_locator("iframe")
        exercise(lesson).wait_for()
        scrolls_by_wheel(pupil, pupil.frames[1])
        kernels = room.server.kernels()
        go(desk, "Pause all")
        expect(pupil.locator("iframe")).to_be_hidden()
        desk.locator("[data-act=pause]").click()
        solve(lesson)
        expect(desk.locator(".pp-mark")).to_have_text(f"1/{MOST}")
        assert room.server.kernels() == kernels
        assert not pupil.evaluate("Object.keys(localStorage).some(key => key.includes(':try:'))")

        room.server.process.terminate()
        room.server.process.wait()
        port = str(urlsplit(room.server.url).port)
        again = servers.enter_context(classroom(file, "--port", port))
        expect(exercise(lesson)).to_contain_text("You have solved this one")
        button(lesson, "Hand in").press("Enter")
        expect(lesson.locator(".pp-handing-in")).to_contain_text("Your teacher has your answers.")
        assert marks_in(saved(desk, "Marks (CSV)", tmp_path)) == [["Ana", "1", MOST]]

        lesson.get_by_role("link", name="All lessons").click()
        expect(button(pupil, LESSON.title)).to_contain_text(f"1 of {MOST}")
        eventually(lambda: not again.server.kernels(), "the kernel to stop")
        for page in (desk, pupil):
            page.goto("about:blank")
