"""Work that comes from no pupil's device: files, and replies to a link. It is stored beside the rest."""

from __future__ import annotations

from pathlib import Path, PurePosixPath

from compino.classroom.grader.arrivals import arrivals
from compino.classroom.grader.hand_ins import Batch, Refusal
from compino.classroom.replies import Inbox

from .assigned import Assigned
from .work import FILES, REPLIES, Version, Work


def keep_files(work: Work, assigned: Assigned, source: Path, batch: Batch) -> None:
    key = assigned.activity.key
    owners = {each.path: assigned.authors(each.students) for each in batch.hand_ins}
    for file in (each for each in arrivals(source) if each.path in owners):
        path = f"{FILES}/{key}/{PurePosixPath(file.path).name}"
        work.put(Version(owners[file.path], path, key, FILES), file.data)


def keep_replies(work: Work, assigned: Assigned, inbox: Inbox) -> tuple[list[Refusal], set[str]]:
    """Gives those that wait, and the pupils from whom the teacher has taken a reply."""
    key, waiting, still_theirs = assigned.activity.key, [], set()
    for reply in inbox.arrivals():
        authors, path = assigned.authors(reply.vouched), f"{REPLIES}/{reply.path}.ipynb"
        still_theirs.add((authors, path))
        if reply.trouble:
            ids = [student.id for student in reply.vouched] or [""]
            waiting += [Refusal(reply.path, reply.trouble(), id) for id in ids]
        else:
            former = assigned.authors(reply.partners)
            work.put(Version(authors, path, key, REPLIES, time=reply.times[0], former=former), reply.data)
    taken = [
        v for v in work.counting(key) if v.sitting == REPLIES and (v.authors, v.path) not in still_theirs
    ]
    for version in taken:
        work.withdraw(version.number)
    return waiting, {pupil for version in taken for pupil in version.authors}
