"""WebKit and Firefox. Playwright drives only its own builds of them, so these use WebDriver."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from tests.browser.harness import OUTSIDE, eventually
from tests.browser.player import HURRY, PAINTED

_NO_CALLS_HOME = {
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
}

# WebKit keeps no console under automation.
_LISTEN = """window.complaints = [];
addEventListener("error", ({ message }) => complaints.push(message));
addEventListener("unhandledrejection", ({ reason }) => complaints.push(String(reason)));
const { error } = console;
console.error = (...said) => (complaints.push(said.join(" ")), error(...said));"""

_BUTTON = """name => [...document.querySelectorAll(".pp button:enabled")].find((button) =>
    !button.matches("[aria-disabled=true]") && button.checkVisibility()
    && (button.ariaLabel ?? button.textContent).trim().startsWith(name))"""


@dataclass
class Visitor:
    driver: WebDriver

    def ask(self, function: str, *arguments: Any) -> Any:
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait(self, function: str, *arguments: Any) -> Any:
        return eventually(lambda: self.ask(function, *arguments), f"{function} of {arguments}")

    def open(self, url: str) -> None:
        self.driver.get(url)
        self.driver.execute_script(_LISTEN)

    def reload(self) -> None:
        """As the browser's button does. WebDriver's own goes round the service worker."""
        self.leave()
        self.ask("() => { setTimeout(() => location.reload()) }")

        def is_new():
            with suppress(WebDriverException):  # between the two pages
                return self.ask("() => !window.complaints")

        eventually(is_new, "the reload")
        self.driver.execute_script(_LISTEN)

    def leave(self) -> None:
        """Fail on an error in this page, or an outside request."""
        assert self.ask("() => complaints") == []
        fetched = self.ask("() => performance.getEntriesByType('resource').map(({ name }) => name)")
        assert [url for url in fetched if OUTSIDE.match(url)] == []

    def offers(self, name: str) -> bool:
        return bool(self.ask(_BUTTON, name))

    def press(self, *names: str) -> None:
        stage = "document.querySelector('.pp-stage').innerHTML"
        for name in names:
            button, before = self.wait(_BUTTON, name), self.ask(f"() => {stage}")
            button.click()
            self.wait(f"before => {stage} !== before", before)

    def hurry(self) -> None:
        self.wait(HURRY)

    def sees_the_board(self) -> str:
        """Wait for its paint, and give its name."""
        canvas = "document.querySelector('.pp-frame canvas')"
        self.wait(f"() => {canvas} && ({PAINTED})([{canvas}, 0.2])")
        return self.ask("() => document.querySelector('.pp-board').ariaLabel")


def program(name: str) -> str:
    found = shutil.which(name)
    assert found, f"Found no {name}. On Debian, .ci/systems installs it."
    return found


@contextmanager
def _display() -> Iterator[str]:
    """A screen that nobody sees, since WebKit cannot do without one."""
    options = ("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1200x24")
    with subprocess.Popen([program("Xvfb"), *options], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit() -> Iterator[Visitor]:
    options = webdriver.WebKitGTKOptions()
    with _display() as display:
        env = {**os.environ, "DISPLAY": display}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield Visitor(driver)


@contextmanager
def firefox() -> Iterator[Visitor]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    for name, value in _NO_CALLS_HOME.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Visitor(driver)
