"""The quick tier, `pytest -m quick`. It starts no process, and no test has to say so."""

import sys
from pathlib import Path

import pytest

_BROWSER = Path(__file__).with_name("browser")
_STARTS = {
    *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile"),
    *("os.system", "subprocess.Popen", "_posixsubprocess.fork_exec", "_winapi.CreateProcess"),
}


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if not (item.get_closest_marker("slow") or item.path.is_relative_to(_BROWSER)):
            item.add_marker("quick")


def pytest_collection_finish(session):
    if session.config.option.markexpr == "quick":
        sys.addaudithook(_skip_instead_of_starting)


def _skip_instead_of_starting(event, _arguments):
    if event in _STARTS:
        pytest.skip("starts a process, so only the whole suite runs it")
