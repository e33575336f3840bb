"""The servers' folders among the temporary files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from pedro_widget.hosts.kernels import transport

RUN = """
import os, sys
from pedro_widget.hosts.kernels import transport
from pedro_widget.hosts.voila.isolation import no_user_settings
transport.TRANSPORT = "tcp"
with transport.scratch_folder() as scratch, no_user_settings(scratch):
    if "killed" in sys.argv:
        os._exit(0)
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(how):
        env = {**os.environ, "TMPDIR": str(tmp_path)}
        subprocess.run([sys.executable, "-c", RUN, how], env=env, check=True)
        return set(tmp_path.iterdir())

    monkeypatch.setattr(transport, "TRANSPORT", "tcp")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return run


def test_a_run_removes_what_a_killed_one_left_and_nothing_else(run, tmp_path):
    (unrelated := tmp_path / "pedro-homework").mkdir()
    with transport.scratch_folder() as in_use:
        assert len(run("killed") - {unrelated, Path(in_use)}) == 1
        assert run("to its end") == {unrelated, Path(in_use)}
    assert list(tmp_path.iterdir()) == [unrelated]
