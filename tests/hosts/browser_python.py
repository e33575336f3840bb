"""Pyodide under Node, with what micropip would install for our wheel. No browser is needed."""

import json
import shutil
import subprocess
import tomllib
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pedro_widget.hosts.export import runtime
from pedro_widget.hosts.export.archives import unzipped
from pedro_widget.hosts.export.tools import node

ROOT = Path(__file__).parents[2]
MARKERS = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "python_version": runtime.PYTHON_VERSION,
    "extra": "",
}

_RUN = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
python.mountNodeFS(python.runPython("import site; site.getsitepackages()[0]"), "site");
python.FS.mkdir("/checkout");
python.mountNodeFS("/checkout", process.argv[2]);
try {
  python.runPython(process.argv[3]);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def requirements():
    """By distribution, what our wheel and its dependencies ask of it in a browser."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    due, found = list(project["dependencies"]), {}
    while due:
        one = Requirement(due.pop())
        if not one.marker or one.marker.evaluate(MARKERS):
            if (name := canonicalize_name(one.name)) not in found:
                due += distribution(name).requires or []
            found[name] = one.specifier & found.get(name, "")
    return found


def prebuilt():
    """The version of each package that Pyodide's makers build for it."""
    packages = json.loads(runtime.pyodide()["pyodide-lock.json"])["packages"]
    return {canonicalize_name(name): one["version"] for name, one in packages.items()}


def run(folder, program):
    """Gives what it printed. Pillow, which only ipycanvas asks for, is left out."""
    site = folder / "site"
    files = {folder / name: data for name, data in runtime.pyodide().items()}
    files |= {site / name: data for name, data in unzipped(runtime.fetched(runtime.NUMPY)).items()}
    for name in requirements().keys() - {"numpy", "pillow", "jedi"}:
        for file in distribution(name).files:
            if file.parts[0] != ".." and file.suffix not in (".pyc", ".so", ".pyd"):
                files[site / file] = file.read_binary()
    for path, data in {**files, folder / "run.mjs": _RUN.encode()}.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    shutil.copytree(ROOT / "pedro_widget", site / "pedro_widget")
    shutil.copytree(ROOT / "notebooks", site / "pedro_widget/notebooks")
    command = [node(), "run.mjs", ROOT, program]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-4000:]
    return done.stdout
