# ruff: noqa: F401
from tests.browser import harness
from tests.browser.conftest import (
    browser,
    either_site,
    export_root,
    exported,
    new_page,
    page,
    server,
    site,
)

harness.PATIENCE *= 3  # Windows's Python compiles every module at its first start.
