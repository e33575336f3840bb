import subprocess
import sys
from pathlib import Path

TESTS = """
import os, subprocess, sys, pytest
def test_plain(): assert True
def test_process(): subprocess.run([sys.executable, "-c", "open(r'{0}', 'w')"])
def test_shell(): os.system(r'echo > "{0}"')
@pytest.mark.slow
def test_slow(): assert False
"""


def test_the_quick_tier_starts_no_process(tmp_path):
    (file := tmp_path / "test_some.py").write_text(TESTS.format(trace := tmp_path / "started"))
    command = [sys.executable, "-m", "pytest", "-p", "tests.quick", "-m", "quick", file]
    said = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    assert "1 passed, 2 skipped, 1 deselected" in said
    assert not trace.exists()
