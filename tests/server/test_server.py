"""Who reaches what, and how the commands start and stop the server."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from compino.carrier import is_from_this_computer
from compino.cli import main
from compino.hosting.ports import network_hosts
from compino.server import server
from compino_widgets.teacher import door
from compino_widgets.teacher.office import home_for
from tests.live.support import ANA, Visitor, lesson
from tests.school.test_earlier_release import unpacked
from tests.server.support import running
from tests.support.commands import COMPINO, free_port, printed_address, serving

PAGES = ["/teacher", "/teacher/projector", "/teacher/table", "/teacher/running"]
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "eA==",
}


def test_her_pages_need_her_key_and_take_it_out_of_the_address(served, teacher):
    pupil, key = served.visitor().taps(ANA), served.office.setting("key")
    for page in PAGES:
        replies = pupil.get(page), pupil.get(page, key="wrong"), pupil.ask("GET", page, headers=UPGRADE)
        assert [reply.status for reply in replies] == [403] * 3
    hers = Visitor(served.address)
    assert hers.get("/teacher", key=key).headers["Location"] == "/teacher"
    assert hers.get("/teacher/running").status == 200
    assert hers.ask("GET", "/teacher", headers={"Host": "elsewhere.example"}, key=key).status == 403


def test_another_device_is_not_her_computer_whatever_it_calls_it():
    assert not is_from_this_computer(SimpleNamespace(remote_ip="192.168.0.7", host_name="localhost"))
    assert is_from_this_computer(SimpleNamespace(remote_ip="127.0.0.1", host_name="localhost"))


def test_pupils_reach_a_class_only_while_it_is_started(served, teacher):
    pupil, code = served.visitor(), served.office.live.room.code
    teacher.presses("← Class").presses("End the class")
    assert (pupil.get("/class/names").status, pupil.get(f"/{code}").status) == (503, 503)
    teacher.presses("Start the class")
    assert ANA in pupil.get("/class/names").text


def test_the_network_is_listened_to_only_during_a_class(served, school, monkeypatch):
    asked = []
    monkeypatch.setattr(server.ClassServer, "listen", lambda _self, _port, host, **_: asked.append(host))
    served.server.host = "0.0.0.0"
    teacher = served.teacher().presses("Live class").presses("Start the class")
    assert asked[-1] == "0.0.0.0"
    teacher.presses("End the class")
    assert asked[-1] == "127.0.0.1"


def test_she_is_led_through_the_causes_when_no_device_arrives(served, teacher):
    assert "No other device" not in teacher.text
    served.office.live.started -= door.PATIENCE + 1
    assert "No other device has reached this computer" in teacher.text
    seen = [teacher.text, *(teacher.presses("It still does not open").text for _ in range(3))]
    for cause, text in zip(
        ["connect this computer", "mobile data", "firewall", "client isolation"], seen, strict=True
    ):
        assert cause in text
    served.visitor().taps(ANA)
    assert "No other device" not in teacher.text


@pytest.mark.parametrize(
    "cards",
    [
        {"Wi-Fi": "10.0.4.23", "Ethernet": "192.168.0.9", "Ethernet 2": "192.168.56.1"},
        {"wlp2s0": "172.20.1.9", "docker0": "172.17.0.1", "virbr0": "192.168.122.1"},
        {"en0": "192.168.15.8", "utun3": "10.8.0.6"},
        {"Conexão Local* 2": "192.168.137.1", "Wi-Fi": "10.0.4.23", "vEthernet (WSL)": "172.28.0.5"},
    ],
)
def test_the_real_wifi_comes_first(monkeypatch, cards):
    listed = {**dict(reversed(cards.items())), "lo": "127.0.0.1", "unplugged": "192.168.1.50"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in listed.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    assert network_hosts() == list(cards.values())


@contextmanager
def desk(folder, *options):
    command = [
        *COMPINO,
        "--teacher",
        "--dir",
        folder / "lessons",
        "--host=127.0.0.1",
        "--no-browser",
        *options,
    ]
    with (folder / "log").open("wb") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log)
    try:
        yield process, printed_address(process, folder / "log")
    finally:
        process.kill()
        process.wait()


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_a_second_start_finds_the_first_and_the_next_day_has_the_same_address(tmp_path):
    port = free_port()
    with desk(tmp_path, f"--port={port}") as (first, address):
        assert address in (tmp_path / "log").read_text().splitlines()[0] and urlsplit(address).port == port
        with desk(tmp_path) as (second, same):
            assert (same, second.wait(60)) == (address, 0)
        first.send_signal(signal.SIGHUP)
        assert first.wait(60) == 0
    with desk(tmp_path) as (third, again):
        assert again == address and Visitor(again).get("/teacher").status == 403
    assert not list(tmp_path.rglob("*-wal")) and not (tmp_path / "lessons").exists()


def test_her_classes_lie_outside_what_jupyter_shows(tmp_path, monkeypatch):
    assert home_for(tmp_path / "lessons") == tmp_path / ".lessons-teacher"
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert home_for(tmp_path) == tmp_path / ".compino-teacher"


def test_an_earlier_desk_leaves_the_lessons_folder_as_soon_as_anyone_opens_it(tmp_path):
    unpacked(tmp_path / "lessons" / "pt")
    assert main(["--copy-only", "--lang=pt", "--dir", str(tmp_path / "lessons")]) == 0
    assert {path.suffix for path in (tmp_path / "lessons" / "pt").iterdir()} <= {".ipynb", ".csv"}
    with running(tmp_path / "lessons") as served:
        teacher = served.teacher().presses("Activities", near="8A").presses("Gradebook")
        assert teacher.row("Ana Exemplo").endswith("10101010") and "Left the class" in teacher.row("Davi")


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_the_class_command_starts_a_class_and_a_signal_leaves_it_in_one_file(tmp_path):
    (tmp_path / "8A.csv").write_text(f"id,name\n1,{ANA}\n", encoding="utf-8")
    with_no_site = (
        "import pathlib, sys, compino.cli.site as site; site.class_site = pathlib.Path; "
        "sys.exit(sys.modules['compino.cli'].main())"
    )
    command = [sys.executable, "-c", with_no_site, "class", "8A.csv", "--out=8A", "--host=127.0.0.1"]
    with serving(command, tmp_path, {**os.environ, "HOME": str(tmp_path)}) as address:
        assert (
            Visitor(address).joins(address.rpartition("/")[2]).taps(ANA).saves(lesson("or_end")).status == 200
        )
    assert "/teacher?key=" in (tmp_path / "server.log").read_text()
    assert [path.name for path in (tmp_path / "8A").glob("class.sqlite*")] == ["class.sqlite"]
    with running(tmp_path / "compino-notebooks") as served:
        teacher = served.teacher().presses("Activities").presses("Add the lesson", number="3")
        assert "not yet graded" in teacher.row(ANA)
