"""How pupils get in: the address, its QR code, and what to try when no device arrives."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import urlsplit

import segno

from compino.hosting.ports import THIS_MACHINE
from compino.language import Text, say

from . import ui
from .office import LiveClass

PATIENCE = 90  # seconds in which a first phone usually arrives

FOR_PUPILS = (
    Text("Join the same Wi-Fi as the teacher's computer."),
    Text(
        "Turn mobile data off. If the phone says that this Wi-Fi has no internet, choose to stay connected."
    ),
    Text("Type the address in the browser's top bar, starting with http://"),
)
_FIREWALLS = {
    "win32": Text(
        "Windows has one rule for private networks and one for public ones, and a school's Wi-Fi is usually "
        "public. Search the Start menu for “Allow an app through Windows Firewall”, and tick both boxes "
        "beside each Python. If you are not an administrator, Windows blocks Python whatever you answer: "
        "ask whoever looks after this computer."
    ),
    "darwin": Text(
        "In System Settings > Network > Firewall > Options, allow incoming connections to Python."
    ),
}
_OTHER_FIREWALL = Text(
    "If this computer has a firewall, allow incoming connections to the port in the address."
)
_APART = Text(
    "Many school networks do. Ask for “client isolation” to be turned off, or put everyone on a spare "
    "router, which needs no internet. A phone's hotspot takes about ten devices. Windows's own hotspot "
    "starts only when it has a connection to share."
)


@lru_cache(maxsize=8)
def qr(address: str) -> ui.Node:
    source = segno.make_qr(address).svg_data_uri(light="white", omitsize=True, border=2)
    return ui.el("img.c-qr", src=source, alt=address)


def address_of(live: LiveClass) -> str:
    """Asked each time, since it changes when the computer joins another network."""
    addresses = live.host.addresses()
    return addresses[live.address % len(addresses)]


def sign(address: str) -> ui.Node:
    parts = urlsplit(address)
    typed = ui.el("b.c-address", ui.el("span", parts.netloc), ui.el("span", parts.path), translate="no")
    return ui.el(
        "div.c-door", qr(address), ui.el("div", ui.el("p", say("Scan, or type this address")), typed)
    )


def is_unreached(live: LiveClass) -> bool:
    return not live.was_reached and not live.room.present() and time.monotonic() - live.started > PATIENCE


def entrance(live: LiveClass, step: int | None, go_to: ui.Task) -> ui.Node:
    """With a `step`, or once no device has come for a while, it takes her through the causes."""
    alarm = is_unreached(live) and ui.note("bad", say("No other device has reached this computer yet."))
    if step is None and not alarm:
        help = ui.small(say("It does not open on a phone?"), go_to, 0, look="quiet")
    else:
        help = _cause(live, step or 0, go_to)
    return ui.card("", sign(address_of(live)), alarm, help, key="door")


def _cause(live: LiveClass, step: int, go_to: ui.Task) -> ui.Node:
    causes = list(_causes(live))
    title, advice = causes[step % len(causes)]
    arrived = ui.note("good", say("Another device has reached this computer, so the network works."))
    which = ui.el("strong", f"{step % len(causes) + 1}/{len(causes)} · ", title)
    more = ui.small(say("It still does not open"), go_to, step + 1)
    return ui.stack(live.was_reached and arrived, which, advice, more)


def _causes(live: LiveClass) -> Iterator[tuple[str, object]]:
    """The likeliest first."""
    if urlsplit(address_of(live)).hostname == THIS_MACHINE:
        words = say("Other devices cannot reach this address: connect this computer to the class's network.")
        yield say("Is this computer on the network?"), ui.lines(words)
    yield say("Is the phone really on the Wi-Fi?"), ui.numbered(FOR_PUPILS)
    if len(live.host.addresses()) > 1:
        another = ui.small(say("Show another address"), setattr, live, "address", live.address + 1)
        yield say("Is it the right address?"), [ui.lines(say("This computer has more than one.")), another]
    yield say("Is the firewall in the way?"), ui.lines(_FIREWALLS.get(sys.platform, _OTHER_FIREWALL))
    yield say("Does the Wi-Fi keep devices apart?"), ui.lines(_APART)
