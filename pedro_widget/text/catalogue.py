"""The languages that we speak: English, and one for each gettext file in catalogues/."""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("catalogues")


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language not in languages()[1:]:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(compiled(language)))


def compiled(language: str) -> bytes:
    """Made when it is first needed, so that no compiled file can fall behind its source."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(made := BytesIO(), read_po(source, abort_invalid=True))
    return made.getvalue()
