import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compino.classroom.enrolment import enrol
from compino.classroom.matching import is_same_class
from compino.classroom.students import Student
from compino.errors import CompinoError

NAMES = [f"{first} {last}" for first in ("Ana", "Ada", "Maria", "Mário", "Rui") for last in ("Lima", "Dias")]


def students(text):
    return [Student(*entry.split(" ", 1)) for entry in text.split("; ")]


@pytest.mark.parametrize(
    "known, listed, now",
    [
        # A name is corrected, while the roll moves or under a registration number.
        ("1 Rui Dias", "1 Ada Melo; 2 RUI DIAS NETO", "3 Ada Melo; 1 RUI DIAS NETO"),
        ("1 Rui Olivera", "1 Rui Oliveira", "1 Rui Oliveira"),
        ("2041 Luis Dias", "2041 Luiz Dias", "2041 Luiz Dias"),
        ("00710 Dias, Rui", "710 Rui Dias", "00710 Rui Dias"),
        # A school id outranks a name.
        ("1001 Ana Exemplo", "1001 Ana Modelo", "1001 Ana Modelo"),
        ("2041 Rui Lima", "2041 Eva Lima", "2041 Eva Lima"),
        # Somebody else takes the place of one who left.
        ("1 Maria Lima", "1 Mário Lima", "2 Mário Lima; 1 Maria Lima"),
        ("2041 Ana Lima", "2041 Rui Dias (new)", "rui-dias Rui Dias; 2041 Ana Lima"),
        (
            "2041 Ana Lima; 2042 Rui Dias",
            "2042 Rui Dias; 2050 Ana Lima",
            "2042 Rui Dias; 2050 Ana Lima; 2041 Ana Lima",
        ),
        # Namesakes are told apart by the teacher, or by a roll that stood still.
        (
            "1 Bia Lima; 2 Bia Lima",
            "1 Ada Melo; 2 Bia Lima (2); 3 Bia Lima",
            "4 Ada Melo; 2 Bia Lima; 1 Bia Lima",
        ),
        (
            "1 Bia Lima; 2 Bia Lima; 3 Rui Dias",
            "2 Bia Lima; 3 Rui Dias",
            "2 Bia Lima; 3 Rui Dias; 1 Bia Lima",
        ),
        ("2041 Bia Lima; 2042 Bia Lima", "2042 Bia Lima", "2042 Bia Lima; 2041 Bia Lima"),
        ("1001 Rui Dias", "1001 Ada Melo; 1002 Rui Dias", "ada-melo Ada Melo; 1001 Rui Dias"),
        # The list gains a column of ids.
        ("rui-dias Rui Dias", "2041 Rui Dias; 2042 Ada Melo", "rui-dias Rui Dias; 2042 Ada Melo"),
    ],
)
def test_a_list_read_again_is_matched_to_those_already_known(known, listed, now):
    assert enrol(students(known), students(listed)).students == students(now)


@pytest.mark.parametrize(
    "known, listed",
    [
        ("1 Bia Lima; 2 Bia Lima", "1 Ada Melo; 2 Bia Lima; 3 Bia Lima"),
        ("1 Bia Lima; 2 Bia Lima; 3 Rui Dias", "1 Bia Lima; 2 Rui Dias"),
        ("1 Ada Melo; 2 Bia Lima; 3 Bia Lima", "1 Ada Melo; 2 Bia Lima"),
        ("bia-lima Bia Lima; bia-lima-2 Bia Lima; rui Rui", "bia-lima Bia Lima; rui Rui"),
        ("2041 Ana Lima", "2041 Rui Dias"),
    ],
)
def test_what_nothing_tells_apart_is_asked(known, listed):
    with pytest.raises(CompinoError, match="Who is"):
        enrol(students(known), students(listed))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(st.sampled_from(NAMES), unique=True, min_size=1), max_size=5))
def test_however_the_roll_changes_an_id_never_changes_owner(term):
    known = []
    for names in term:
        now = enrol(known, [Student(str(n), name) for n, name in enumerate(names, 1)]).students
        assert set(known) <= set(now) and len({student.id for student in now}) == len(now)
        assert [student.name for student in now[: len(names)]] == names
        known = now


def test_a_class_is_told_by_its_students_and_not_by_its_numbers():
    known = students("1 Bia Lima; 2 Eva Reis; 3 Rui Dias")
    assert is_same_class(known, students("1 Ada Melo; 2 Bia Lima; 3 Rui Dias"))
    assert not is_same_class(known, students("1 Ada Melo; 2 Ivo Neto; 3 Rui Dias"))
    assert not is_same_class(known, students("1 Bia Lima Neto; 2 Eva Reis Melo; 3 Ivo Dias"))
