"""What all our widgets share: one copy of their scripts and styles, and closing their parts."""

import os
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from ipywidgets import ButtonStyle, Layout, Widget, widget_serialization
from traitlets import Dict, Instance, TraitType, Unicode

from ..art.shapes import Drawing
from ..base.errors import PedroError
from ..base.languages import read_language
from ..text import speaking, tr
from ..web.files import SCRIPTS, scripts, style_sheet
from .boxes import PLAIN, pictured, written
from .still import Still


class _Spoken(Protocol):
    @property
    def lang(self) -> Any: ...


VIEW = "application/vnd.jupyter.widget-view+json"

W = TypeVar("W", bound=_Spoken)
P = ParamSpec("P")
R = TypeVar("R")


def under_voila() -> bool:
    """Then the reader is a visitor, who sees no code, owns no file here and saves no notebook."""
    return "VOILA_KERNEL_ID" in os.environ


def sketch(picture: tuple[Drawing, int, int], words: str) -> Still:
    """As SVG, since twenty PNGs would take seconds. The shipped lessons have PNGs."""
    return Still.of(picture, words, pixels=os.environ.get("PEDRO_STILLS") == "png")


def _with_a_still(widget: Widget) -> Any:
    """Whatever has a picture of its own keeps that."""
    bundle = widget._repr_mimebundle_(include=None, exclude=None)
    bare = isinstance(bundle, dict) and set(bundle) == {"text/plain", VIEW}
    return pictured(widget, bundle) if bare and not under_voila() else bundle


_shell: Any = get_ipython()
if hasattr(_shell, "kernel"):
    for _kind in PLAIN:
        _shell.display_formatter.mimebundle_formatter.for_type(_kind, _with_a_still)


class Kit(Widget):  # type: ignore[misc]
    """One for each kernel. A browser never frees a script, so no widget brings its own copy."""

    _current: "Kit | None" = None

    scripts = Dict().tag(sync=True)
    styles = Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(scripts=scripts(), styles=style_sheet())
        self.layout, self.button_style = Layout(), ButtonStyle()  # for parts that our CSS styles

    @staticmethod
    def shared() -> "Kit":
        if Kit._current is None or Kit._current.comm is None:
            Kit._current = Kit()
        return Kit._current


def in_its_language(method: Callable[Concatenate[W, P], R]) -> Callable[Concatenate[W, P], R]:
    """For a method that writes words, of anything with a `lang`."""

    @wraps(method)
    def speak(self: W, /, *arguments: P.args, **options: P.kwargs) -> R:
        with speaking(self.lang):
            return method(self, *arguments, **options)

    return speak


class Checked(TraitType[Any, Any]):
    """A trait whose values go through a reader. If that refuses one, the old value stays."""

    def __init__(self, read: Callable[[Any, Any], Any], default: Any = None) -> None:
        super().__init__()
        self._read, self._default = read, default

    def make_dynamic_default(self) -> Any:
        return self._default

    def validate(self, widget: Any, value: Any) -> Any:
        return self._read(widget, value)


class PedroWidget(AnyWidget):
    """Its parts are made once and only ever updated, since a widget lives until it is closed."""

    _esm = (SCRIPTS / "loader.js").read_text(encoding="utf-8")

    lang = Checked(lambda _, value: read_language(value))

    _lang = Unicode().tag(sync=True)  # of what is on show
    _script = Unicode().tag(sync=True)  # the file in web/scripts/ that shows it
    _kit = Instance(Kit).tag(sync=True, **widget_serialization)
    _parts = Dict().tag(sync=True, **widget_serialization)

    def __init__(self, script: str, parts: Callable[[], dict[str, Widget]], **traits: Any) -> None:
        traits.setdefault("lang", None)
        super().__init__(_script=script, _kit=Kit.shared(), **traits)
        self._own_layout = [] if "layout" in traits else [self.layout]
        self._parts = parts()  # only now, so that a refused trait leaves nothing open
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def close(self) -> None:
        parts = [] if self.comm is None else [*self._parts.values(), *self._own_layout]
        super().close()
        for part in parts:
            part.close()

    @in_its_language
    def _repr_mimebundle_(self, /, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**options)
        if not bundle or under_voila():
            return bundle
        if still := self._still():
            still.stand_in()
            bundle[0].update(still.bundle())
        else:
            bundle[0]["text/plain"] = words = tr("Run this cell to use it.")
            Still.of(written(words), words).stand_in()
        return bundle

    def _set_all(self, traits: Mapping[str, object]) -> None:
        with self.hold_sync():
            for name, value in traits.items():
                setattr(self, name, value)

    def _still(self) -> Still | None:
        """Its picture, for wherever the widget cannot run."""
        return None

    def _receive(self, message: Any) -> None:
        """Take a message from the widget's script."""


class Reported(TraitType[Any, Any]):
    """A trait that can be read and observed. Setting it gets this advice."""

    def __init__(self, advice: str, default: Any = None) -> None:
        super().__init__(default, allow_none=True)
        self._advice = advice

    def __set__(self, widget: Any, value: Any) -> None:
        raise PedroError(f"{self.name} cannot be set. {self._advice}")
