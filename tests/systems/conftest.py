# ruff: noqa: F401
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
