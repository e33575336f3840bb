"""Python and NumPy for the browser: pinned, fetched once, and checked at every use."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...base.errors import PedroError
from .archives import Files, untarred
from .tools import NETWORK_ADVICE, Command, ToolFailed, cache, npm, pip, run, workbench

PYODIDE_VERSION, PYTHON_VERSION, NUMPY_VERSION = "314.0.8", "3.14", "2.6.0"
PLATFORM = "pyemscripten_2026_0_wasm32"


class Pin(NamedTuple):
    about: str
    file: str
    sha256: str
    command: Callable[[], Command]  # which lacks only the folder to write to

    def fits(self, path: Path) -> bool:
        return path.is_file() and sha256(path.read_bytes()).hexdigest() == self.sha256


PYODIDE = Pin(
    f"Pyodide {PYODIDE_VERSION} (6.5 MB) with npm",
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    lambda: [
        *npm(),
        *("pack", f"pyodide@{PYODIDE_VERSION}", "--ignore-scripts", "--no-update-notifier"),
        *("--loglevel=error", "--fetch-retry-maxtimeout=2000", "--fetch-retry-mintimeout=1000"),
        "--pack-destination",
    ],
)
NUMPY = Pin(
    f"NumPy {NUMPY_VERSION} (5.5 MB) with pip",
    f"numpy-{NUMPY_VERSION}-cp314-cp314-{PLATFORM}.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    lambda: for_the_browser(f"numpy=={NUMPY_VERSION}"),
)


def for_the_browser(*requirements: str) -> Command:
    platform = "--python-version", PYTHON_VERSION, "--platform", PLATFORM
    return [*pip("download"), *requirements, *platform, "--dest"]


def fetched(pin: Pin) -> bytes:
    return all_fetched([pin])[0]


def all_fetched(pins: Sequence[Pin]) -> list[bytes]:
    """These have one command, which fetches them all."""
    if due := [pin for pin in pins if not pin.fits(cache() / pin.file)]:
        _fetch(due)
    return [(cache() / pin.file).read_bytes() for pin in pins]


def _fetch(pins: Sequence[Pin]) -> None:
    for pin in pins:
        if (kept := cache() / pin.file).exists():
            print(f"{kept} is damaged, so it is fetched again.")
    names = pins[0].file if len(pins) == 1 else ".whl files"
    by_hand = f"Or export once on another computer, and copy its {names} into {cache()}"
    with workbench() as bench:
        try:
            run(f"Fetching {pins[0].about}", [*pins[0].command(), bench])
        except ToolFailed as failure:
            raise PedroError(f"{failure}\n{NETWORK_ADVICE} {by_hand}") from failure
        for pin in pins:
            if not pin.fits(new := Path(bench, pin.file)):
                raise PedroError(
                    f"What arrived as {pin.file} has the wrong checksum, and was not used. "
                    f"A proxy or mirror may have changed it: try another network. {by_hand}"
                )
            new.replace(cache() / pin.file)


def pyodide() -> Files:
    return untarred(fetched(PYODIDE))
