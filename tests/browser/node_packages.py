"""What the tests need from npm. It is fetched once, into the cache of `pedro export`."""

from contextlib import suppress
from pathlib import Path

from pedro_widget.hosts.export import tools


def node_package(name: str, major: int) -> Path:
    """The package's folder."""
    home = tools.cache() / f"tests-{name}-{major}"
    if not home.exists():
        with tools.workbench() as bench:
            options = ("--prefix", Path(bench, name), "--ignore-scripts", "--no-audit", "--no-fund")
            tools.run(f"Fetching {name}", [*tools.npm(), "install", *options, f"{name}@{major}"])
            with suppress(OSError):  # another test's process was quicker
                Path(bench, name).rename(home)
    return home / "node_modules" / name
