"""Files that are too big for one message reach the desk."""

from random import Random

from playwright.sync_api import expect

from tests.browser.harness import classroom
from tests.browser.player import button, press
from tests.classroom.desk import own_notebook, zipped


def test_a_large_zip_and_a_folder_are_taken_in_and_wait_over_a_reload(new_page, tmp_path):
    files = {
        f"Mira Holt_{40 + n}_assignsubmission_file/a.ipynb": own_notebook(*"ab"[:n]) for n in (1, 2)
    }
    photo = {"Mira Holt_41_assignsubmission_file/photo.jpg": Random(0).randbytes(11_000_000)}
    (download := tmp_path / "all.zip").write_bytes(zipped(photo | files))
    (folder := tmp_path / "7b" / "Zoë Müller").mkdir(parents=True)
    (folder / "Untitled.ipynb").write_bytes(own_notebook(*"abc"))
    with classroom(tmp_path / "class.sqlite", "--pupils", "1") as room:
        desk = new_page()
        desk.goto(room.teachers_link)
        for name in ("Assignments", "Take in work"):
            press(desk, button(desk, name).first)
        desk.get_by_label("Choose files").set_input_files(download)
        expect(desk.get_by_label("Who is Mira Holt?")).to_have_count(2, timeout=60_000)
        desk.get_by_label("Choose a folder").set_input_files(folder.parent)
        desk.get_by_label("Who is Zoë Müller?").wait_for()
        desk.reload()
        press(desk, button(desk, "Take these in"))
        expect(desk.locator(".pp-mark")).to_have_text(["1/4", "2/4", "3/4"])
        desk.goto("about:blank")
