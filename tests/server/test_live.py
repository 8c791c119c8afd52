"""The teacher leads a class, and puts its mix-ups right."""

import json

import pytest

from compino.course.steps import lesson_steps
from compino.live.board import Board
from compino.school.work import FILES
from compino_widgets.teacher.projector import Projector
from tests.live.support import ANA, BIA, CAIO, LESSON, lesson
from tests.server.support import nodes, text_of

STEPS = lesson_steps(3)


def wall(served):
    return served.call(lambda: json.dumps(Projector(served.office).state["main"], ensure_ascii=False))


def switch_off(teacher, steps):
    for step in reversed(steps):
        teacher.presses(step.title).presses("Switch off")


def test_first_entries_are_confirmed_together_and_a_request_shows_on_any_screen(served, teacher):
    served.visitor().taps(ANA, CAIO)
    assert "Here for the first time: 2" in teacher.text
    assert "first time" not in teacher.presses("Confirm everyone").text
    teacher.presses("Gradebook")
    forgetful = served.visitor().taps(ANA, forgot=True)
    assert "wants to enter" in teacher.text and ANA not in wall(served)
    teacher.presses("Let in")
    assert forgetful.state["name"] == ANA


@pytest.mark.parametrize(
    "taps",
    [
        ["Show the tally", "Reveal the answer", "Bring everyone here"],
        ["Next step"],
        ["Switch off"],
        ["Games", "Play", "Live class"],
        ["← Class", "Close it", "Open for the class"],
    ],
)
def test_a_vote_leaves_the_wall_and_the_phones_when_she_goes_on(served, teacher, taps):
    ana, step = served.visitor().taps(ANA), next(each for each in STEPS if each.predictions)
    teacher.presses(step.title.replace("`", "")).presses("Hold a vote").presses("Bring everyone here")
    assert "c-answer" in wall(served) and ana.state["leads"][0]["held"]
    for label in taps:
        teacher.presses(label, near="The OR tile")
    assert "c-answer" not in wall(served) and not any(each["held"] for each in ana.state["leads"])


def test_she_sets_the_pace_holds_a_vote_and_sees_a_hand(served, teacher):
    ana, room = served.visitor().taps(ANA), served.office.live.room
    step = next(each for each in STEPS if each.predictions)
    teacher.presses(step.title.replace("`", "")).presses("Up to this step").presses("Hold a vote")
    assert Board(room, "lesson-3").limit == room.lead.current("lesson-3") == step.key
    ana.reports(step.key, **{step.predictions[0]: {"round": 1, "choice": 0}})
    assert "Voted: 1 of 1" in teacher.text and "On this step: 1" in teacher.text
    teacher.presses("Show the tally")
    assert "c-bar" in wall(served) and "✓" not in wall(served)
    teacher.presses("Reveal the answer")
    assert "✓" in wall(served)
    teacher.presses("End the vote").presses("Next step").presses("Pause")
    assert room.lead.paused and Board(room, "lesson-3").limit == STEPS[STEPS.index(step) + 1].key

    ana.saves(
        lesson(or_end="return 'hers'", record={"exercises": {"or_end": {"outcome": "wrong", "tries": 1}}})
    )
    ana.ask("POST", "/class/report", {"hand": True})
    assert "return 'hers'" in teacher.presses(ANA, near="Hands up").text
    assert "Hands up" not in teacher.presses("Lower the hand").text
    teacher.presses("Progress")
    assert "return 'hers'" in wall(served) and ANA not in wall(served)


def test_the_next_step_goes_on_from_one_that_she_has_switched_off(served, teacher):
    teacher.presses(STEPS[3].title.replace("`", "")).presses("Bring everyone here").presses("Switch off")
    teacher.presses("Next step")
    assert served.office.live.room.lead.call.step == STEPS[4].key


def test_steps_that_use_its_code_go_off_and_on_with_a_step_and_settings_brings_all_back(school, teacher):
    [step] = (each for each in STEPS if each.key == "task-number_end")
    assert "went along" in teacher.presses(step.title).presses("Switch off").text
    assert school.activities.get("lesson-3").steps_off == [step.key, "step-play"]
    teacher.presses("Switch on")
    assert school.activities.get("lesson-3").steps_off == []
    teacher.presses("Switch off").presses("See the marks").presses("Save", title="Mine")
    assert school.activities.get("lesson-3").steps_off
    teacher.presses("Save", keep_off=False)
    assert school.activities.get("lesson-3").steps_off == []


@pytest.mark.parametrize("screen", ["Live class", "Games"])
def test_she_is_told_of_a_test_that_keeps_pupils_from_following_her(served, school, teacher, screen):
    ana, test = served.visitor().taps(ANA), school.activities.assign("test", lesson=2)
    school.activities.open(test.key)
    school.activities.open(test.key, school.pupils.all()[0].key)
    assert f"{test.title} is still open" in teacher.presses("Next step").presses(screen).text
    assert ana.state["call"] is None
    assert "still open" not in teacher.presses("Close it").text and ana.state["call"]


def test_a_vote_held_twice_keeps_its_votes_and_play_ends_a_pause(served, teacher):
    ana, step = served.visitor().taps(ANA), next(each for each in STEPS if each.predictions)
    teacher.presses(step.title).presses("Hold a vote")
    ana.reports(step.key, **{step.predictions[0]: {"round": 1, "choice": 0}})
    assert "Voted: 1 of 1" in teacher.presses("Hold a vote").text
    teacher.presses("Pause").presses("Games").presses("Play")
    assert not ana.state["isPaused"]


def test_each_of_her_taps_is_news_to_the_pages_that_wait(served, teacher):
    ana = served.visitor().taps(ANA)
    for label in ("Confirm everyone", "Next step", "Up to this step", "Pause", "Resume"):
        edition = ana.state["edition"]
        teacher.presses(label)
        assert ana.state["edition"] != edition


def test_a_tap_on_an_earlier_drawing_confirms_only_those_whom_it_showed(served, teacher):
    served.visitor().taps(ANA)
    shown = next(node for node, _ in nodes(teacher.page) if text_of(node) == "Confirm everyone")
    served.visitor().taps(CAIO)
    assert "Here for the first time: 2" in teacher.text
    served.call(teacher.desk.act, "tap", on=shown[1]["data-do"])
    assert f"Here for the first time: 1{CAIO}" in teacher.text


def test_a_hand_shows_before_she_has_chosen_an_activity(served, teacher):
    ana = served.visitor().taps(ANA)
    ana.ask("POST", "/class/report", {"hand": True})
    assert "Hand up" in str(teacher.presses("← Class").page)
    teacher.presses(ANA)
    assert not ana.state["isHandUp"]


def test_the_mark_follows_the_steps_that_are_switched_off(served, school, teacher):
    served.visitor().taps(ANA).saves(lesson("or_end"))
    switch_off(teacher, [each for each in STEPS if each.exercises and "or_end" not in each.exercises])
    teacher.presses("Grade now").presses("See the marks")
    assert teacher.row(ANA).endswith("✓10")


def test_removing_a_lesson_that_she_began_by_mistake_strands_no_pupil(served, teacher):
    ana = served.visitor().taps(ANA)
    teacher.presses("Next step").presses("See the marks").presses("Remove")
    assert ana.state["call"] is None and ana.state["open"] == []


def test_a_groups_mark_is_offered_to_the_whole_group(served, school, teacher):
    served.visitor().taps(ANA, CAIO).saves(lesson("or_end"))
    teacher.presses("See the marks")
    assert "not yet graded" in teacher.row(ANA)
    teacher.presses("Grade now").presses(ANA)
    assert f"Change the mark also for:{CAIO}" in teacher.text
    teacher.presses("Save the changes", of_mark="9", partners=[school.pupils.all()[2].key])
    assert teacher.row(ANA).endswith("9") and teacher.row(CAIO).endswith("9")


def test_with_every_exercise_switched_off_nobody_gets_a_zero(served, school, teacher):
    served.visitor().taps(ANA).saves(lesson())
    teacher.presses("Grade now")
    switch_off(teacher, [each for each in STEPS if each.exercises])
    teacher.presses("Grade now").presses("See the marks")
    assert [each.mark for each in school.marks.results("lesson-3").standings()] == [None] * 3
    assert ANA in teacher.presses("Gradebook").text
    teacher.presses("Live class").presses(next(each.title for each in STEPS if each.exercises))
    teacher.presses("Switch on")
    assert school.marks.results("lesson-3").standings()[0].mark == 0


def test_a_version_is_read_as_text_restored_and_moved_to_who_wrote_it(served, school, teacher):
    ana, _, caio = (each.key for each in school.pupils.all())
    visitor = served.visitor().taps(ANA)
    visitor.saves(lesson(or_end="<script>first</script>"))
    served.visitor().taps(ANA).continues(lesson(or_end="second"))
    teacher.presses("Pupils").presses(ANA)
    first = school.work.history(ana)[-1]
    served.call(teacher.desk.act, "return_to", place=f"pupil/{school.id}/{ana}/{first.number}")
    assert "<script>first</script>" in text_of(teacher.page)
    teacher.presses("Restore this version")
    assert b"first" in school.work.data(school.work.latest([ana])[LESSON].number)
    assert teacher.tries("Move the work") == "Choose who really did it."
    teacher.presses("Move the work", to=caio)
    assert b"first" in school.work.data(school.work.latest([caio])[LESSON].number)


@pytest.mark.parametrize("button", ["Reset the secret", "Move the work"])
def test_no_seat_outlives_the_tiles_that_it_entered_with(served, school, teacher, button):
    served.visitor().taps(ANA).saves(lesson(or_end="by somebody else"))
    again = served.visitor().taps(ANA)
    teacher.presses("← Class").presses("End the class").presses("Pupils").presses(ANA)
    teacher.presses(button, **({"to": school.pupils.all()[2].key} if "Move" in button else {}))
    teacher.presses("Live class").presses("Start the class")
    assert again.get("/class/seat").status == 401


def test_a_test_stays_open_for_one_and_late_work_waits_by_name(served, school, teacher):
    ana, caio = served.visitor().taps(ANA), served.visitor().taps(CAIO)
    test = school.activities.assign("test", lesson=3)
    teacher.presses("Confirm everyone").presses("Activities").presses(test.title).presses(
        "Open for the class"
    )
    handout = caio.reads(test.path).json
    teacher.presses(ANA).presses("Give this pupil more time").presses("Close it")
    assert (ana.reads(test.path).status, caio.reads(test.path).status) == (200, 404)
    caio.saves(handout | {"nbformat_minor": 9}, test.path)
    teacher.presses("Activities")
    assert CAIO in teacher.presses("Waiting for you").text and BIA not in teacher.text
    teacher.presses("See the marks").presses(CAIO).presses("Accept it")
    assert school.work.late(test.key) == []


def test_the_live_screen_follows_a_test_that_is_opened_from_its_own_page(served, school, teacher):
    test = school.activities.assign("test", lesson=3)
    teacher.presses("Games").presses("Play").presses("End play")
    teacher.presses("Activities").presses(test.title).presses("Open for the class")
    assert served.office.live.activity == test.key and "c-qr" in wall(served)


def test_the_grid_numbers_the_starred_path_as_the_lesson_does(served, school, teacher):
    school.activities.change("lesson-3", starred=True)
    assert [text_of(node) for node, _ in nodes(teacher.page) if node[0] == "abbr"][:3] == ["1", "3", "5"]


def test_a_handed_in_file_is_offered_no_move_that_its_mark_would_not_follow(school, teacher):
    school.work.add([school.pupils.all()[0].key], LESSON, json.dumps(lesson()).encode(), sitting=FILES)
    page = teacher.presses("Pupils").presses(ANA).text
    assert school.activities.get("lesson-3").title in page and "Move the work" not in page


def test_play_deals_everyone_and_a_table_goes_on_the_wall(served, teacher):
    served.visitor().taps(ANA), served.visitor().taps(CAIO)
    teacher.presses("Games").presses("Play")
    assert ANA in teacher.text and CAIO in teacher.text
    teacher.presses("Project it")
    assert "/teacher/table?" in wall(served)
    assert "Project it" not in teacher.presses("End play").text


def test_a_restart_finds_the_lesson_and_removing_it_goes_back_to_the_door(served, teacher):
    teacher.presses("← Class").presses("End the class").presses("Start the class").presses("See the marks")
    assert "Today's lesson" in teacher.presses("Remove").presses("Live class").text


def test_each_of_her_pages_looks_at_its_own_step_and_pupil(served, teacher):
    other = served.teacher().presses(STEPS[-1].title).presses(ANA)
    assert "Pupil's page" in other.text and "Pupil's page" not in teacher.text
    teacher.presses("Bring everyone here")
    assert served.office.live.room.lead.call.step == STEPS[0].key


def test_a_button_drawn_for_one_live_class_does_nothing_to_the_next(served, school, teacher):
    end = teacher.presses("← Class").button("End the class")
    other = served.teacher().presses("End the class").presses("Start the class")
    assert "The page changed" in teacher.taps(end) and served.office.live
    assert "Here now" in other.presses("← Class").text
