"""Bring the catalogues up to date with the code, or begin one for a new language.

python tools/update_catalogues.py        every catalogue
python tools/update_catalogues.py it     only Italian's, which is made if there is none
"""

import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "pedro_widget" / "text" / "catalogues"
SOURCES = ["pedro_widget", "notebooks"]


def extracted() -> Catalog:
    """Every message of ours, as the mappings in pyproject.toml find them."""
    pybabel = [sys.executable, "-c", "from babel.messages.frontend import main; main()", "-q"]
    with TemporaryDirectory() as folder:
        template = Path(folder, "pedro.pot")
        extract = [*pybabel, "extract", "-F", "pyproject.toml", "-o", str(template), *SOURCES]
        # It warns of f-strings that are no messages, so it is heard only if it fails.
        done = subprocess.run(extract, cwd=ROOT, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        return read_po(BytesIO(template.read_bytes()))


def updated(language: str, messages: Catalog) -> bytes:
    """With no locations, dates or messages that are gone, so that diffs stay small."""
    path = FOLDER / f"{language}.po"
    catalogue = read_po(BytesIO(path.read_bytes() if path.exists() else b""), locale=language)
    catalogue.update(messages, no_fuzzy_matching=True)
    write_po(
        body := BytesIO(), catalogue, 0, no_location=True, omit_header=True, ignore_obsolete=True
    )
    header = [
        'msgid ""',
        'msgstr ""',
        rf'"Language: {language}\n"',
        rf'"Plural-Forms: {catalogue.plural_forms}\n"',
        r'"Content-Type: text/plain; charset=utf-8\n"',
    ]
    return "\n".join([*header, "", ""]).encode() + body.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    messages = extracted()
    for language in sys.argv[1:] or sorted(path.stem for path in FOLDER.glob("*.po")):
        text = updated(language, messages)
        (FOLDER / f"{language}.po").write_bytes(text)
        left = sum(
            one.fuzzy or not all(one.string if isinstance(one.string, tuple) else [one.string])
            for one in read_po(BytesIO(text))
            if one.id
        )
        print(f"{language}.po: {left} of {len(messages)} messages are left to translate")
