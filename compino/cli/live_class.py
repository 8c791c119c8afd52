"""`compino class`: the course for one class, from the teacher's computer."""

from __future__ import annotations

import argparse
from contextlib import closing

from compino.files.paths import typed_path
from compino.hosting.ports import WHOLE_NETWORK, hand_over
from compino.language import Text, say

from .parser import Parser, add_class_option, add_server_options
from .site import class_site
from .teacher import USUAL_FOLDER

NAME = "class"
HELP = Text("serve the course to a class, keep its work, and see who is stuck")


def add_arguments(parser: Parser) -> None:
    parser.add_path("roster", say("ROSTER"), say("the class list"))
    parser.add_out(say("DIR"), say("the class's folder: give the same one each time"))
    add_class_option(parser)
    add_server_options(parser, host=WHOLE_NETWORK)


def run(args: argparse.Namespace) -> None:
    from compino.classroom.roster import read_class
    from compino.server.server import Server, lasting_port
    from compino_widgets.teacher.office import Office

    class_list = read_class(args.roster, args.class_name)
    with closing(Office(typed_path(USUAL_FOLDER).resolve())) as office:
        lasting_port(office, args.host, args.port)  # a wrong one is refused before the wait
        school = office.classes.open(args.out, class_list)
        school.claim()
        print(*filter(None, [class_list.summary, school.pupils.read_list(class_list)]), sep="\n")
        site = class_site()
        server = Server(office, args.host, lasting_port(office, args.host, args.port), class_site)

        def start() -> None:
            server.start(school, site)
            for address in server.addresses():
                print(say("For the pupils: {address}", address=address))
            print(say("For you alone: {address}", address=server.address))
            hand_over(server.address, args.browser)

        server.run(start)
