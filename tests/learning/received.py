"""One file, as the desk reads it."""

from pedro_widget.base.errors import PedroError
from pedro_widget.classroom.marks.delivery import read_files


def read_hand_in(file_name, data):
    sent, refused = read_files([(file_name, data)])
    if refused:
        raise PedroError(*refused)
    ((postmark, hand_in),) = sent
    return hand_in._replace(pupil=postmark.name)
