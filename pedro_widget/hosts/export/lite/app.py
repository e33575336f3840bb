"""JupyterLite's own files, its extensions, and the pages that open it.

`jupyter lite build` would add a build tool and its addons, to copy these files and write one JSON.
"""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote

from ....text import tr
from ....text.language import language
from ....web.files import EXPORT, LITE, render, scripts
from ....web.traits import WORDS
from ..archives import Files, untarred
from ..contents import within, without
from ..index import loading_words
from .shelf import KERNEL, LISTING, SUFFIX, Shelf

FOLDER = "lite"
APPS = ("notebooks", "tree", "edit")  # a notebook, the list of files, and any other file
UNUSED = "*.map *.LICENSE.txt build/lab/* build/repl/* build/consoles/* build/fa-*.svg *.eot"
DISABLED = [
    # Plain HTTP allows none, and the lessons are to work alike everywhere.
    "@jupyterlite/application-extension:service-worker-manager",
    "@jupyterlite/notebook-application-extension:logo",
    "@jupyter-notebook/notebook-extension:tab-icon",
    # lesson.js saves each edit. Running a lesson is no edit, and no reason to ask before leaving.
    "@jupyter-notebook/application-extension:dirty",
    "@jupyter-notebook/notebook-extension:checkpoints",
]
SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}
# The kernel would fetch any of these that it is not told it has.
INSTALLED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
_ENGLISH_MENUS = b'{"data": {"en": {"displayName": "English", "nativeName": "English"}}}'
_EXTENSION = re.compile(r"[^/]+\.data/data/share/jupyter/labextensions/(.+)")


def lite_files(shelf: Shelf, wheels: Files, downloads: Mapping[str, object]) -> Files:
    """`downloads` has the `url` and the `size` of each of the kernel's, by name."""
    [package] = within("jupyterlite_core/*.tgz", wheels).values()
    app = untarred(package)
    extensions = {
        f"extensions/{found[1]}": data
        for name, data in without(f"{UNUSED} *.whl", wheels).items()
        if (found := _EXTENSION.fullmatch(name))
    }
    python = {
        "python.js": (LITE / "python.js").read_bytes(),
        **{name: (EXPORT / name).read_bytes() for name in ("downloads.js", "runtime.js")},
    }
    # A browser may keep a file for days, and these must be of one export.
    home = f"python-{sha256(b''.join(python.values())).hexdigest()[:12]}"
    manifests = [
        json.loads(data)
        for name, data in extensions.items()
        if re.fullmatch(r"extensions/(@[^/]+/)?[^/]+/package\.json", name)
    ]
    config = {
        **json.loads(app["jupyter-lite.json"])["jupyter-config-data"],
        "federated_extensions": [
            {"name": m["name"], **m["jupyterlab"]["_build"]} for m in manifests
        ],
        "contentsAllJsonFile": LISTING,
        "defaultKernelName": KERNEL["name"],
        "disabledExtensions": DISABLED,
        "settingsOverrides": SETTINGS,
        "exposeAppInBrowser": True,
    }
    [worker] = within("*/comlink.worker.*.js", extensions)
    settings = {
        "config": config,
        "python": {
            "url": f"{home}/python.js",
            "worker": worker,
            "packages": INSTALLED,
            "downloads": downloads,
        },
        "scripts": {name: scripts()[name] for name in ("tab.js", "dom.js")}
        | {"lesson.js": (LITE / "lesson.js").read_text("utf-8")},
    }
    words = {**loading_words(), "home": tr("Home"), "missing": tr("There is no such lesson")}
    words |= {why: tr(WORDS[why]) for why in ("blocked", "full", "ok")}
    files = {
        **without(UNUSED, within("build/*", app)),
        "build/schemas/all_federated.json": _schemas(extensions, manifests),
        "api/translations/all.json": _ENGLISH_MENUS,
        "api/translations/en.json": b'{"data": {}}',
        **extensions,
        **{f"{home}/{name}": data for name, data in python.items()},
        **shelf.files(),
        **{
            f"{name}/index.html": render(
                "lite.html.j2", app=name, settings=settings, words=words, language=language()
            ).encode()
            for name in APPS
        },
    }
    return {f"{FOLDER}/{name}": data for name, data in files.items()}


def _schemas(extensions: Files, manifests: list[dict[str, str]]) -> bytes:
    plugins = [
        {
            "id": f"{one['name']}:{path.rpartition('/')[2].removesuffix('.json')}",
            "version": one["version"],
            "schema": json.loads(schema),
            "raw": "{}",
            "settings": {},
        }
        for one in manifests
        for path, schema in within(f"extensions/{one['name']}/schemas/*.json", extensions).items()
    ]
    return json.dumps(plugins).encode()


def addresses(shelf: Shelf) -> dict[str, str]:
    """Where each `?notebook=` leads, from the export's own page. "start" is the way in."""
    pages = {
        _as_typed(name): f"{FOLDER}/notebooks/index.html?path={quote(name)}"
        for name in shelf.notebooks
    }
    front = pages.get(_as_typed(shelf.front), f"{FOLDER}/tree/index.html")
    return {**pages, "start": front}


def _as_typed(name: str) -> str:
    """As head.js reads a link."""
    return name.removesuffix(SUFFIX).lower()
