"""Babel finds the words, in the code and in the course."""

from pathlib import Path

from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from tests.our_course import CHAPTERS, LEVELS


def test_every_kind_of_message_is_extracted(tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    template = tmp_path / "pedro.pot"
    command = "pybabel -q extract -F pyproject.toml pedro_widget -o"
    CommandLineInterface().run([*command.split(), str(template)])
    with template.open("rb") as file:
        found = {(message.context, message.id) for message in read_po(file)}
    assert found >= {
        (None, LEVELS["first-steps"].text),
        (None, LEVELS["check-safe"].moral),
        (None, CHAPTERS["cards"].title),
        (None, "{level} ({times}×)"),
        (None, "With this goal nobody starts fallen. Remove 'fell'."),
        (None, "Who makes Pedro fall?"),
        (None, ("Keep at least {n} stone.", "Keep at least {n} stones.")),
        ("ordinal: one", "{n}st"),
    }
    assert (None, LEVELS["first-steps"].goal) not in found
