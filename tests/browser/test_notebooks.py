"""The lessons as their readers meet them: in JupyterLab, and under `pedro lessons`."""

from playwright.sync_api import expect

from pedro_widget.learning.assignments.results import read_results
from pedro_widget.learning.questions import marking
from pedro_widget.lessons import exercises as units
from tests.browser import harness
from tests.browser.player import button, expect_painted

LESSON = "rules/1-cards.ipynb"
(CARD,) = marking.right_answers(units.find("which-card"))


def exercise(page, name):
    return page.get_by_role("region", name=f"Exercise {name}")


def card_for(page, lesson):
    return page.locator(f'.pp-units li a[href="{lesson}"]')


def test_lab_leads_from_the_start_to_a_lesson_whose_pictures_come_alive(lab, new_page):
    # Lab draws only the cells that are in view.
    page = new_page(viewport={"width": 1366, "height": 5000})
    lab.open(page, "start.ipynb")
    lab.run_all(page)
    card_for(page, LESSON).click()
    lesson = page.locator(".jp-NotebookPanel:visible")
    expect(lesson.get_by_role("heading", name="Cards and stones")).to_be_visible()
    expect(lesson.get_by_text("model not found")).to_have_count(0)

    lab.wait_for_kernel(page)
    lab.run_all(page)
    # Just after Run All, Lab may still scroll, and take the card from under a mouse.
    button(exercise(page, "which-card"), CARD.label).press("Enter")
    expect(lesson.locator(".jp-Cell:has(.pp) .pp-still")).not_to_have_count(0)
    expect(lesson.locator(".jp-Cell:has(.pp) :is(.pp-still, img):visible")).to_have_count(0)

    # The front page looks once, as it comes into view, so the answer must be marked by then.
    expect(exercise(page, "which-card")).to_contain_text(f"Yes: {CARD.label}!")
    page.get_by_role("tab", name="start.ipynb").click()
    expect(card_for(page, LESSON)).to_contain_text("1 of")


def test_each_visitor_of_the_lessons_keeps_their_own_progress(new_page, progress_file):
    command = (*harness.PEDRO, "lessons", "--base-url=school", "--preheat=0", *harness.QUIETLY)
    with harness.running(*command, env={"PEDRO_PROGRESS": str(progress_file)}) as server:
        front, ben = new_page(), new_page()
        front.goto(server.url)
        expect(front.get_by_role("link", name="Start here")).to_have_attribute("href", LESSON)

        ana = front.context.new_page()
        ana.set_viewport_size({"width": 390, "height": 844})
        ana.goto(f"{server.url}{LESSON}?theme=dark")
        expect_painted(ana)
        expect(ana.get_by_text("pedro.check").locator("visible=true")).to_have_count(0)
        card, cost = exercise(ana, "which-card"), exercise(ana, "card-cost")
        cost.get_by_label("Your answer").fill(str(units.find("card-cost").truth))
        card.wait_for()
        assert ana.evaluate("document.documentElement.scrollWidth") == 390
        # Both answers are on their way before either widget has heard of the other's.
        with harness.stopped(kernel := server.kernel_of(ana)):
            button(card, CARD.label).click()
            button(cost, "Check").click()
        expect(card_for(front, LESSON)).to_contain_text("2 of")

        ben.goto(server.url)
        expect(ben.get_by_role("link", name="Start here")).to_be_visible()
        assert not ben.evaluate("Object.keys(localStorage).some(key => key.includes(':try:'))")

        ana.reload()
        expect(ana.get_by_text("You have solved this one")).to_have_count(2)
        ana.get_by_role("link", name="Splash!").click()
        expect(ana.get_by_role("heading", name="Splash!")).to_be_visible()
        assert ana.url == f"{server.url}rules/2-falls.ipynb?theme=dark"
        harness.eventually(lambda: not kernel.is_running(), "the first kernel to stop")
        for page in (ana, front, ben):
            page.goto("about:blank")
    assert not progress_file.exists()


def test_a_notebooks_answers_are_its_own_and_outlast_a_restart(lab, new_page):
    page = new_page(allow="widget model not found")  # of the copy, whose kernel is another
    cell = 'import pedro_widget as pedro\npedro.Exercise("sum", "One and one?", 2)'
    ana = harness.write_notebook(lab.folder / "Ana.ipynb", cell)
    lab.open(page, ana.name)
    lab.run_all(page)
    (ben := lab.folder / "Ben.ipynb").write_bytes(ana.read_bytes())
    exercise(page, "sum").get_by_label("Your answer").fill("2")
    button(exercise(page, "sum"), "Check").press("Enter")
    expect(exercise(page, "sum")).to_contain_text("Yes")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lab.wait_for_kernel(page)
    lab.run_all(page)
    expect(exercise(page, "sum")).to_contain_text("You have solved this one")
    lab.open(page, ben.name)
    lab.run_all(page)
    saved = [read_results(file.read_text("utf-8")) for file in (ana, ben)]
    assert [[one.answer for one in each.tries] for each in saved] == [["2"], []]
    assert saved[0].runs.isdisjoint(saved[1].runs)
