"""A real browser and real servers, for tests and for scripts.

with chromium() as browser, site() as server, watched_page(browser) as page:
    page.goto(server.url)
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

import nbformat
import psutil
from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

PATIENCE = 60  # Seconds. Only a failing test waits this long.
PEDRO = (sys.executable, "-m", "pedro_widget")
TEMPLATE = Path(__file__).parents[2] / "pedro_widget/web/templates"
QUIETLY = ("--no-browser", "--port", "0")
# As `pedro` does. Jupyter can do without it, and importing it is most of a server's start-up time.
LEAN = "import sys; sys.modules['rfc3987_syntax'] = None"

# Chromium's engine without its windows, which cost seconds for each new visitor.
SHELL = "chromium-headless-shell"
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
SCHOOL = "school.test"  # loopback too, but a browser trusts it no more than a school's network
OUTSIDE = re.compile(r"^(http|ws)s?://(?!(127\.0\.0\.1|localhost|\[::1\]|school\.test)[:/])")
# Playwright's own routing would turn off the cache, and lose the last request of a closing tab.
OFFLINE = [
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE ::1",
]

expect.set_options(timeout=PATIENCE * 1000)


def find_browser(playwright: Playwright, *preferred: str) -> str:
    if chosen := os.environ.get("PEDRO_BROWSER"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"PEDRO_BROWSER is {chosen!r}, which is not a program.")
    places = (*map(os.path.expandvars, PLACES), playwright.chromium.executable_path)
    for name in (*preferred, *COMMANDS, *places):
        if found := shutil.which(name):
            return found
    raise FileNotFoundError(
        "Found no Chromium or Chrome. Install one (`sudo apt-get install chromium`, or "
        f"`{sys.executable} -m playwright install chromium`), or set PEDRO_BROWSER to its path. "
        "`pytest --ignore tests/browser` runs the tests that need none."
    )


@contextmanager
def chromium(*preferred: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = find_browser(playwright, *preferred)
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@contextmanager
def watched_page(browser: Browser, *, allow: str | None = None, **options: Any) -> Iterator[Page]:
    """A page with storage of its own, which fails on an error or an outside request.

    `allow` is a pattern for the complaints that a test provokes on purpose. Other options go to
    Playwright's `new_context`. Further tabs from `page.context.new_page()` are watched too.
    """
    complaints: list[str] = []

    def on_console(message):
        if message.type == "error":
            complaints.append(f"console: {message.text} ({message.location.get('url')})")

    def on_request(request):
        if OUTSIDE.match(request.url):
            complaints.append(f"outside request: {request.url}")

    usual = {"viewport": {"width": 1366, "height": 768}, "locale": "en-US"}
    context = browser.new_context(**usual | options)
    context.set_default_timeout(PATIENCE * 1000)
    context.on("console", on_console)
    context.on("weberror", lambda web: complaints.append(f"page: {web.error.stack or web.error}"))
    context.on("request", on_request)
    try:
        yield context.new_page()
        unexpected = [text for text in complaints if not (allow and re.search(allow, text))]
        assert not unexpected, "The browser complained:\n" + "\n".join(unexpected)
    except BaseException as error:
        error.add_note(f"Everything that the browser said: {complaints}")
        raise
    finally:
        # Closing the context alone fires no unload event, and would leave the kernels running.
        for page in context.pages:
            with suppress(Exception):
                page.goto("about:blank")
        context.close()


def eventually(condition: Callable[[], Any], what: str) -> Any:
    """Wait until `condition()` is true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


@contextmanager
def stopped(process: psutil.Process) -> Iterator[None]:
    """Hold a process still, with its connections open."""
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8")

    def kernels(self) -> list[psutil.Process]:
        """The live kernels, oldest first."""
        found = []
        for child in self.itself().children():
            with suppress(psutil.NoSuchProcess):
                if "-f" in child.cmdline():
                    found.append(child)
        return sorted(found, key=lambda kernel: (kernel.create_time(), kernel.pid))

    def itself(self) -> psutil.Process:
        return psutil.Process(self.process.pid)

    def kernel_of(self, page: Page) -> psutil.Process:
        """The kernel behind a Voilà page."""
        name = page.evaluate(
            "JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"
        )
        return next(kernel for kernel in self.kernels() if name in " ".join(kernel.cmdline()))


@contextmanager
def running(*command: str | Path, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """Run a server that prints its address, away from the user's own Jupyter settings."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log = Path(folder, "server.log")
        private = (
            "JUPYTER_CONFIG_DIR",
            "JUPYTER_DATA_DIR",
            "JUPYTER_RUNTIME_DIR",
            "IPYTHONDIR",
            "PEDRO_PROGRESS",
            "PEDRO_FRIENDS",
        )
        settings = {name: str(Path(folder, name.lower())) for name in private}
        with log.open("wb") as sink:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env={**os.environ, **settings, "PYTHONUTF8": "1", **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
            )
        server = Server("", process, log)

        def address():
            assert process.poll() is None, f"The server stopped:\n{server.output()}"
            return re.search(r"(https?://\S+)\s", server.output())

        try:
            server.url = eventually(address, "the server's address")[1]
            yield server
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()
                # pytest shows this beside a failure: a kernel's tracebacks land here.
                sys.stderr.write(server.output())


def lean(module: str) -> list[str]:
    """`python -m module`, for a Jupyter server that is not ours."""
    run = f"import runpy; runpy.run_module({module!r}, run_name='__main__', alter_sys=True)"
    return [sys.executable, "-c", f"{LEAN}; {run}"]


def site(*options: str) -> AbstractContextManager[Server]:
    """A running `pedro`."""
    return running(*PEDRO, *QUIETLY, *options)


@contextmanager
def voila(*arguments: str | Path) -> Iterator[Server]:
    """A running stock Voilà, with the checkout's template in place of the installed copy."""
    # It cannot report a port that the system chose, but does move on if this one is taken.
    with socket.create_server(("127.0.0.1", 0)) as trial:
        port = trial.getsockname()[1]
    options = ("--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}")
    with tempfile.TemporaryDirectory() as data:
        shutil.copytree(TEMPLATE, Path(data, "voila/templates/pedro"))
        with running(*lean("voila"), *options, *arguments, env={"JUPYTER_PATH": data}) as server:
            yield server


def write_notebook(path: Path, *cells: str | nbformat.NotebookNode, **metadata: Any) -> Path:
    """Write a notebook in which each string is a code cell."""
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells],
        metadata={"kernelspec": kernel, **metadata},
    )
    nbformat.write(notebook, path)
    return path


@dataclass
class Lab:
    server: Server
    folder: Path

    def open(self, page: Page, name: str) -> None:
        """Open a notebook of the folder, alone in a new workspace, and wait for its kernel."""
        address = urlsplit(self.server.url)
        root = address.path.rpartition("/lab")[0]
        path = f"{root}/lab/workspaces/{uuid4().hex}/tree/{name}"
        page.goto(address._replace(path=path).geturl())
        self.wait_for_kernel(page)

    def wait_for_kernel(self, page: Page) -> None:
        page.wait_for_function(f"{_NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'")

    def run_all(self, page: Page) -> None:
        """Run every cell of the open notebook, and save it so that a reload finds the outputs."""
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
        page.evaluate(f"{_NOTEBOOK}.context.save()")

    def run(self, page: Page, *cells: str) -> None:
        """Write a new notebook of these cells, open it and run it."""
        path = write_notebook(self.folder / f"test-{uuid4().hex[:8]}.ipynb", *cells)
        self.open(page, path.name)
        self.run_all(page)


_NOTEBOOK = "window.jupyterapp?.shell.currentWidget"


@contextmanager
def lab(*options: str) -> Iterator[Lab]:
    """A running `pedro lab` in a temporary folder. Its pages have `window.jupyterapp`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder, config = Path(temporary, "notebooks"), Path(temporary, "config")
        config.mkdir()
        (config / "jupyter_lab_config.py").write_text("c.LabApp.expose_app_in_browser = True")
        command = (*PEDRO, "lab", "--dir", folder, *QUIETLY, *options)
        with running(*command, env={"JUPYTER_CONFIG_DIR": str(config)}) as server:
            yield Lab(server, folder)


@dataclass
class Classroom:
    server: Server
    pupils_link: str
    teachers_link: str
    code: str
    teachers_storage: dict[str, str] | None = None


@contextmanager
def classroom(db: Path, *options: str) -> Iterator[Classroom]:
    """A running `pedro class`, on loopback."""
    with running(*PEDRO, "class", "--ip", "127.0.0.1", "--db", db, *QUIETLY, *options) as server:
        desk = eventually(
            lambda: re.search(r"(http\S+teacher=\w+)\s", server.output()), "its links"
        )
        link, (server.url, _, code) = server.url, server.url.partition("?class=")
        yield Classroom(server, link, desk[1], code)
