"""A teacher's term on her page: lists, handouts, marks and the gradebook."""

import io
import shutil
import sys
import time
import zipfile
from unittest.mock import Mock

import openpyxl
import psutil
import pytest

from compino.errors import CompinoError
from compino.server.server import lasting_port
from compino_widgets import TeacherDesk
from compino_widgets.teacher import launching
from compino_widgets.teacher.uploads import MOST_MEGABYTES, Upload
from tests.classroom.helpers import Work
from tests.live.pupils import until
from tests.live.support import ANA, CAIO, CLASS
from tests.server.support import Teacher

ROSTER = "id,name\n00429,Aluno <b>João</b>\n00430,Bia Exemplo\n"


def test_a_class_is_checked_before_it_is_kept_and_a_new_list_updates_it(served):
    teacher = served.teacher()
    error = teacher.uploads("Choose the class list…", "empty.csv", "")
    assert "empty.csv" in error and "compino-" not in error
    assert teacher.uploads("Choose the class list…", "7B.csv", ROSTER) == ""
    assert "Aluno <b>João</b>" in teacher.text and not served.office.classes.all()
    teacher.presses("Save the ticked classes", name_0="Seventh")
    teacher.uploads("Choose the class list…", "other.csv", ROSTER + "00431,Caio Novo\n")
    assert "This updates your class Seventh" in teacher.text
    teacher.presses("Save the ticked classes")
    teacher.presses("Read the names", names="Davi Amostra\nEva Amostra").presses("Save the ticked classes")
    assert {each.name: len(each.pupils.all()) for each in served.office.classes.all()} == {
        "Seventh": 3,
        "Class": 2,
    }


def test_a_new_list_updates_the_class_that_she_is_in_and_not_its_twin(served, school):
    twin = served.office.classes.add(CLASS, "Twin")
    teacher = served.teacher().presses("Activities", near="Twin").presses("Pupils")
    lines = ["id,name", *(f"{each.id},{each.name}" for each in CLASS.students), "00713,Eva Nova"]
    assert teacher.uploads("Choose the class list…", "new.csv", "\n".join(lines)) == ""
    assert teacher.presses("Save the ticked classes").row("Eva Nova")
    assert [len(each.pupils.all()) for each in (school, twin)] == [3, 4]


def test_homework_goes_out_as_files_and_its_marks_reach_the_gradebook(served, school, tmp_path):
    teacher = served.teacher().presses("Activities").presses("Homework").presses("A lesson's exercises")
    teacher.chooses("number", "3")
    assert teacher.tries("Set the homework", exercises=[]) == "Tick at least one exercise."
    teacher.presses("Set the homework", exercises=["or_end", "number_end"], title="Ends")
    given = zipfile.ZipFile(io.BytesIO(teacher.presses("A notebook for each student").file[1]))
    work = Work(tmp_path / given.extract(given.namelist()[0], tmp_path)).solve("or_end")
    assert teacher.uploads("Add handed-in files…", "../a.ipynb", work.data) == ""
    assert teacher.row(ANA).endswith("5")

    assert teacher.presses("On paper").file[1].startswith(b"%PDF")

    teacher.presses(ANA)
    assert "11" in teacher.tries("Save the changes", of_mark="11")
    teacher.presses("Save the changes", of_mark="8,5", comment="Well tried")
    assert b"Well tried" in teacher.presses("Class report").file[1]

    teacher.presses("Activities").presses("Add it", title="Poster")
    ana = school.pupils.all()[0].key
    teacher.presses("Save the marks", **{f"of_{ana}": "4"})
    poster = school.activities.all()[0].key
    teacher.presses("Gradebook").presses("Save", **{f"of_{poster}": "2"})
    assert teacher.row(ANA).endswith("8.545.5")
    book = openpyxl.load_workbook(io.BytesIO(teacher.presses("Spreadsheet of this class").file[1]))
    assert [cell.value for cell in book["8A"][2]] == ["00710", ANA, 8.5, 4, 5.5]
    assert "8A · Gradebook" in served.teacher().text


def test_a_test_of_two_lessons_has_a_second_try_for_those_who_need_it(served, school):
    test, (ana, *others) = school.activities.assign("test", lesson=[2, 3]), school.pupils.all()
    teacher = served.teacher().presses("Activities").presses(test.title)
    teacher.presses("Save the marks", **{f"of_{each.key}": "8" for each in others})
    teacher.presses("Make the handouts")
    again = school.activities.all()[0]
    assert (again.first_try, list(again.asked)) == (test.key, [ana.key])
    assert again.title in teacher.text


def test_a_pupil_joins_is_renamed_leaves_and_moves(served, school):
    teacher = (
        served.teacher().presses("Read the names", names="Davi Amostra").presses("Save the ticked classes")
    )
    teacher.presses("Activities", near="8A").presses("Pupils").presses("Add to the class", name="Eva Nova")
    teacher.presses("Eva Nova").presses("Save", name="Eva Modelo").presses("Mark as having left")
    assert [each.name for each in school.pupils.all(leavers=True) if each.has_left] == ["Eva Modelo"]
    other = next(each for each in served.office.classes.all() if each is not school)
    teacher.presses("Pupils").presses(CAIO).presses("Move", to=other.id)
    assert [CAIO in [each.name for each in one.pupils.all()] for one in (school, other)] == [False, True]
    assert teacher.presses("Pupils").presses("Print the cards").file[1].startswith(b"%PDF")


def test_a_backup_comes_back_and_a_damaged_class_offers_its_last_good_copy(served, school):
    teacher = served.teacher().presses("Backup").presses("Back up")
    assert "not.zip" in teacher.uploads("Choose a backup…", "not.zip", "text")
    assert teacher.uploads("Choose a backup…", *teacher.file) == ""
    copy = next(each for each in served.office.classes.all() if each is not school)
    assert copy.pupils.all() == school.pupils.all()
    served.office.classes.forget(copy.id)
    damaged = shutil.copytree(copy.folder, served.office.home / "damaged")
    (damaged / "class.sqlite").write_bytes(b"")
    teacher.presses("Classes").presses("Use the last good copy")
    assert [len(each.pupils.all()) for each in served.office.classes.all()] == [3, 3]


def test_she_is_told_when_the_usual_port_is_taken(served):
    served.office.set("port", served.server.port)
    port = lasting_port(served.office, "127.0.0.1", None)
    assert f"port {served.server.port}, so today the class's address has {port}" in served.teacher().text


def test_a_job_can_be_cancelled_and_the_next_one_runs(served):
    teacher = served.teacher().presses("Print")
    served.call(lambda: teacher.desk.section.run("Sleeping…", time_passes))
    until(lambda: served.office.jobs._process)
    assert "Sleeping…" in teacher.text
    assert "stopped before the end" in teacher.tries("Cancel")
    assert teacher.presses("Make the PDFs", number="1").presses("Rules").file[1].startswith(b"%PDF")


def test_a_second_tap_adds_no_job_and_another_job_under_the_same_words_is_not_lost(served):
    section = served.teacher().desk.section
    for seconds in (600, 600, 601):
        served.call(section.run, "Grading…", time_passes, seconds)
    assert len(served.office.jobs.pending) == 2


def time_passes(seconds=600):
    time.sleep(seconds)


def test_an_upload_stays_in_its_folder_and_a_huge_one_is_refused_before_it_is_sent():
    upload = Upload(2)
    for name in ("../a.ipynb", "../a.ipynb", "CON"):
        upload.add(name, 1e9, b"x", first=True)
    assert [path.stat().st_mtime for path in upload.finish().iterdir()] == [1e9] * 3
    upload.discard()
    with pytest.raises(CompinoError, match="send it in parts"):
        Upload(MOST_MEGABYTES * 2**20 + 1)


def test_the_notebook_has_the_same_classes_and_on_a_hub_says_where_a_class_can_be_live(
    served, school, monkeypatch
):
    (served.office.working / "en").mkdir(parents=True)
    monkeypatch.chdir(served.office.working / "en")
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/teacher/")
    teacher = Teacher(TeacherDesk())
    assert "Pupils cannot reach this server" in teacher.presses("Live class").text
    assert ANA in teacher.presses("Pupils").text
    teacher.desk.office.close()


def test_the_page_that_a_notebook_opens_is_no_child_for_its_kernel_to_end(tmp_path, monkeypatch):
    program = "import os, sys, time; os.mkdir(f'{sys.argv[1]}/{os.getpid()}'); time.sleep(600)"
    monkeypatch.setattr(launching, "_compino", lambda *_: [sys.executable, "-c", program, str(tmp_path)])
    launching.open_own_page(tmp_path)
    page = psutil.Process(int(until(lambda: list(tmp_path.iterdir()))[0].name))
    children = psutil.Process().children(recursive=True)
    page.kill()
    assert page not in children


def test_the_lessons_are_there_in_her_language_and_an_impatient_tap_starts_no_second_jupyterlab(
    served, monkeypatch
):
    start = Mock(return_value=Mock(poll=lambda: None))
    monkeypatch.setattr(launching, "_start", start)
    served.teacher().presses("Português").presses("Ver as aulas").presses("Ver as aulas")
    assert start.call_count == 1 and (served.office.working / "pt" / "00-sumario.ipynb").exists()
