"""`compino class`: the course for one class, from the teacher's computer."""

from __future__ import annotations

import argparse
from pathlib import Path

from compino.hosting.ports import THIS_MACHINE, WHOLE_NETWORK, choose_port, hand_over
from compino.language import Text, say

from .parser import add_class_option, add_server_options, typed_path

NAME = "class"
HELP = Text("serve the course to a class, keep its work, and see who is stuck")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roster", type=typed_path, metavar=say("ROSTER"), help=say("the class list"))
    parser.add_argument(
        "--out",
        type=typed_path,
        required=True,
        metavar=say("DIR"),
        help=say("the class's folder: give the same one each time"),
    )
    add_class_option(parser)
    add_server_options(parser, host=WHOLE_NETWORK)


def run(args: argparse.Namespace) -> None:
    import asyncio

    from compino.classroom.roster import read_class
    from compino.hosting.server import serve
    from compino.live.database import Database, claim
    from compino.live.room import Room
    from compino.live.routes import addresses, class_app

    from .site import build

    class_list, folder = read_class(args.roster, args.class_name), Path(args.out).resolve()
    choose_port(args.host, args.port, usual=8000)  # a wrong one is refused before the wait
    folder.mkdir(parents=True, exist_ok=True)
    database, lock = Database(folder), claim(folder)
    print(*filter(None, [class_list.summary, database.enrol(class_list)]), sep="\n")
    build(folder / "site")
    room = Room(database)
    asyncio.run(room.welcome_newcomers())
    port = choose_port(args.host, args.port, usual=8000)
    here = THIS_MACHINE if args.host == WHOLE_NETWORK else args.host
    teachers = f"http://{here}:{port}/teacher?key={database.settings['key']}"

    def announce() -> None:
        for address in addresses(room, args.host, port):
            print(say("For the pupils: {address}", address=address))
        print(say("For you alone: {address}", address=teachers))
        hand_over(teachers, args.browser)

    serve(class_app(room, folder / "site", args.host), args.host, port, announce)
    lock.close()
    database.sql.close()
