import pytest

from pedro_widget import PedroError
from pedro_widget.inbox.rosters import Layout, Listed, read_roster, read_rosters
from tests.inbox.workbooks import workbook

NAMES = ["Ana López", "Jürgen van Dijk", "Cy O'Neil"]


def pupils(data):
    return list(read_roster(data.encode() if isinstance(data, str) else data)[1].pupils.values())


def names(data):
    return [pupil.name for pupil in pupils(data)]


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
        "Name,Surname\nAna,López\nJürgen,van Dijk\nCy,O'Neil",
        "Name,Surname\nAna López,López\nJürgen van Dijk,van Dijk\nCy O'Neil,O'Neil",
        "Nom de l'élève;Nom d'usage;Prénom de l'élève;Deuxième prénom\nLópez;;Ana;Eva\n"
        "van Dijk;;Jürgen;\nO'Neil;;Cy;",
        "Pupils\nForename,Family name\nAna,López\nJürgen,van Dijk\nCy,O'Neil",
        "Students\nName\nAna López\nJürgen van Dijk\nCy O'Neil",
        "Class 7b, 2026/27\nAna López\nJürgen van Dijk\nCy O'Neil\nTotal: 3",
        "Name, Form\nAna López, 8a\nJürgen van Dijk, 8a\nCy O'Neil, 8a",
        "Ana López, 8a\nJürgen van Dijk, 8a\nCy O'Neil, 8a",
        'Name, Form\n"López, Ana", "8a"\n"van Dijk, Jürgen", "8a"\n"O\'Neil, Cy", "8a"',
        "Name;Vorname;Test\nDatum;;05.03.2026\nMax. Punkte;;10\nLópez;Ana;9,5\n"
        "van Dijk;Jürgen;8\nName;Vorname;Test\nO'Neil;Cy;7\nKlassendurchschnitt;;8,2",
        "Parent name,Child's name,Teacher\nEva Ruiz,Ana López,Ng\nUte Roth,Jürgen van Dijk,Ng\n"
        "Al Fox,Cy O'Neil,Ng",
        "Year 7 Maths\nAna López\nJürgen van Dijk\nCy O'Neil",
        "Ana,López\nJürgen,van Dijk\nCy,O'Neil\nTotal,3",
        "Name,Quiz\nOut of,10\nAna López,9\nJürgen van Dijk,8\nCy O'Neil,7\nMax,9\nMin,7",
        "Name (last),Name (first)\nLópez,Ana\nvan Dijk,Jürgen\nO'Neil,Cy",
        "Cognome;Nome\nLópez;Ana\nvan Dijk;Jürgen\nO'Neil;Cy",
        "Teacher:,Ms Ng\nStudentFirstName,StudentLastName\nAna,López\nJürgen,van Dijk\nCy,O'Neil",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_a_list_is_read_as_teachers_save_it(text, encoding):
    assert names(text.encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "headings",
    [
        "Apellido 1;Apellido 2;Nombre",
        "1er apellido;2º apellido;Nombre del alumno",
        "Primer apellido;Segundo apellido;Nombre",
        "Apellido paterno;Apellido materno;Nombre(s)",
        "First surname;Second surname;Given name",
    ],
)
def test_both_surnames_are_kept(headings):
    text = f"{headings}\nRuiz;Sanz;Eva\nRuiz;Mora;Eva\nGil;;Leo"
    assert names(text) == ["Eva Ruiz Sanz", "Eva Ruiz Mora", "Leo Gil"]


@pytest.mark.parametrize("odd", ["Al Child", "Jo Last", "Eva Schüler", "Yuki Date", "Max Page Li"])
@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("separator", [",", " "])
def test_a_surname_is_no_heading_and_no_label(odd, place, separator):
    wanted = ["Ben Okoro", "Zoë Ng"]
    wanted.insert(place, odd)
    assert names("\n".join(name.replace(" ", separator, 1) for name in wanted)) == wanted


def test_a_heading_does_not_follow_a_pupil():
    assert names("Ben,Okoro\nJo,Student\nZoë,Ng") == ["Ben Okoro", "Jo Student", "Zoë Ng"]


def test_a_surname_in_capitals_goes_last():
    assert names("Élève\nLE GALL Zoé\nAJ Smith") == ["Zoé LE GALL", "AJ Smith"]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("No.,Name,Student number\n1,Ana López,0071", {"number": "0071"}),
        ("Student,ID,SIS Login ID,Section\nAna López,7,al,A", {"canvas": "7", "username": "al"}),
        ("ID,Vollständiger Name\nTeilnehmer/in41,Ana López", {"participant": "41"}),
        ("First name,Last name,ID number,Email address\nAna,López,,a@x.org", {"email": "a@x.org"}),
    ],
)
def test_ids_are_kept(text, ids):
    assert pupils(text) == [Listed("Ana López", ids)]


def test_an_address_that_siblings_share_names_neither():
    text = "Name,Email\nAna Gil,home@x.org\nLeo Gil,home@x.org"
    assert pupils(text) == [Listed("Ana Gil", {}), Listed("Leo Gil", {})]


def test_a_workbook_is_read_from_the_sheet_that_has_the_list():
    rows = [["Class 7b"], [], ["ID", "Surname", "Name"], [41.0, "López", "Ana"]]
    data = workbook({"Help": [["Fill in the next sheet"]], "7b": rows})
    assert pupils(data) == [Listed("Ana López", {"number": "41"})]


def test_the_teacher_may_choose_other_columns():
    (file,) = read_rosters(b"Ruiz;Sanz;Eva;17\nGil;Mora;Leo;18")
    reading = file.read(Layout(0, ("last", "last", "first", "id")))
    assert reading.pupils[0] == Listed("Eva Ruiz Sanz", {"number": "17"})
    assert not reading.doubts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("First name,Last name", "no names"),
        ("PK\x03\x04...", "Save it as CSV"),
        ("Ana\n" * 501, "too long"),
        ("Ruiz;Sanz;Eva\nGil;Mora;Leo", "which of the columns '1', '2' and '3'"),
        ("Name,Familia\nEva,Ruiz\nLeo,Gil", "which of the columns 'Name' and 'Familia'"),
        ("Name,Name\nEva Ruiz,Al Fox\nLeo Gil,Jo Ng", "which of the columns"),
        ("Kód,Jméno\n17,Eva Ruiz\n18,Leo Gil", "None of its headings"),
        ("Surname,First name\nRuiz,Eva\nAbsent,", "Row 3 has only half a name, 'Absent'"),
        ("Name,ID\nEva Ruiz,1.2E+11\nLeo Gil,1.2E+11", "Rows 2 and 3 have the same id"),
        ('Name\n"Eva Ruiz\nLeo Gil', "Row 2 opens a quotation mark"),
        (workbook({"7a": [["Name"], ["Al Fox"]], "7b": [["Name"], ["Jo Ng"]]}), "'7a' and '7b'"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "workbook",
)
def test_a_list_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(PedroError, match=cause):
        names(text)


def test_the_fence_of_a_list_from_a_chat_is_nobody():
    assert names("```csv\nZoë\nBen\n```\n") == ["Zoë", "Ben"]
