"""Choosing where a server listens."""

from __future__ import annotations

import errno
import os
import socket
import threading
import webbrowser

from compino.errors import CompinoError
from compino.language import say

THIS_MACHINE = "127.0.0.1"
WHOLE_NETWORK = "0.0.0.0"
_TRIES = 50


def choose_port(host: str, wanted: int | None, usual: int) -> int:
    """The port that was asked for, or else the first free one from the usual port on."""
    for port in [wanted] if wanted else range(usual, usual + _TRIES):
        if _is_free(host, port):
            return port
    raise CompinoError(
        say("Port {port} is taken or not allowed: choose another with --port.", port=wanted or usual)
    )


def announce(host: str, port: int, browser: bool) -> None:
    """Say where a server is listening, and open it in a browser."""
    hosts = [THIS_MACHINE, *network_hosts()] if host == WHOLE_NETWORK else [host]
    here, *others = [f"http://{name}:{port}/" for name in hosts]
    print(say("Open {address}", address=here))
    for address in others:
        print(say("On other devices of this network: {address}", address=address))
    hand_over(here, browser)


def hand_over(address: str, browser: bool) -> None:
    """A server's last words as it starts. With `browser`, its page opens."""
    print(say("To stop, press Ctrl+C."))
    if browser:
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _is_free(host: str, port: int) -> bool:
    with socket.socket() as probe:
        if os.name == "posix":  # On Windows this option would let two servers share the port.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
                return False
            raise CompinoError(say("{host!r} is not an IPv4 address of this computer.", host=host)) from None
    return True


def network_hosts() -> list[str]:
    import psutil

    cards = psutil.net_if_addrs().values()
    found = {entry.address for card in cards for entry in card if entry.family == socket.AF_INET}
    return sorted(address for address in found if not address.startswith(("127.", "169.254.")))
