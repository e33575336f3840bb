"""A pupil on a real JupyterHub, every part of which listens on loopback."""

import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from pedro_widget.hosts.export.tools import node
from tests.browser import harness
from tests.browser.node_packages import node_package
from tests.browser.player import button, expect_painted, hurry, press


@pytest.fixture
def proxy():
    package = node_package("configurable-http-proxy", 4)  # 5 is too new for Debian 12's Node
    return [str(node()), str(package / "bin/configurable-http-proxy")]


def free_addresses(number):
    with ExitStack() as held:
        trials = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(number)]
        return [f"http://127.0.0.1:{trial.getsockname()[1]}" for trial in trials]


@pytest.fixture
def hub(proxy, browser, tmp_path):
    public, private, api = free_addresses(3)
    settings = {
        "JupyterHub.bind_url": f"{public}/school/",
        "JupyterHub.hub_bind_url": private,
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "Authenticator.allow_all": True,
        "ConfigurableHTTPProxy.command": proxy,
        "ConfigurableHTTPProxy.api_url": api,
        "SimpleLocalProcessSpawner.home_dir_template": str(tmp_path / "{username}"),
        "Spawner.ip": "127.0.0.1",
        "Spawner.http_timeout": harness.PATIENCE,
        "Spawner.cmd": harness.lean("jupyterhub.singleuser"),
        "Spawner.args": [
            "--allow-root",
            "--LabApp.expose_app_in_browser=True",
            # Each of these would contact the internet.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ],
    }
    config = tmp_path / "jupyterhub_config.py"
    config.write_text("\n".join(f"c.{name} = {value!r}" for name, value in settings.items()))
    with harness.running(*harness.lean("jupyterhub"), "-f", config) as server:
        harness.eventually(lambda: "JupyterHub is now running" in server.output(), "the Hub")
        server.url = f"{public}/school/"
        family = server.itself().children()
        yield server
    for child in family:  # the Hub can stop before it has stopped its proxy
        with suppress(psutil.NoSuchProcess):
            child.terminate()


def page_server(hub):
    family = psutil.Process(hub.process.pid).children(recursive=True)
    return next(child for child in family if "pedro_widget.hosts.lab.launcher" in child.cmdline())


def test_a_pupil_plays_from_the_launcher_and_runs_a_lesson(hub, new_page, tmp_path):
    # Lab draws only the cells that are in view.
    page = new_page(viewport={"width": 1366, "height": 5000}, reduced_motion="reduce")
    page.goto(hub.url)
    page.get_by_label("Username").fill("ana@school")  # as single sign-on names people
    page.get_by_role("button", name="Sign in").click()

    tile = page.locator(".jp-LauncherCard", has_text="Piranha Pedro")
    expect(tile.locator("img")).not_to_have_js_property("naturalWidth", 0)
    with page.context.expect_page() as opened:
        tile.click()
    game = opened.value
    expect(button(game, "Learn")).to_be_visible()
    assert game.url.startswith(f"{hub.url}user/ana@school/pedro/")

    game.goto(f"{hub.url}hub/user-redirect/pedro/?play=reckless,careful&seed=3")
    expect_painted(game)
    press(game, button(game, "Left 3"))
    press(game, button(game, "Play cards"))
    hurry(game)
    expect(game.locator(".pp-spent")).to_have_count(1)

    server = page_server(hub)
    assert server.net_connections("inet") == []
    assert Path(server.cmdline()[-2]).parent.stat().st_mode & 0o077 == 0
    game.goto("about:blank")
    harness.eventually(lambda: not server.children(), "the closed tabs' kernels to stop")

    home = tmp_path / "ana@school"
    subprocess.run([*harness.PEDRO, "lab", "--copy-only"], cwd=home, check=True)
    lab = harness.Lab(harness.Server(page.url, hub.process, hub.log), home)
    page.bring_to_front()
    lab.open(page, "pedro-notebooks/rules/1-cards.ipynb")
    lab.run_all(page)
    expect_painted(page, 0)
    expect(page.get_by_role("region", name="Exercise which-card")).to_be_visible()
