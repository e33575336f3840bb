"""Each file's own working folder, import path and modules, in a process that many share."""

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from ..base.python import LIBRARIES


def is_library(name: str) -> bool:
    return name in sys.stdlib_module_names or bool(PathFinder.find_spec(name, LIBRARIES[1:]))


class Surroundings:
    _current: ClassVar["Surroundings | None"] = None
    _shared: ClassVar[set[str]] = set()  # the modules that are known to be nobody's own

    def __init__(self, folder: str, path: list[str], home: Path | None = None) -> None:
        self.folder, self._path, self._home = folder, path, home
        self.modules: dict[str, ModuleType] = {}
        self._module_count = 0  # when it was last entered

    def for_file(self, file: Path, strings: Collection[str]) -> "Surroundings":
        """As if Python were started beside the file, unless its paths lead only from here."""
        home, exists = file.parent, os.path.exists
        found = {(exists(home / text), exists(Path(self.folder, text))) for text in strings}
        from_here = (False, True) in found and (True, False) not in found
        # Libraries come first, so that one pupil's random.py does not break the whole class.
        libraries = [entry for entry in self._path if entry.startswith(LIBRARIES)]
        path = list(dict.fromkeys([*libraries, str(home), *self._path]))
        return Surroundings(self.folder if from_here else str(home), path, home)

    def fresh(self) -> "Surroundings":
        return Surroundings(self.folder, [*self._path], self._home)

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Come back to these, the caller's own, whatever is entered in the block."""
        path = sys.path
        Surroundings._shared = set(sys.modules)
        try:
            yield
        finally:
            self.enter()
            Surroundings._current, sys.path = None, path

    def enter(self) -> None:
        if (last := Surroundings._current) is self:
            return
        modules = sys.modules
        if last:
            if len(modules) != last._module_count:
                last._claim_new_modules()
            last._path = sys.path
            for name in last.modules:
                modules.pop(name, None)
        Surroundings._current, sys.path = self, self._path
        modules |= self.modules
        self._module_count = len(modules)
        if not last or last.folder != self.folder:
            os.chdir(self.folder)
            for entry in [entry for entry in self._path if not os.path.isabs(entry)]:  # noqa: PTH117
                sys.path_importer_cache.pop(entry, None)

    def _claim_new_modules(self) -> None:
        for name in sys.modules.keys() - self._shared - self.modules.keys():
            if self._owns(module := sys.modules[name]):
                self.modules[name] = module
            else:
                self._shared.add(name)

    def _owns(self, module: ModuleType) -> bool:
        about = getattr(module, "__dict__", {})
        place = str(about.get("__file__") or next(iter(about.get("__path__", ())), ""))
        at_home = self._home is not None and Path(place).is_relative_to(self._home)
        return at_home and not place.startswith(LIBRARIES)
