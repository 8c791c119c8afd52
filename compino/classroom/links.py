"""The link that takes an assignment to a published site, and the message that goes with it."""

from __future__ import annotations

import re
from dataclasses import replace
from urllib.parse import quote

from compino.course.homework_link import Link
from compino.errors import CompinoError, quoted
from compino.language import say, speaking

from .assignment import Assignment

MESSAGE_FILE = "link.txt"
LONGEST, LONGEST_WITH_HER_OWN = 300, 2_000  # a QR code still holds the second


def site_address(typed: str) -> str:
    """A site's address as a browser shows it or a teacher types it, down to the slash at its end."""
    address = re.sub(r"(index\.html)?([?#].*)?$", "", typed.strip().strip("\"'<>"), count=1)
    address = address if "://" in address else f"https://{address}"
    if not re.fullmatch(
        r"(?i)https?://(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:]+\])(:\d+)?(/[^\n]*)?", address
    ):
        raise CompinoError(
            say(
                "{typed} is not the address of a site, such as https://example.org/compino/.",
                typed=quoted(typed),
            )
        )
    scheme, host, path = re.findall("(.*?)://([^/]*)(.*)", address)[0]
    return f"{scheme.lower()}://{host}{quote(path.rstrip('/'), safe='/%')}/"


def link_for(assignment: Assignment) -> Link:
    """Also what a reply is read against."""
    edition = assignment.edition if assignment.is_drawn else 0
    own = [each.fields for each in assignment.own_data.values()]
    link = Link(
        assignment.code, assignment.language, assignment.lessons, assignment.starred, edition, own=own
    )
    return replace(
        link,
        title="" if assignment.title == link.usual_title else assignment.title,
        ids=() if assignment.ids == link.usual_ids else assignment.ids,
    )


def link_of(assignment: Assignment) -> str:
    """The address that pupils open. A title that would make it too long is left to the message."""
    if assignment.is_test:
        raise CompinoError(say("A test cannot go by link: a site can draw its solutions."))
    if len(assignment.own_data) < len(assignment.own_ids):
        raise CompinoError(
            say("An exercise from a Python file does not fit in a link: give it live, or as handouts.")
        )
    link, most = link_for(assignment), LONGEST_WITH_HER_OWN if assignment.own else LONGEST
    for each in link, replace(link, title=""):
        address = (
            f"{assignment.link}?lang={link.language}#h={link.code.removeprefix('compino-')}.{each.token}"
        )
        if len(address) <= most:
            return address
    raise CompinoError(
        say("The link would pass {most} characters: give fewer exercises, or a shorter address.", most=most)
    )


def class_message(assignment: Assignment) -> str:
    with speaking(assignment.language):
        return say(
            "{title}\n{link}\n\nOpen the link, write your full name and do the exercises. Then tap "
            "“Send to my teacher”, at the end, and send that message to me, not to the group. "
            "If that button is not there, tell me.\n",
            title=assignment.title,
            link=link_of(assignment),
        )
