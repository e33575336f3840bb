"""An export's service worker and first script, around a page that only shows its one download."""

import os

import htpy as h
import pytest
from markupsafe import Markup
from playwright.sync_api import expect

from pedro_widget.hosts.export import site
from pedro_widget.hosts.export.folder import ExportFolder
from pedro_widget.learning.courses.file import built_in
from tests.browser.harness import eventually
from tests.browser.static_host import static_host

SHOW = """fetch("%s").then(async ({ body }) => {
  const content = body.pipeThrough(new DecompressionStream("gzip"));
  document.body.textContent = await new Response(content).text();
  dispatchEvent(new Event("pedro-ready"));
})"""
KEPT = """async () => {
  const cache = await caches.open(`pedro ${new URL("./", location)}`);
  return (await cache.keys()).map(({ url }) => url.split("/").pop()).sort();
}"""


@pytest.fixture
def publish(tmp_path, monkeypatch):
    def index(_course, files, head, _notebooks):
        return str(h.html[h.head[head], h.body[h.script[Markup(SHOW % files["app.zip"]["url"])]]])

    def publish(words, year=2020):
        ExportFolder(tmp_path / "pedro").fill(site.site(built_in(), {"app.zip": words.encode()}))
        for file in (tmp_path / "pedro").iterdir():  # the older, the longer a browser trusts it
            os.utime(file, ((year - 1970) * 3.16e7,) * 2)
        return ["", next(tmp_path.glob("pedro/app.*")).name]

    monkeypatch.setattr(site, "index", index)
    monkeypatch.setattr(site, "dressing", lambda _: {"manifest.json": b"{}"})
    return publish


def test_a_new_export_replaces_the_kept_one_and_opens_offline(page, publish, tmp_path):
    with static_host(tmp_path) as url:
        for year, words in enumerate(["first", "second"], 2020):
            files = publish(words, year)
            page.goto(f"{url}pedro/")
            expect(page.locator("body")).to_have_text(words)
            eventually(lambda files=files: page.evaluate(KEPT) == files, "only this export is kept")
            page.goto("about:blank")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{url}pedro/?play=shark")
    expect(page.locator("body")).to_have_text("second")


def test_a_new_export_gets_past_the_browsers_copy_with_no_service_worker(page, publish, tmp_path):
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # as over plain HTTP
    with static_host(tmp_path) as url:
        for year, words in enumerate(["first", "second"], 2020):
            publish(words, year)
            page.goto(f"{url}pedro/", wait_until="commit")
            expect(page.locator("body")).to_have_text(words)
            page.goto("about:blank")


def test_opened_as_a_file_it_says_how_to_serve_it(new_page, publish, tmp_path):
    publish("first")
    page = new_page(allow="file:")
    page.goto((tmp_path / "pedro/index.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_visible()
