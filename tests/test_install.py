"""What an installation may rely on. `python -m tests.install` tries a real one."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from pedro_widget.cli.commands import parser
from tests.browser import harness
from tests.classroom.client import Client

ROOT = Path(__file__).parents[1]


def distribution(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def test_the_declared_dependencies_are_those_that_are_used():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["pettingzoo"]]
    modules = set()
    for path in ROOT.glob("pedro_widget/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    providers = packages_distributions()
    outside = modules - sys.stdlib_module_names - {"pedro_widget"}
    needed = {distribution(providers.get(module, [module])[0]) for module in outside}
    used_without_import = {"fontpkg", "fontpkg-comfortaa", "fontpkg-fredoka", "pip"}
    assert needed | used_without_import == set(map(distribution, declared))


def test_a_tilde_needs_no_shell():
    assert parser().parse_args(["class", "--db", "~/a"]).db == Path.home() / "a"
    assert parser().parse_args(["replay", "~draft.json"]).file.name == "~draft.json"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_class_starts_under_a_low_limit_on_open_files(tmp_path):
    limited = ("sh", "-c", 'ulimit -Sn 32; exec "$@"', "sh", *harness.PEDRO)
    options = ("--ip", "127.0.0.1", "--db", tmp_path / "class.sqlite", "--pupils", "30")
    with harness.running(*limited, "class", *options, *harness.QUIETLY) as server:
        harness.eventually(lambda: "Ready for" in server.output(), "the class")
        url = server.url.partition("?")[0]
        assert [Client(url).connect().offers for _ in range(40)] == [["Next", "Language"]] * 40
