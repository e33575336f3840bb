"""The user's own Jupyter settings never break a command, and Lab honours what it can."""

import json
import os
import re
import ssl
import subprocess
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

from certipy import Certipy

from tests.browser.harness import PATIENCE, PEDRO, QUIETLY, running
from tests.hosts.stand_in import stand_in

WIDGETS_OFF = json.dumps({"disabledExtensions": {"anywidget": True, "unwanted": True}})


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return str(folder)


def read(url):
    any_certificate = HTTPSHandler(context=ssl._create_unverified_context())
    with build_opener(ProxyHandler({}), any_certificate).open(url, timeout=PATIENCE) as answer:
        return answer.read().decode()


def page_config(html):
    return json.loads(re.search(r'id="jupyter-config-data".*?>(.*?)</script>', html, re.S)[1])


def test_the_page_reads_none_of_them(tmp_path):
    files = {
        "labconfig/page_config.json": WIDGETS_OFF,
        "labextensions/half-installed/package.json": "{",
        "startup.py": "import os; os._exit(1)",
        "profile_default/startup/mine.py": "import os; os._exit(1)",
    }
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_CONFIG_PATH", "JUPYTER_DATA_DIR", "IPYTHONDIR"]
    env = dict.fromkeys(folders, write(tmp_path, files))
    env["PYTHONSTARTUP"] = str(tmp_path / "startup.py")
    env["JUPYTER_DEFAULT_PROVISIONER_NAME"] = "a-cluster"
    with stand_in("print('it', 'runs')", env=env) as server:
        html = read(server.url)
    assert "it runs" in html
    assert "anywidget" in [each["name"] for each in page_config(html)["federated_extensions"]]


def test_lab_overrules_those_that_would_break_it_and_honours_the_rest(tmp_path):
    notebooks, elsewhere = tmp_path / "notebooks", str(tmp_path)
    write(notebooks, {"mine/.hidden": "honoured"})
    certificate = Certipy(store_dir=tmp_path).create_ca("localhost")["files"]
    server_settings = {
        "ServerApp": {
            "certfile": certificate["cert"],
            "keyfile": certificate["key"],
            "preferred_dir": elsewhere,
            "file_to_run": __file__,
            "sock": str(tmp_path / "socket"),
            "default_url": "/tree",
            "jpserver_extensions": {"jupyterlab": False},
            "contents_manager_class": "jupyter_server.services.contents.manager.ContentsManager",
        },
        "ContentsManager": {"allow_hidden": True, "preferred_dir": "mine"},
        "FileContentsManager": {"root_dir": elsewhere},
        "PasswordIdentityProvider": {"token": "mine"},
    }
    files = {
        "jupyter_server_config.json": json.dumps(server_settings),
        "jupyter_lab_config.py": f"c.AsyncLargeFileManager.root_dir = {elsewhere!r}",
        "jupyter_notebook_config.py": "c.NotebookApp.notebook_dir = '/gone'",
        "labconfig/page_config.json": WIDGETS_OFF,
    }
    env = {"JUPYTER_CONFIG_DIR": write(tmp_path / "config", files)}
    env["JUPYTER_GATEWAY_URL"] = "http://127.0.0.1:9"
    with running(*PEDRO, "lab", "--dir", notebooks, *QUIETLY, env=env) as server:
        link = urlsplit(server.url)
        assert link.scheme == "https"
        config = page_config(read(server.url))
        assert config["preferredPath"].strip("/") == "mine"
        assert {"anywidget", "unwanted"} & {*config["disabledExtensions"]} == {"unwanted"}
        for path, expected in [
            ("contents/start.ipynb", "cells"),
            ("contents/mine/.hidden", "honoured"),
            ("kernelspecs", "ipykernel_launcher"),
        ]:
            assert expected in read(link._replace(path=f"/api/{path}").geturl())


def test_lab_says_what_to_do_about_one_that_jupyter_itself_refuses(tmp_path):
    folder = write(tmp_path, {"jupyter_server_config.py": "c.ServerApp.certfile = '/gone.pem'"})
    env = {**os.environ, "JUPYTER_CONFIG_DIR": folder, "JUPYTER_DATA_DIR": folder}
    command = [*PEDRO, "lab", "--dir", tmp_path / "notebooks", *QUIETLY]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 2
    assert "gone.pem" in result.stderr
    assert "JUPYTER_NO_CONFIG=1" in result.stderr
    assert "Traceback" not in result.stderr
