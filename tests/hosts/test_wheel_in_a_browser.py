"""The wheel as anybody's JupyterLite installs it."""

import subprocess
import sys
from importlib.metadata import distribution

import pytest

from tests.hosts import browser_python

# Compiled here, but each also publishes a wheel of pure Python.
PURE_TOO = {"charset-normalizer", "psygnal", "tomli"}


def test_the_markers_leave_only_what_micropip_can_install():
    prebuilt, wanted = browser_python.prebuilt(), browser_python.requirements()
    from_the_index = {
        name
        for name, bounds in wanted.items()
        if name not in prebuilt or prebuilt[name] not in bounds
    }
    compiled = {n for n in from_the_index if "-none-any" not in distribution(n).read_text("WHEEL")}
    assert compiled <= PURE_TOO
    assert wanted.keys().isdisjoint({"ipykernel", "jupyter-server", "psutil", "tornado"})


@pytest.mark.slow
def test_every_lesson_and_a_pupils_bot_run_on_pyodide(tmp_path):
    program = "import sys; sys.path.append('/checkout'); import tests.hosts.in_pyodide"
    assert browser_python.run(tmp_path, program).endswith("All ran.\n")


def test_ipycanvas_loads_pillow_only_when_somebody_draws_an_array():
    program = """
import sys, numpy, pedro_widget.widgets.canvas, ipycanvas
assert "PIL" not in sys.modules
print(ipycanvas.utils.binary_image(numpy.zeros((2, 2, 4)))[1:4])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "b'PNG'\n"
