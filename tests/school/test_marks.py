import openpyxl
import pytest

from compino.classroom import gradebook
from compino.classroom.term.gradebook import write_gradebook
from compino.classroom.term.sheet import table
from compino.course import get_exercise
from compino.course.homework_link import Link, fingerprint
from compino.course.reply import Reply
from compino.course.steps import lesson_steps
from compino.language import speaking
from compino.live.room import Room
from compino.school import Unknown, lesson_path
from tests.classroom.helpers import edit, read_csv
from tests.school.support import IN_PORTUGUESE, KEY, keys, lesson, marks, new_class, saves, solved, totals

ONE, OTHER = "or_end", "number_end"


def rows(school):
    return {row[1].split()[0]: row[2:] for row in table(school.marks.term(), 10)[1:]}


def test_a_pass_stays_through_a_pair_another_language_and_a_spoiled_answer(school):
    ana, bia, caio, _ = keys(school)
    school.activities.open(school.activities.lesson(3).key)
    own = saves(school, bia, lesson(ONE, OTHER))
    saves(school, [bia, caio], lesson(ONE), sitting="together")
    saves(school, ana, lesson(ONE, language="pt"), IN_PORTUGUESE)
    saves(school, ana, lesson(or_end="x = 1"))
    saves(school, ana, lesson(OTHER))
    saves(school, ana, lesson())
    assert school.marks.ungraded(KEY) == {ana, bia, caio}
    school.marks.grade()
    assert totals(school) == {"Ana": 2, "Bia": 2, "Caio": 1} and not school.marks.ungraded(KEY)
    assert list(school.work.latest([bia]).values()) == [own] and not school.work.latest([caio])
    assert school.marks.partners(KEY, caio) == [bia]
    assert "Bia" not in school.marks.feedback(KEY, caio)

    school.activities.change(KEY, steps_off=[s.key for s in lesson_steps(3) if ONE not in s.exercises])
    assert marks(school) == {"Ana": 10, "Bia": 10, "Caio": 10}


def test_either_of_a_pair_may_finish_drawn_homework_alone(school):
    ana, bia, *_ = keys(school)
    homework = school.activities.open(school.activities.assign("homework", lesson=3, fresh=True).key)
    saves(school, [ana, bia], solved(school, homework.key, ana, first=0), homework.path)
    saves(school, bia, solved(school, homework.key, ana), homework.path, "at home")
    school.marks.grade(homework.key)
    assert marks(school, homework.key) == {"Ana": 0, "Bia": 10}


def test_a_test_counts_the_last_answer_before_it_closed_and_opens_for_one_alone(school):
    ana, bia, caio, _ = keys(school)
    test = school.activities.open(school.activities.assign("test", lesson=3).key)
    key, path = test.key, test.path
    saves(school, ana, solved(school, key, ana), path)
    school.marks.grade(key)
    assert not school.marks.returned()
    saves(school, ana, solved(school, key, ana, first=1), path)
    school.activities.close(key)
    assert "not graded yet" in school.marks.feedback(key, ana) and rows(school)["Ana"] == ["waiting", None]

    assert saves(school, bia, solved(school, key, bia), path).is_late
    school.activities.open(key, caio)
    assert not saves(school, caio, solved(school, key, caio), path).is_late
    assert saves(school, ana, solved(school, key, ana), path).is_late and not school.marks.returned()
    school.pupils.set_left(caio)
    assert school.marks.returned()  # nobody waits for one who has left
    school.pupils.set_left(caio, False)
    school.activities.close(key, caio)
    late = {question.pupil: question.key for question in school.questions()}
    school.answer(late[bia], "accept")
    school.answer(late[ana], "refuse")
    school.marks.grade(key)
    assert totals(school, key)["Ana"] == 1 and marks(school, key)["Bia"] == marks(school, key)["Caio"] == 10
    assert not school.questions() and "run the cell again" not in school.marks.feedback(key, ana)


@pytest.mark.parametrize("way", ["reopen for all", "reopen for her", "accept a later save"])
def test_late_work_that_she_refused_stays_refused(school, way):
    ana = keys(school)[0]
    homework = school.activities.assign("homework", lesson=3)
    key = homework.key
    saves(school, ana, solved(school, key, ana), homework.path)
    school.answer(school.questions()[0].key, "refuse")
    later = saves(school, ana, solved(school, key, ana, first=1), homework.path, "tuesday")
    if way == "accept a later save":
        school.answer(school.questions()[0].key, "accept")
    else:
        school.activities.open(key, ana if way == "reopen for her" else None)
    assert [each.number for each in school.work.counting(key)] == [later.number]


def test_feedback_is_offered_only_to_who_sent_work_or_was_written_to(school):
    ana, bia, caio, _ = keys(school)
    key = school.activities.lesson(3).key
    saves(school, ana, lesson(ONE))
    school.marks.grade(key)
    assert school.marks.returned() == {key: {ana}}
    with school.marks.changing(key) as results:
        results.change("1002", {}, "Come and see me")
    assert school.marks.returned() == {key: {ana, bia}}
    with pytest.raises(Unknown):
        school.marks.feedback(key, caio)


def test_a_sitting_goes_to_its_real_author_and_an_earlier_version_comes_back(school):
    ana, bia, *_ = keys(school)
    school.activities.lesson(3)
    hers = saves(school, ana, lesson(ONE))
    saves(school, ana, lesson(OTHER), sitting="wrong tap")
    school.marks.grade()
    assert totals(school) == {"Ana": 2}
    school.move_sitting("wrong tap", ana, bia)
    assert totals(school) == {"Ana": 1, "Bia": 1} and school.work.notebooks(ana) == [hers]
    saves(school, ana, lesson(), sitting="tuesday")
    assert school.work.data(school.work.restore(hers.number).number) == lesson(ONE)


def test_a_false_start_that_is_moved_to_her_does_not_become_her_last_answer(school):
    ana, bia, *_ = keys(school)
    test = school.activities.open(school.activities.assign("test", lesson=3).key)
    saves(school, ana, solved(school, test.key, ana, first=1), test.path, "wrong tap")
    saves(school, bia, solved(school, test.key, bia), test.path)
    Room(school).move_sitting("wrong tap", ana, bia)
    school.marks.grade()
    assert marks(school, test.key) == {"Bia": 10} and len(school.work.notebooks(bia)) == 2


@pytest.mark.parametrize("choice, total", [("keep", 0), ("regrade", 10)])
def test_work_that_comes_after_a_typed_mark_waits_for_the_teacher(school, choice, total):
    ana = keys(school)[0]
    homework = school.activities.open(school.activities.assign("homework", exercises=[ONE]).key)
    with school.marks.changing(homework.key) as results:
        results.change("1001", {"mark": "0"})
    saves(school, ana, solved(school, homework.key, ana), homework.path)
    school.marks.grade()
    [question] = school.questions()
    assert (question.kind, question.pupil) == ("overtaken", ana) and "Ana Exemplo" in question.text
    page = school.marks.feedback(homework.key, ana)
    assert "Well done" not in page and "0 of 10" not in page and rows(school)["Ana"] == ["waiting", None]
    school.answer(question.key, choice)
    school.marks.grade()
    assert rows(school)["Ana"] == [total, total] and not school.questions()
    with pytest.raises(Unknown):
        school.answer(question.key, choice)


def test_files_join_the_live_work_and_a_cut_off_one_waits_by_name(school, tmp_path):
    ana, bia, *_ = keys(school)
    school.activities.lesson(3)
    saves(school, ana, lesson(ONE))
    school.marks.grade()
    inbox = tmp_path / "inbox"
    inbox.mkdir()
    (inbox / "Ana Exemplo.ipynb").write_bytes(lesson(OTHER))
    (inbox / "Bia Modelo.ipynb").write_bytes(lesson(ONE)[:900])
    school.marks.hand_in(KEY, inbox)
    assert totals(school) == {"Ana": 2} and rows(school)["Bia"] == ["waiting", None]
    [question] = school.questions()
    assert question.pupil == bia and len(school.work.notebooks(ana)) == 1
    school.answer(question.key, "zero")
    assert rows(school)["Bia"] == [0, 0] and not school.questions()


def test_files_of_one_name_for_two_activities_are_both_exported(school, tmp_path):
    file, sent = tmp_path / "Ana Exemplo.ipynb", {2: lesson(number=2), 3: lesson(ONE)}
    for number, data in sent.items():
        file.write_bytes(data)
        school.marks.hand_in(school.activities.lesson(number).key, file)
    [hers] = school.export(tmp_path / "out", ["1001"])
    assert {path.read_bytes() for path in hers.glob("*.ipynb")} == set(sent.values())


def test_decisions_outlive_the_results_folder_and_what_is_typed_in_it_counts(school):
    ana = keys(school)[0]
    paper = school.activities.on_paper("Quiz")
    with school.marks.changing(paper.key) as results:
        results.change("1001", {"mark": "7,5"}, "Good")
    edit(results.grades, "Bia Modelo,,", "Bia Modelo,,6")
    school.pupils.rename(ana, "Lua Nova")
    assert marks(school, paper.key) == {"Lua": 7.5, "Bia": 6}
    school.marks.publish(paper.key)
    for path in [each for each in results.folder.iterdir() if each.is_file()]:
        path.unlink()
    assert marks(school, paper.key) == {"Lua": 7.5, "Bia": 6} and "Good" in school.marks.feedback(
        paper.key, ana
    )


def test_the_gradebook_has_lessons_in_order_with_their_weights_and_asks_nothing_of_a_newcomer(
    school, tmp_path
):
    for number, mark, weight in (10, "0", "0,875"), (9, "10", "0.125"):
        key = school.activities.change(school.activities.lesson(number).key, weight=weight).key
        with school.marks.changing(key) as results:
            results.change("1001", {"mark": mark})
    school.pupils.add("Eva Nova")
    ana, *_, eva = read_csv(write_gradebook([school.marks.term()], tmp_path / "term.csv", 10).sheet)
    assert list(ana.values())[2:] == ["10", "0", "1.3"] and list(eva.values())[2:] == ["–", "–", ""]


def test_a_pupil_who_moves_takes_her_work_and_marks_and_leaves_the_means(school, tmp_path):
    ana, bia, *_ = keys(school)
    school.activities.lesson(3)
    saves(school, [ana, bia], lesson(ONE))
    saves(school, ana, lesson(OTHER))
    with school.marks.changing(school.activities.on_paper("Quiz").key) as results:
        results.change("1001", {"mark": "9"})
    school.marks.grade()
    before = rows(school)["Ana"]
    with new_class(tmp_path / "8B", "2001 Rui Outro") as other:
        moved = school.move_pupil(ana, other)
        other.marks.grade()
        assert moved.id == "1001" and rows(other) == {"Ana": before, "Rui": ["–", "–", None]}
        assert other.work.data(other.work.notebooks(moved.key)[0].number) == lesson(OTHER)
    assert school.pupils.get(ana).has_left and rows(school)["Ana"] == before
    assert school.marks.term().has_left(moved.student)


def test_the_commands_gradebook_keeps_a_moved_pupils_column_in_her_new_class(school, tmp_path):
    with school.marks.changing(school.activities.on_paper("Quiz").key) as results:
        results.change("1001", {"mark": "9"})
    with new_class(tmp_path / "8B", "2001 Rui Outro; 2002 Lia Outra") as other:
        with other.marks.changing(other.activities.lesson(2).key) as results:
            results.change("2001", {"mark": "6"})
        school.move_pupil(keys(school)[0], other)
        on_the_page = [table(each.marks.term(), 10) for each in (school, other)]
    for folders, tabs in ([other.folder], on_the_page[1:]), ([school.folder, other.folder], on_the_page):
        book = openpyxl.load_workbook(gradebook(folders, tmp_path / "term.xlsx").sheet)
        assert [list(map(list, tab.values)) for tab in book] == tabs


def test_a_second_try_stands_alone_once_its_first_is_removed(school):
    first = school.activities.assign("homework", lesson=3, fresh=True).key
    again = school.activities.assign("homework", make_up=first).key
    school.activities.remove(first)
    with school.marks.changing(again) as results:
        results.change("1001", {"mark": "7"})
    assert rows(school)["Ana"] == [7, 7]


def test_a_pupil_who_moves_before_grading_keeps_the_tiles_that_her_pair_was_dealt(school, tmp_path):
    ana, bia, *_ = keys(school)
    school.activities.lesson(3)
    pair, exercise = "Ana Exemplo and Bia Modelo", get_exercise("my_or")
    face = exercise.tiles_for(pair)[0].b
    answer = exercise.cell().replace("...", f"a in {face.x, face.y} or b in {face.x, face.y}")
    saves(
        school,
        [ana, bia],
        lesson(my_or=answer).replace(b'"record": {', f'"record": {{"name": "{pair}", '.encode()),
    )
    with new_class(tmp_path / "8B", "2001 Rui Outro") as other:
        school.move_pupil(bia, other)
        other.marks.bring_up_to_date()
        assert totals(other) == {"Bia": 1}


def test_replies_join_the_live_work_and_two_senders_for_one_name_wait(school, tmp_path):
    ana, bia, *_ = keys(school)
    key = school.activities.assign("homework", exercises=[ONE, OTHER], link="https://escola.example/").key
    link, chat = Link.read(school.activities.handouts(key).link.rpartition(".")[2]), tmp_path / "chat.txt"

    def reply(sender, name, *places):
        exercises = link.exercises_for(name)
        cells = [exercises[place].cell(solved=True) for place in places]
        sent = Reply(link.code, name, name, name, "phone", fingerprint(exercises), cells)
        return f"30/12/2026 10:15 - {sender}: {sent.message('Homework')}\n"

    sent = [("Ana", "Ana Exemplo", 0), ("Ana", "Ana Exemplo", 1), ("Rui", "Bia Modelo", 0, 1)]
    chat.write_text("".join(reply(*each) for each in sent), encoding="utf-8")
    school.marks.add_replies(key, chat)  # and the grading that should follow is cancelled
    assert rows(school)["Ana"] == rows(school)["Bia"] == ["waiting", None]
    school.marks.bring_up_to_date()
    assert totals(school, key) == {"Ana": 2, "Bia": 2} and not school.work.notebooks(ana)
    chat.write_text(reply("Bia", "Bia Modelo", 0), encoding="utf-8")
    school.marks.hand_in(key, chat)
    _, hers = school.questions()
    assert (hers.kind, hers.pupil) == ("reply", bia)
    school.answer(hers.key, "accept")
    assert rows(school)["Bia"] == ["waiting", None]
    school.marks.grade(key)
    assert totals(school, key) == {"Ana": 2, "Bia": 1} and not school.questions()


def test_a_second_try_shares_its_column_even_beside_a_namesake_who_has_left(tmp_path):
    with new_class(tmp_path / "8A", "bia-lima Bia Lima; bia-lima-2 Bia Lima") as school:
        gone, bia = keys(school)
        first = school.activities.assign("homework", lesson=3, fresh=True).key
        with school.marks.changing(first) as results:
            results.change("bia-lima-2", {"mark": "3"})
        school.pupils.set_left(gone)
        again = school.activities.open(school.activities.assign("homework", make_up=first).key)
        saves(school, bia, solved(school, again.key, bia), again.path)
        school.marks.grade()
        assert [row[2:] for row in table(school.marks.term(), 10)[1:]] == [["–", None], [10, 10]]


def test_the_mark_follows_the_steps_that_are_on_and_the_report_tells_of_the_last_help(school):
    school.activities.lesson(3)
    helped = lesson(ONE).replace(b'"outcome": "right"', b'"outcome": "right", "helped": "lines"')
    saves(school, keys(school)[0], helped)
    school.activities.change(
        KEY, steps_off=[step.key for step in lesson_steps(3) if ONE not in step.exercises]
    )
    [results] = school.marks.grade()
    assert marks(school) == {"Ana": 10} and "lines to put in order" in results.report.read_text(
        encoding="utf-8"
    )


def test_grading_a_class_draws_only_the_pages_that_would_differ(school, monkeypatch):
    ana, drawn = keys(school)[0], []
    saves(school, ana, lesson(ONE))
    saves(school, ana, lesson(number=2), lesson_path(2, "en"))
    second, third = (school.activities.lesson(number).key for number in (2, 3))
    monkeypatch.setattr(
        "compino.classroom.reports.feedback_pdf.feedback_pdf",
        lambda _, ledger: drawn.append(ledger.code) or b"%PDF",
    )

    def grading():
        drawn.clear()
        school.marks.grade()
        return sorted(drawn)

    assert grading() == [second, third] and grading() == []
    saves(school, ana, lesson(OTHER))
    assert grading() == [third]
    with school.marks.changing(second) as results:
        results.change("1002", {}, "Come and see me")
    assert grading() == [second] and "Come and see me" in results.pages[1].read_text(encoding="utf-8")
    results.pages[1].unlink()
    assert grading() == [second] and grading() == []
    school.pupils.rename(ana, "Lua Nova")
    assert grading() == [second, third]
    with speaking("pt"):
        assert grading() == [second, third]


def test_pages_drawn_outside_the_class_are_drawn_again(school):
    saves(school, keys(school)[0], lesson(ONE))
    [results] = school.marks.grade(school.activities.lesson(3).key)
    results.change("1002", {}, "Copied")
    results.save_pages()
    assert "Copied" in results.pages[1].read_text(encoding="utf-8")
    school.marks.grade()
    assert "Copied" not in results.pages[1].read_text(encoding="utf-8")
