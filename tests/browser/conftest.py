from contextlib import ExitStack

import pytest

from pedro_widget.hosts.export import export
from pedro_widget.learning.courses.file import built_in
from tests.browser import harness
from tests.browser.static_host import static_host


@pytest.fixture(scope="session")
def browser():
    with harness.chromium(harness.SHELL) as found:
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
def export_root(browser, tmp_path_factory):
    """A web site's folder, with an export in games/pedro."""
    root = tmp_path_factory.mktemp("site")
    export(root / "games/pedro", built_in())
    return root


@pytest.fixture(scope="session")
def exported(export_root):
    """The address of an export, ending in a slash."""
    with static_host(export_root) as url:
        yield f"{url}games/pedro/"


@pytest.fixture(params=["site", "exported"])
def either_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def lab(browser):
    with harness.lab() as running:
        yield running
