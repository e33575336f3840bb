"""The scripts, styles and templates, read from their files."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..art.html import art_classes
from ..art.scenery import scenery_classes
from ..art.timeline import PLAYER, PLAYER_STYLES
from ..base.shipped import typeface
from ..paper.rules import RULES_STYLES

if TYPE_CHECKING:
    from jinja2 import Environment

SCRIPTS, STYLES, TEMPLATES, EXPORT, LITE, SOCKET = (
    Path(__file__).with_name(name)
    for name in ("scripts", "styles", "templates", "export", "lite", "socket")
)

# The folders of styles/. A later one outranks an earlier one, however specific that one's rule is.
LAYERS = ("base", "page", "table", "screens")


def style_sheet() -> str:
    art = {
        "page": [art_classes(), scenery_classes(), RULES_STYLES.read_text("utf-8")],
        "table": [PLAYER_STYLES.read_text("utf-8")],
    }
    layers = (
        "\n".join([f"@layer {name} {{", *_sheets(STYLES / name), *art.get(name, ()), "}"])
        for name in LAYERS
    )
    return "\n".join([typeface(), *layers, *_sheets(STYLES)])


def _sheets(folder: Path) -> list[str]:
    """Sorted only so that an export is the same each time: no rule may depend on it."""
    return [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.css"))]


def scripts() -> dict[str, str]:
    """By name alone, which is how they import each other, whatever their folders."""
    return {path.name: path.read_text("utf-8") for path in sorted([PLAYER, *SCRIPTS.rglob("*.js")])}


def render(template: str, /, **values: object) -> str:
    """A value that the template needs and is not given is an error, and never a blank."""
    return _templates().get_template(template).render(values)


@cache
def _templates() -> "Environment":
    """Made late, since a notebook's kernel needs none. `index.html.j2` is the export's here."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader([EXPORT, LITE, TEMPLATES])
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
