"""Each catalogue has every message, no other, and none that would break where it is used."""

import re
import shutil
from functools import cache
from io import BytesIO
from string import Formatter

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po

from pedro_widget.engine.names import shown_names
from pedro_widget.learning.courses.file import Mistakes, read_course
from pedro_widget.text import decimal, languages, listed, own_names, speaking
from pedro_widget.text.catalogue import FOLDER, compiled
from pedro_widget.text.extraction import extract_words
from tools.update_catalogues import extracted

TRANSLATED = languages()[1:]


@cache
def read(language):
    return read_po(BytesIO((FOLDER / f"{language}.po").read_bytes()), abort_invalid=True)


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def places(text):
    return set(re.findall(r"\{[^{}]*\}", text))


def tags(text):
    return sorted(re.findall(r"</?[a-z]+>", text))


def fault(message, plurals):
    english, own = forms(message.id), forms(message.string)
    if message.fuzzy or not all(form.strip() for form in own):
        return "is not translated"
    if len(own) != (plurals if message.pluralizable else 1):
        return "has the wrong number of forms"
    # "One stone" needs no number, and a language may want one where English has none.
    free = {"{n}"} if message.pluralizable else set()
    known = places("".join(english))
    needed = set.intersection(*map(places, english)) - free
    if not all(needed <= places(form) <= known | free for form in own):
        return "has other places"
    if not places(english[-1]) <= places(own[-1]):
        return "has lost a place"
    if any(tags(form) != tags(english[-1]) for form in own):
        return "has other tags"
    try:
        [list(Formatter().parse(form)) for form in own if known]
    except ValueError:
        return "has a stray brace"
    return None


def test_the_catalogues_have_the_messages_of_the_code_and_no_others():
    def keys(catalogue):
        return {(one.context, *forms(one.id)) for one in catalogue if one.id}

    wanted = keys(extracted())
    for language in TRANSLATED:
        assert keys(read(language)) == wanted, "Run python tools/update_catalogues.py"


def test_messages_are_found_in_a_tables_row_and_in_an_f_string():
    code = b"""h.tr(".row")[h.tr[tr("Pupil")], f"{tr_n('{n} hint', '{n} hints', n)}!", tr(own)]"""
    found = extract_words(BytesIO(code), {"tr", "tr_n"}, options={})
    assert [words for _, _, words, _ in found] == [("Pupil",), ("{n} hint", "{n} hints", None)]


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_and_well_formed(language):
    catalogue = read(language)
    faults = {one.id: fault(one, catalogue.num_plurals) for one in catalogue if one.id}
    assert {message: why for message, why in faults.items() if why} == {}


@pytest.mark.parametrize(
    ("english", "own", "why"),
    [
        ("{name} fell.", "{name} fiel.", None),
        ("{name} fell.", "", "is not translated"),
        ("{name} fell.", "{Name} fiel.", "has other places"),
        ("{name} fell.", "Jemand fiel.", "has other places"),
        ("{name} fell.", "{name} fiel.}", "has a stray brace"),
        ("<b>Walk</b>", "<b>Geh<b>", "has other tags"),
        (("{n} stone", "{n} stones"), ("ein Stein", "{n} Steine"), None),
        (("{n} stone", "{n} stones"), ("ein Stein", "Steine"), "has lost a place"),
        (("{n} stone", "{n} stones"), ("ein Stein", ""), "is not translated"),
        (("{n} stone", "{n} stones"), ("{n} Steine",), "has the wrong number of forms"),
    ],
)
def test_each_kind_of_fault_is_found(english, own, why):
    assert fault(Message(english, own), 2) == why


def test_a_new_file_is_a_new_language_and_each_edit_counts_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("pedro_widget.text.catalogue.FOLDER", tmp_path)
    for word in ("Gioca", "Gioca", "Giocare"):
        (tmp_path / "it.po").write_text(f'msgid "Play"\nmsgstr "{word}"\n')
        assert compiled("it").endswith(f"\0{word}\0".encode())
    assert own_names() == {"en": "English", "it": "Italiano"}
    shutil.rmtree(tmp_path / "__pycache__")
    (tmp_path / "__pycache__").touch()  # now nothing can be kept
    assert b"Giocare" in compiled("it")


def test_a_spanish_list_changes_its_last_word_before_the_same_sound():
    with speaking("es"):
        assert listed(["Inés", "Abajo 1", "Izquierda 2"]) == "Inés, Abajo 1 e Izquierda 2"
        assert listed(["Inés", "Hielo"]) == "Inés y Hielo"
        assert listed(["A1", "O5"], "or") == "A1 u O5"
        assert listed(["Inés"]) == "Inés"


def test_the_reader_has_a_capital_only_at_the_head_of_a_list():
    assert shown_names(["Turtle", "You"]) == "Turtle and You"
    with speaking("es"):
        assert shown_names(["Turtle", "You"]) == "Tortuga y tú"
        assert shown_names(["You", "Turtle"]) == "Tú y Tortuga"


def test_a_decimal_has_the_mark_of_its_language():
    assert [decimal(number) for number in (2 / 9, 0.5, 1200.0)] == ["0.2222", "0.5", "1200"]
    with speaking("es"):
        assert decimal(2 / 9) == "0,2222"


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_course_files_unknown_names_are_refused_in_the_teachers_language(language):
    text = """
        format = "pedro-course"
        version = 1
        title = "Typos"
        chapter = [{ title = "One", icon = "stoen", levels = ["own"] }]
        level.own = { text = "Go.", board = "P#", gaol = "reach B1", rules = { suply = 9 } }
    """
    with speaking(language), pytest.raises(Mistakes) as refusal:
        read_course(text)
    assert all(typo in str(refusal.value) for typo in ("stoen", "gaol", "suply"))
    assert "There is no" not in str(refusal.value)
