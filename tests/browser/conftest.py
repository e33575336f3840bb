import os
from contextlib import ExitStack

import pytest

from tests.browser import harness


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            found = stack.enter_context(harness.chromium(harness.SHELL))
        except harness.NoBrowser as absence:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(absence))
        yield found


@pytest.fixture
def new_page(browser):
    """Opens watched pages, each as another visitor: `new_page(has_touch=True)`."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(harness.watched_page(browser, **options))


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def server(browser):
    with harness.site() as running:
        yield running


@pytest.fixture(scope="session")
def site(server):
    """The address of a running `pedro`, ending in a slash."""
    return server.url


@pytest.fixture(scope="session")
def lab(browser):
    with harness.lab() as running:
        yield running
