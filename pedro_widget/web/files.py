"""The scripts and styles, read from their files."""

from pathlib import Path

from ..art.html import art_classes
from ..art.scenery import scenery_classes
from ..base.shipped import typeface

SCRIPTS, STYLES, TEMPLATES, EXPORT = (
    Path(__file__).with_name(name) for name in ("scripts", "styles", "templates", "export")
)


def style_sheet() -> str:
    sheets = (path.read_text(encoding="utf-8") for path in sorted(STYLES.glob("*.css")))
    return "\n".join([typeface(), *sheets, art_classes(), scenery_classes()])


def scripts() -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in SCRIPTS.glob("*.js")}
