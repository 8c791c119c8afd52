"""The server that benchmarks/play.py measures, in a process that holds nothing of the benchmark's.

python -m benchmarks.playing_class FOLDER SITE PUPILS deal|open
"""

import sys
from pathlib import Path


def main(folder: str, site: str, pupils: str, beginning: str) -> None:
    # As in the `compino` command, so that the robots' process, which reads this file again, stays small.
    from compino.classroom.roster import ClassList
    from compino.classroom.students import Student
    from compino.hosting.ports import choose_port
    from compino.hosting.server import serve
    from compino.live.room import Room
    from compino.live.routes import class_app
    from compino.play.in_class import Games
    from compino.school import SchoolClass

    school = SchoolClass.create(Path(folder, "class"), "8A")
    school.pupils.read_list(ClassList("8A", [Student(str(n + 1), f"Pupil {n}") for n in range(int(pupils))]))
    room, port = Room(school), choose_port("127.0.0.1", None, 8700)
    games = Games(room, Path(site))

    def begin() -> None:
        games.clock.start()
        getattr(games, beginning)()
        print(port, room.code, flush=True)

    serve(class_app(room, Path(site), games.routes), "127.0.0.1", port, begin)


if __name__ == "__main__":
    main(*sys.argv[1:])
