import socket
import subprocess
import sys
from pathlib import Path

import pytest

from pedro_widget import cli
from pedro_widget.cli import commands
from pedro_widget.hosts.address import Address
from tests.browser.harness import PEDRO, eventually, running


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--port 70000", "--port must be a whole number from 0 to 65535, not 70000."),
        ("--max-kernels 0", "--max-kernels must be a whole number from 1 to 1000, not 0."),
        ("--preheat -1", "--preheat must be a whole number from 0 to 1000, not -1."),
        ("lessons --max-kernels 0", "--max-kernels must be a whole number from 1 to 1000, not 0."),
        ("lab --base-url a?b", "--base-url must be a plain path such as /pedro/, not 'a?b'."),
    ],
)
def test_a_bad_option_gets_one_line(arguments, message, capsys):
    assert cli.main(arguments.split()) == 2
    assert capsys.readouterr() == ("", message + "\n")


@pytest.mark.parametrize("command", [[], ["lab"], ["lessons"]])
def test_a_busy_port_gets_one_line(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        arguments = [*PEDRO, *command, "--no-browser", "--port", str(port)]
        result = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    message = f"Port {port} is already in use. Choose another --port, or leave it out.\n"
    assert (result.returncode, result.stdout, result.stderr) == (2, "", message)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("arguments", ["--port 9 lab", "lab --port 9"])
def test_options_may_stand_on_either_side_of_the_command(arguments):
    assert commands.address(commands.parser().parse_args(arguments.split())) == Address(
        "127.0.0.1", 9, "/"
    )


def test_limits_may_stand_before_the_command_too():
    assert commands.parser().parse_args(["--max-kernels", "3", "replay", "x"]).max_kernels == 3


@pytest.mark.parametrize("arguments", ["--no", "lab --copy"])
def test_options_cannot_be_abbreviated(arguments, capsys):
    with pytest.raises(SystemExit):
        commands.parser().parse_args(arguments.split())
    assert "unrecognized arguments" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="The pretend browser is a shell script.")
def test_pedro_opens_the_browser_at_the_address_that_it_prints(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    command = Path(sys.executable).with_name("pedro")
    with running(command, "--port", "0", "--preheat", "0", env={"BROWSER": str(browser)}) as server:
        url = eventually(lambda: opened.exists() and opened.read_text().strip(), "the browser")
    assert url == server.url
    assert url.startswith("http://127.0.0.1:")


PRESS_AT_AN_IMPORT = """
import signal, sys
class Finger:
    def find_spec(self, name, *_):
        if name == sys.argv[-1]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as NumPy reports it")
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finger())
from pedro_widget.cli import main
sys.exit(main())
"""


@pytest.mark.parametrize("module", ["argparse", "pedro_widget.engine", "numpy"])
def test_ctrl_c_during_an_import_is_quiet(module, tmp_path):
    (tmp_path / module).mkdir()  # the last argument names the folder too
    for name in ("ana.py", "ben.py"):
        (tmp_path / module / name).write_text("def bot(view, rng): return view.hand[0]")
    arguments = [sys.executable, "-c", PRESS_AT_AN_IMPORT, "tournament", module]
    result = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (130, "")
