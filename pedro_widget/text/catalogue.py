"""The languages that we speak: English, and one for each gettext file in catalogues/."""

import gettext
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("catalogues")


def languages() -> tuple[str, ...]:
    """An export's Python has only those that it has downloaded, and has them compiled."""
    return ENGLISH, *sorted({path.stem for path in FOLDER.glob("*.[pm]o")})


def own_names() -> dict[str, str]:
    """Each language, named in itself."""
    from babel import Locale

    return {code: (Locale.parse(code).get_display_name() or code).title() for code in languages()}


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language not in languages()[1:]:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(compiled(language)))


def compiled(language: str) -> bytes:
    """Kept as Python keeps bytecode, but under its source's checksum, so it cannot go stale."""
    if not (path := FOLDER / f"{language}.po").exists():
        return path.with_suffix(".mo").read_bytes()
    source, copy = path.read_bytes(), FOLDER / "__pycache__" / f"{language}.bin"
    stamp = sha256(source).digest()
    with suppress(OSError):
        if (kept := copy.read_bytes()).endswith(stamp):
            return kept.removesuffix(stamp)
    made = _compile(source)
    with suppress(OSError):  # an installation may be read-only
        copy.parent.mkdir(exist_ok=True)
        (draft := copy.with_suffix(f".{os.getpid()}")).write_bytes(made + stamp)
        draft.replace(copy)
    return made


def _compile(source: bytes) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    write_mo(made := BytesIO(), read_po(BytesIO(source), abort_invalid=True))
    return made.getvalue()
