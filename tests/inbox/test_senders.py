from pathlib import PurePosixPath

import pytest

from pedro_widget.inbox.senders import name_in, sender_of
from pedro_widget.lessons.units import shipped_lessons


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("Ana Ruiz_123_assignsubmission_file/bot.py", ("Ana Ruiz", "123", "bot.py")),
        ("Ana Ruiz_123_assignsubmission_file_/a/bot.py", ("Ana Ruiz", "123", "a/bot.py")),
        ("Ana Ruiz_123_assignsubmission_file_my_bot.py", ("Ana Ruiz", "123", "my_bot.py")),
        ("Ana Ruiz_123_assignsubmission_onlinetext", ("Ana Ruiz", "123", "")),
        ("7b_1_2_x\\Zoe\u0308_9_assignsubmission_file\\a_1_2_b.py", ("Zoë", "9", "a_1_2_b.py")),
        ("ruizana_456_789_bot.py", ("ruizana", "456", "bot.py")),
        ("ruizana_LATE_456_789_bot-1.py", ("ruizana", "456", "bot-1.py")),
        ("submissions/ruizana_456_789_1_2_bot.py", ("ruizana", "456", "1_2_bot.py")),
        ("ruizana_late_456_text.html", ("ruizana", "456", "text.html")),
    ],
)
def test_a_platforms_name_gives_the_pupil_their_number_and_their_file(path, expected):
    assert sender_of(path)[:3] == expected


@pytest.mark.parametrize("path", ["ana.py", "ana_2_bot.py", "bot_2024_05_final.py", ""])
def test_other_names_give_nobody(path):
    assert sender_of(path) is None


def test_no_lessons_file_name_is_taken_for_a_pupils():
    stems = [PurePosixPath(one.path).stem for one in shipped_lessons()]
    assert [name_in(f"{stem} Ana (1)") for stem in stems] == ["Ana"] * 16
