"""What a teacher does at the desk, and what pupils send from home."""

import csv
import json
from base64 import b64encode
from io import BytesIO
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from pedro_widget.learning.assignments import HandIn, Try
from pedro_widget.learning.assignments.results import MEDIA_TYPE

NOON = 1_780_315_200  # on 1 June 2026, in any time zone that has schools


def give(desk, control, name, data):
    data = data.encode() if isinstance(data, str) else data
    return desk.press(control, file=b64encode(data).decode(), file_name=name)


def set_work(desk, title, *choices, when="Set for home"):
    desk.look().press("Assignments", "New assignment", *choices).press(when, title=title)
    assignment = desk.screen.assignment
    if desk.session.sheet:
        desk.press("Close")
    return assignment


def add_names(desk, *names):
    text = "\n".join(names)
    desk.press("Pupils").press("Read the names", names=text).press("Add to the class", names=text)
    return desk.press("Close")


def from_home(name, assignment, *answers):
    """Each answer is a question's number, what was answered, and whether that is right."""
    tries = [
        Try(uuid4().hex, assignment.questions[number], answer, right, 0, 12, NOON + n)
        for n, (number, answer, right) in enumerate(answers)
    ]
    return HandIn(name, assignment.id, tuple(tries))


def notebook(*right):
    facts = {"version": 1, "kind": "exercise", "status": "right", "answer": "1/2", "at": NOON}
    facts |= {"misses": 0, "hints": 1, "saw_solution": False}
    outputs = [{"data": {MEDIA_TYPE: facts | {"name": name}}} for name in right]
    return json.dumps({"cells": [{"outputs": outputs}]})


def saved(desk, button):
    desk.look().press(button)
    return next(request["data"] for request in reversed(desk.requests) if "download" in request)


def marks(desk):
    head, *rows = csv.reader(saved(desk, "Marks (CSV)").decode("utf-8-sig").splitlines())
    return {"": head[1:-1]} | {name: cells for name, *cells, _ in rows}


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def own_notebook(*right, heading="Fractions", asked="abcd"):
    """A teacher's own, as a pupil saved it. Each cell that was not answered was never run."""
    cells = [{"cell_type": "markdown", "source": [f"# {heading}\n", "Do your best."]}]
    for name in asked:
        row = [uuid4().hex, f"exercise={name}", "1", True, 0, 5, NOON]
        result = {"version": 2, "kind": "exercise", "name": name, "tries": [row]}
        outputs = [{"data": {MEDIA_TYPE: result}}] * (name in right)
        source = f'pedro.Exercise(\n    "{name}", "How many?", 1\n)'
        cells.append({"cell_type": "code", "source": source, "outputs": outputs})
    return json.dumps({"cells": cells}).encode()
