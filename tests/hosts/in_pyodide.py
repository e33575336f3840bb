"""Runs on Pyodide, for test_wheel_in_a_browser.py. It prints how long each part takes."""

import json
import sys
import time
import warnings
from contextlib import contextmanager
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

import pedro_widget as pedro
from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.bots import match, time_limit
from pedro_widget.learning.questions.functions import function_from, mark_function
from pedro_widget.lessons.bots import EXERCISES
from tests.bots.endless import LOOPS, function_of

warnings.simplefilter("error", RuntimeWarning)
shell = InteractiveShell.instance()
shell.kernel = None  # by which we know a notebook


@contextmanager
def part(name):
    start = time.monotonic()
    with capture_output() as output:
        yield output
    assert "Traceback" not in output.stdout + output.stderr, (name, output.stdout, output.stderr)
    print(f"{name}: {time.monotonic() - start:.1f} s")


def refusal(call, *arguments):
    try:
        call(*arguments)
    except pedro.PedroError as error:
        return str(error)


for notebook in sorted(shipped_notebooks().rglob("*.ipynb")):
    with part(notebook.name):
        for cell in json.loads(notebook.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                shell.run_cell("".join(cell["source"])).raise_error()

for exercise in EXERCISES:
    if exercise.judge or exercise.cases:
        with part(exercise.name):
            verdict = mark_function(exercise, function_from(exercise.truth))
            assert verdict.status == "right", verdict

with part("check_bot"):
    Path("ana.py").write_text("def my_bot(view, rng):\n    return view.hand[0]\n", "utf-8")
    report = pedro.check_bot("ana.py")  # how many games it plays depends on the machine
    assert report.against["reckless"].games >= 2
    assert not report.problem

with part("endless loops") as shown:
    shell.run_cell("def spins(view, rng):\n    while view.hand:\n        pass")
    spins, time_limit.MOVE_LIMIT = shell.user_ns["spins"], 0.05
    assert "\n  line " in refusal(pedro.check_bot, spins)
    assert "image/svg+xml" in shown.outputs[-1].data
    game = match.Match.against([spins, "careful"], 1)
    assert refusal(game.choose, 0, [pedro.Card("U1")]).endswith((": while view.hand:", ": pass"))
    bots = {f"loop {n}": function_of(body) for n, body in enumerate(LOOPS)}
    results = pedro.tournament({**bots, "ana": "ana.py"}, games=4, time_limit=0.3)
    assert results.problems.keys() == bots.keys(), results.problems
    assert all("took too long" in problem for problem in results.problems.values())

assert "cannot paint a GIF" in refusal(pedro.Game(2).gif)
assert "PIL" not in sys.modules
print("All ran.")
