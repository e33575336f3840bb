"""The roster, assignments and marks, on the desk and at the entrance."""

from pedro_widget.course.file import EXAMPLE
from tests.classroom.desk import add_names, from_home, give, set_work

NAMES = ["Ana López", "Ana Ruiz", "Wolfeschlegelsteinhausenbergerdorff Longname", "Cy Young"]


def marks_screens(room, names=NAMES):
    """Yields what the generators of screens.py do."""
    desk = room.desk
    yield "desk: no assignments", desk.press("Assignments")
    yield "desk: roster", desk.press("Pupils")
    yield "desk: checking names", desk.press("Read the names", names="\n".join(names))
    add_names(desk.press("Close"), *names)
    yield "class: names", (ana := room.tab(f"class={room.code}"))
    ana.press("Ana L.")
    yield "desk: new assignment", desk.look().press("New assignment", "chapter:pay", "Quiz")
    yield "desk: setting puzzles", desk.press("Puzzles", "deal:easy")
    yield "desk: setting a notebook", desk.press("A lesson notebook")
    work = set_work(
        desk, "Counting stones", "level:pairs-pay", "chapter:stones", when="Set for now"
    )
    yield "class: lobby with work", ana.look().press("Home")
    yield "desk: link for home", desk.press("For home")
    codes = [
        from_home(name, work, (0, str(4 + n % 3), n % 3 == 0), (1, "R2", True)).code
        for n, name in enumerate([*names[1:], "Ana", "Cy Yuong", "Dee"])
    ]
    desk.press("Close", "Take in work").press("Take in the codes", codes=" ".join(codes))
    yield "desk: taking in", give(desk, "files", "My essay.docx", b"PK")
    yield "class: waiting to be let in", room.tab(f"class={room.code}").press("Ana R.")
    yield "desk: assignments", desk.look().press("Assignments")
    yield "desk: assignment", desk.press(work.title)
    yield "desk: a pupil's tries", desk.press("pupil:2")
    yield "projector: answers", desk.press("Close", "project:1", "Show what is right")
    bad = EXAMPLE.read_text(encoding="utf-8").replace("goal =", "gaol =")
    yield "desk: course", give(desk.press("Home", "Course"), "load-course", "river.toml", bad)
    yield "desk: a class", desk.press("Close", "Classes", "class:1")
