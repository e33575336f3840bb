"""The scripts, styles and templates, read from their files."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..art.html import art_classes
from ..art.scenery import scenery_classes
from ..base.shipped import typeface

if TYPE_CHECKING:
    from jinja2 import Environment

SCRIPTS, STYLES, TEMPLATES, EXPORT = (
    Path(__file__).with_name(name) for name in ("scripts", "styles", "templates", "export")
)


def style_sheet() -> str:
    sheets = (path.read_text(encoding="utf-8") for path in sorted(STYLES.glob("*.css")))
    return "\n".join([typeface(), *sheets, art_classes(), scenery_classes()])


def scripts() -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in SCRIPTS.glob("*.js")}


def render(template: str, /, **values: object) -> str:
    """A value that the template needs and is not given is an error, and never a blank."""
    return _templates().get_template(template).render(values)


@cache
def _templates() -> "Environment":
    """Made late, since a notebook's kernel needs none. `index.html.j2` is the export's here."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader([EXPORT, TEMPLATES])
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
