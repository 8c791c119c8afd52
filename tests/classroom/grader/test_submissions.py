"""What arrives in a real class, and whose it is."""

import json
import struct
import unicodedata

import pytest

from compino.classroom.grader import arrivals
from compino.errors import CompinoError
from tests.classroom.helpers import (
    ANA,
    CAIO,
    INES,
    OTHER_ANA,
    STUDENTS,
    WRONG_OR,
    ZE,
    School,
    moodle_path,
    text_of,
    zipped,
)

MONDAY, TUESDAY = (2027, 3, 1, 10, 0, 0), (2027, 3, 2, 10, 0, 0)


@pytest.fixture
def school(small_school):
    return small_school


def right(school, id=None):
    return school.work(id).solve()


def wrong(school, id=None):
    return school.work(id).answer("or_end", WRONG_OR)


def test_files_are_matched_by_content_and_checkpoints_ignored(school):
    names = ["aula (1).ipynb", "Cópia de aula.ipynb", "aula.ipynb.txt", "deep/er/00710_ze.ipynb"]
    for name, id in zip(names, [ZE, INES, ANA, OTHER_ANA], strict=True):
        school.hand_in(name, right(school, id))
    school.hand_in(".ipynb_checkpoints/aula-checkpoint.ipynb", right(school, CAIO))
    school.hand_in(".DS_Store", b"\0")
    assert school.grade() == {ZE: "1", INES: "1", ANA: "1", OTHER_ANA: "1"}
    assert list(school.rows[CAIO].values()) == [CAIO, "Caio D'Água Fictício", "", "", ""]
    assert "every file was read" in school.report()


def test_the_metadata_or_a_visible_cell_is_enough(school):
    stripped, colab, headless, bare, notepad = (right(school, id) for id, _ in STUDENTS)
    del stripped.json["metadata"]
    colab.json["metadata"] = {"kernelspec": {"name": "conda-env-x"}, "widgets": {"state": None}, "compino": 3}
    colab.json["nbformat_minor"] = 0
    del colab.cells[0]
    headless.json["metadata"] = []
    del headless.cells[1:3]
    del bare.cells[:3]
    bare.cells += [None, {"source": 7}, {"cell_type": "code", "source": ["# \ud83d", None]}]
    for name, work in {"a": stripped, "b": colab, "c": headless}.items():
        school.hand_in(name, work)
    school.hand_in("d", json.dumps(bare.json).encode())
    school.hand_in("e", notepad.data.decode().encode("utf-16"))
    assert school.grade() == {id: "1" for id, _ in STUDENTS}


def test_in_the_class_notebook_students_type_their_ids_and_pairs_share_the_grade(school):
    school.hand_in("a", right(school).type_id("00710"))
    school.hand_in("b", right(school).type_id("“711, 00714”  # the two of us"))
    school.hand_in("c", wrong(school, ANA).type_id('"00712 e 00713"'))
    assert school.grade() == {ZE: "1", INES: "1", CAIO: "1", ANA: "0", OTHER_ANA: "0"}
    assert "Done together: Inês Fictícia (00711), Caio" in school.report()


def test_an_id_that_was_changed_beats_the_one_handed_out(school):
    school.hand_in("typed", right(school, ZE).type_id(f'"{INES}"'))
    work = right(school, ZE)
    work.cells[0]["source"] = "".join(work.cells[0]["source"]).replace(ZE, CAIO)
    school.hand_in("heading", work)
    assert school.grade() == {INES: "1", CAIO: "1"}


def test_without_a_usable_id_the_lms_says_whose_it_is(school):
    files = {
        moodle_path("Inês Fictícia", 502): right(school).data,
        "ficticiocaiodagua_LATE_12_900_aula.ipynb": right(school).type_id('"999"').data,
        moodle_path("Ana Fictícia", 503): right(school).data,
        "aula.ipynb": right(school).type_id('"998"').data,
    }
    assert school.grade_zip(files) == {INES: "1", CAIO: "1"}
    assert "Neither an id nor a name" in school.report() and "'998' is not the id" in school.report()


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_submissions_the_newer_counts_and_both_are_listed(school, order):
    files = {("a.ipynb", TUESDAY): wrong(school, ZE).data, ("z (2).ipynb", MONDAY): right(school, ZE).data}
    assert school.grade_zip(dict([*files.items()][::order])) == {ZE: "0"}
    assert (
        "a.ipynb 2027-03-02 10:00 · 0 of 1 · counts z (2).ipynb 2027-03-01 10:00 · 1 of 1 · does not count"
        in school.report()
    )


def test_a_canvas_resubmission_counts_whatever_order_it_was_zipped_in(school):
    files = {
        ("ficticiaines_31_700_aula.ipynb", TUESDAY): wrong(school, INES).data,
        ("ficticiaines_LATE_31_745_aula-1.ipynb", MONDAY): right(school, INES).data,
    }
    assert school.grade_zip(files) == {INES: "1"}


def test_neither_a_classmates_upload_nor_an_untouched_handout_displaces_a_students_work(school):
    files = {
        (moodle_path("Inês Fictícia", 502), MONDAY): right(school, INES).data,
        (moodle_path("Inês Fictícia", 502, "blank.ipynb"), TUESDAY): school.work(INES).data,
        (moodle_path("Caio D'Água Fictício", 505), TUESDAY): wrong(school, INES).data,
    }
    assert school.grade_zip(files) == {INES: "1"}
    assert "sent by Caio D'Água Fictício, but carries the id of Inês" in school.report()


def test_what_cannot_be_graded_is_listed_with_its_cause_and_is_never_a_zero(school, tmp_path):
    last_month = School(tmp_path / "old", exercises=["or_end"], title="February")
    causes = {
        "a.html": (b"<!DOCTYPE html><html>", "It is a web page (HTML)"),
        "b.ipynb": (b"%PDF-1.7", "It is a PDF"),
        "c.ipynb": (b"", "The file is empty"),
        "d.ipynb": (right(school, INES).data[:-40], "The notebook is cut off"),
        "e.ipynb": (right(last_month, INES).data, "It belongs to another assignment"),
        "f.docx": (zipped({"[Content_Types].xml": b""}), "It is an office document"),
        "g.zip": (zipped({"aula.ipynb": b"{}"})[:-30], "It is damaged"),
        "h.ipynb": (b'{"cells": []}', "It is a notebook, but has none"),
        "i.ipynb": (b'{"a":' * 100_000, "The notebook is cut off"),
        "j.ipynb": (b" " * (20 * 2**20 + 1), "It is larger than the limit of 20 MB"),
        "k.ipynb": (json.dumps({"cells": [{}] * 2001}).encode(), "It goes past the limit of 2,000 cells"),
        "l.py": (b"def or_end(): pass", "It is not a notebook"),
    }
    files = {moodle_path("Inês Fictícia", 502, name): data for name, (data, _) in causes.items()}
    assert school.grade_zip(files) == {}
    for name, (_, cause) in causes.items():
        assert f"/{name} {cause}" in school.report()
    assert "Inês Fictícia 00711 file not graded" in school.report()
    assert "It is a PDF" in text_of(school.page(INES))


def test_an_untouched_handout_is_blank_and_may_not_have_been_saved(school):
    school.hand_in("a", school.work(ZE))
    assert school.grade() == {ZE: "0"}
    assert school.outcomes(ZE) == ["blank"]
    assert "may not have been saved" in school.report() and "may not have been saved" in text_of(
        school.page(ZE)
    )


def test_odd_zips_are_read_and_nothing_is_written_outside_the_results(school, tmp_path):
    files = {
        moodle_path("InXs FictYcia", 502): right(school).data,
        unicodedata.normalize("NFD", "Caio D'Água Fictício_505_assignsubmission_file_aula"): right(
            school
        ).data,
        "__MACOSX/._aula.ipynb": b"\0\5",
        "../../outside.ipynb": right(school, ZE).data,
        "folder\\work.zip": zipped({"inner.zip": zipped({"/tmp/a.ipynb": right(school, ANA).data})}),
    }
    download = zipped(files).replace(b"InXs FictYcia", "Inês Fictícia".encode("cp850"))
    before = set(tmp_path.rglob("*"))
    assert school.grade_zip(download) == {ZE: "1", INES: "1", ANA: "1", CAIO: "1"}
    assert "every file was read" in school.report() and "Inês Fictícia_502" in school.report()
    outside = {path for path in set(tmp_path.rglob("*")) - before if school.out not in path.parents}
    assert outside == {school.out, tmp_path / "download.zip"}


def claiming_three_gigabytes(content):
    at = content.index(b"PK\x01\x02") + 24
    return content[:at] + struct.pack("<I", 3 * 2**30) + content[at + 4 :]


def test_a_zip_past_the_limit_is_refused_unopened_but_one_students_costs_only_them(school):
    bomb = claiming_three_gigabytes(zipped({"a.ipynb": b"{}"}))
    with pytest.raises(CompinoError, match="download.zip.*2 GB"):
        school.grade_zip(bomb)
    deep = zipped({"b.zip": zipped({"c.zip": zipped({"d.ipynb": b"{}"})})})
    assert school.grade_zip({"bomb.zip": bomb, "a.zip": deep, "ok": right(school, ZE).data}) == {ZE: "1"}
    assert "bomb.zip It is a zip that goes past" in school.report() and "too many zips" in school.report()


def test_zips_inside_a_zip_share_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(arrivals, "MAX_UNPACKED_BYTES", 2000)
    inner = zipped({"a": b"x" * 1000})
    (tmp_path / "all.zip").write_bytes(zipped({"1.zip": inner, "2.zip": inner}))
    assert [file.trouble for file in arrivals.arrivals(tmp_path / "all.zip")] == [None, arrivals.ZIP_TOO_BIG]


def test_unusable_sources_get_one_sentence(school, tmp_path):
    with pytest.raises(CompinoError, match="no files to grade"):
        school.grade()
    with pytest.raises(CompinoError, match="no folder or zip"):
        school.grade(tmp_path / "nowhere")
    with pytest.raises(CompinoError, match="cut-off zip"):
        school.grade_zip(zipped({"a": b"x"})[:-10])
    assert not school.out.exists()


def test_everything_may_live_in_one_folder(school, tmp_path):
    school.hand_in("a", right(school, ZE))
    (tmp_path / "roster.csv").unlink()
    assert school.grade(tmp_path) == school.grade(tmp_path) == {ZE: "1"}
    assert "every file was read" in school.report()


def test_students_may_work_in_the_handouts_folder_itself(school):
    school.handouts.notebooks[0].write_bytes(right(school, ZE).data)
    assert school.grade(school.handouts.folder)[ZE] == "1"
    assert "assignment.json" not in school.report() and ".whl" not in school.report()
