import pytest

from pedro_widget import PedroError
from pedro_widget.base.files import decode
from pedro_widget.inbox.rosters import read_names

NAMES = ["Ana López", "Jürgen van Dijk", "Cy O'Neil"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana López\r\n\r\n  Jürgen  van Dijk \r\nCy O'Neil",
        "1. Ana López\n2. Jürgen van Dijk\n3. Cy O'Neil",
        "Ana López, Jürgen van Dijk, Cy O'Neil",
        "López, Ana\nvan Dijk, Jürgen\nO'Neil, Cy",
        "Name\nLópez, Ana\nvan Dijk, Jürgen\nO'Neil, Cy",
        "Ana,López\nJürgen,van Dijk\nCy,O'Neil",
        "1\tAna\tLópez\t7b\n2\tJürgen\tvan Dijk\t7b\n3\tCy\tO'Neil\t7b",
        "López, Ana;f\nvan Dijk, Jürgen;m\nO'Neil, Cy;m\n;",
        "Class 7b;;\n;;\nNr.;Name;Vorname\n1;López;Ana\n2;van Dijk;Jürgen\n3;O'Neil;Cy\n;;",
        "sep=;\nNOM;Prénom\nLópez;Ana\nvan Dijk;Jürgen\nO'Neil;Cy",
        "Nombre,Apellido(s)\nAna,López\nJürgen,van Dijk\nCy,O'Neil",
        "Last name, First name\nLópez, Ana\nvan Dijk, Jürgen\nO'Neil, Cy",
        "ID,Surname,First_Name,Email\n1,López,Ana,a@x\n2,van Dijk,Jürgen,\n3,O'Neil,Cy,c@x",
        'Student,ID\n   Points Possible,\n"López, Ana",1\n"van Dijk, Jürgen",2\n"O\'Neil, Cy",3\n'
        '"Student, Test",4',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_a_list_is_read_as_teachers_save_it(text, encoding):
    assert read_names(decode(text.encode(encoding))) == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("First name,Last name", "no names"),
        ("PK\x03\x04...", "Save it as CSV"),
        ("Ana\n" * 501, "too long"),
    ],
)
def test_a_list_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(PedroError, match=cause):
        read_names(text)


def test_the_fence_of_a_list_from_a_chat_is_nobody():
    assert read_names("```csv\nZoë\nBen\n```\n") == ["Zoë", "Ben"]
