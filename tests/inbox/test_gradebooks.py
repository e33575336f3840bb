import pytest

from pedro_widget import PedroError
from pedro_widget.inbox.gradebooks import Gradebook, Scores
from pedro_widget.inbox.rosters import Listed
from tests.inbox.workbooks import workbook

CANVAS = (
    "Student,ID,SIS Login ID,Section,Essay (901),Current Score\n"
    ",,,,Manual Posting,\n"
    "    Points Possible,,,,10.00,(read only)\n"
    '"Roth, Zoë",12,zr2,7b,7.50,75.00\n'
    '"Roth, Zoë",11,zr1,7b,,\n'
    '"Student, Test",99,,7b,,\n'
)
WORKSHEET = (
    "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\r\n"
    "Teilnehmer/in12;Zoë Roth;Abgegeben;;100,00;-\r\n"
    "Teilnehmer/in11;Zoë Roth;Abgegeben;;100,00;-\r\n"
)
EXPORT = (
    "First name,Last name,ID number,Email address,Course total (Real)\n"
    "Zoë,Roth,,zr2@x.org,-\nZoë,Roth,,zr1@x.org,-\nAl,Fox,,al@x.org,4.00\n"
)
FALLS = Scores("Falls", 3, {1: 1, 2: 2})


def twins(kind, first, second):
    return {1: Listed("Zoë Roth", {kind: first}), 2: Listed("Zoë Roth 2", {kind: second})}


def filled(text, pupils, *work):
    return Gradebook(text.encode()).fill(pupils, work or [FALLS])


def test_canvas_gets_a_column_with_its_maximum():
    result = filled(CANVAS, twins("canvas", "11", "12"))
    added = ["Falls", "", "3", "2", "1", ""]
    lines = [f"{line},{cell}" for line, cell in zip(CANVAS.splitlines(), added, strict=True)]
    assert result.data.decode().splitlines() == lines
    assert result.report == ["2 pupils' marks were filled in."]


def test_canvas_gets_the_row_of_maximums_that_it_needs():
    result = filled("Student,ID,Section\nZoë Roth,11,7b", twins("canvas", "11", "12"))
    assert result.data.decode().splitlines()[1:] == ["Points Possible,,,3", "Zoë Roth,11,7b,1"]
    assert result.unmatched == ["Zoë Roth 2"]


def test_a_column_of_the_same_title_is_filled_to_its_own_scale_and_no_mark_is_blanked():
    result = filled(CANVAS, twins("canvas", "11", "12"), Scores("Essay", 4, {1: 1}))
    assert result.data.decode() == CANVAS.replace("zr1,7b,", "zr1,7b,2.5")
    assert "scores out of 4 were scaled to 10" in result.report[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_worksheet_comes_back_in_its_own_manner(encoding):
    result = Gradebook(WORKSHEET.encode(encoding)).fill(twins("participant", "11", "12"), [FALLS])
    assert result.data == (
        "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Falls\r\n"
        "Teilnehmer/in12;Zoë Roth;Abgegeben;66,67;100,00;-;2\r\n"
        "Teilnehmer/in11;Zoë Roth;Abgegeben;33,33;100,00;-;1\r\n"
    ).encode(encoding)


def test_an_anonymous_worksheet_needs_no_names():
    text = "Identifier,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant 12,x,,3.00,-"
    assert b"Participant 12,x,2,3.00" in filled(text, twins("participant", "11", "12")).data


def test_a_row_of_totals_does_not_hide_the_ids():
    assert not filled(f"{WORKSHEET}Summe;;;;200;", twins("participant", "11", "12")).unmatched


def test_a_worksheet_takes_one_assignment():
    result = filled(WORKSHEET, twins("participant", "11", "12"), FALLS, FALLS._replace(title="Pay"))
    assert "Abgegeben;;100,00;-;2;2" in result.data.decode()
    assert "'Bewertung' was not filled in" in result.report[1]


def test_moodles_export_is_matched_by_address_and_a_title_is_no_formula():
    result = filled(EXPORT, twins("email", "ZR1@x.org", "zr2@x.org"), FALLS._replace(title="=A"))
    cells = [line.rpartition(",")[2] for line in result.data.decode().splitlines()]
    assert cells == ["'=A", "2", "1", ""]
    assert "with no marks here: Al Fox" in result.report[1]


def test_a_participants_number_is_no_other_kind_of_id_and_namesakes_are_not_guessed():
    assert filled(CANVAS, twins("participant", "11", "12")).unmatched == ["Zoë Roth", "Zoë Roth 2"]


@pytest.mark.parametrize(
    ("pupil", "matched"),
    [
        (Listed("fox, al", {}), True),
        (Listed("Al", {}), False),
        (Listed("Al Fox", {"email": "other@x.org"}), False),
        (Listed("Zoë Roth", {}), False),
    ],
)
def test_only_a_whole_name_of_ones_own_stands_in_for_an_id(pupil, matched):
    result = filled(EXPORT, {1: pupil})
    assert result.unmatched == ([] if matched else [pupil.name])
    assert ("Matched by full name" in " ".join(result.report)) == matched


def test_a_workbook_comes_back_as_the_csv_that_platforms_import():
    book = Gradebook(workbook({"Grades": [["Name", "Email"], ["Al Fox", "al@x.org"]]}))
    data = book.fill({1: Listed("Al", {"email": "al@x.org"})}, [FALLS]).data
    assert data.decode("utf-8-sig") == "Name,Email,Falls\r\nAl Fox,al@x.org,1\r\n"


def test_a_bare_list_is_no_gradebook():
    with pytest.raises(PedroError, match="no headings"):
        Gradebook(b"Al Fox\nJo Ng")
