"""A function with all that it uses, as bytes."""

import marshal
import pickletools
import sys
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from types import CodeType
from typing import Any

import cloudpickle

from ...bots.asking import Bot

_CACHED = type(lru_cache(print))


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self.strings = set[str]()

    def reducer_override(self, thing: object) -> object:
        # cloudpickle drops file names from code, and a traceback needs them to quote its lines.
        if isinstance(thing, CodeType):
            self._note(thing)
            return marshal.loads, (marshal.dumps(thing),)
        if isinstance(thing, _CACHED) and not thing.__module__.startswith("pedro_widget"):
            # pickle would look this up by name, in a __main__ that the worker does not have.
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        return super().reducer_override(thing)

    def _note(self, constant: object) -> None:
        if isinstance(constant, str):
            self.strings.add(constant)
        elif isinstance(constant, CodeType | tuple):
            for inner in getattr(constant, "co_consts", constant):  # type: ignore[union-attr]
                self._note(inner)


def packed(bot: Bot) -> tuple[bytes, set[str]]:
    """The pickle, and the strings in its code."""
    # By value, since a worker may not be able to import the author's module.
    module = sys.modules.get(getattr(bot, "__module__", None) or "")
    by_value = module and module.__name__.partition(".")[0] not in ("pedro_widget", "functools")
    try:
        if by_value:
            cloudpickle.register_pickle_by_value(module)
        (pickler := _Pickler(file := BytesIO())).dump(bot)
        return file.getvalue(), pickler.strings
    finally:
        if by_value:
            cloudpickle.unregister_pickle_by_value(module)


def file_names_in(pickled: bytes) -> set[str]:
    """Its data that could be one, such as a global `WEIGHTS = "weights.json"`."""
    values = (value for _, value, _ in pickletools.genops(pickled))
    return {value for value in values if isinstance(value, str) and "." in value}
