"""Times the saves of simulated pupils in a live class.

    python benchmarks/live_class.py [PUPILS...]

Each pupil saves lesson 3 every five seconds and asks for news every three, as her page does, while the
teacher's board is worked out each second.
The target: 95 % of saves acknowledged within 200 ms, in under 200 MB.
With 400, the server takes half a core and the pupils a quarter, so run nothing else meanwhile.
"""

from __future__ import annotations

import asyncio
import json
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Awaitable, Callable
from multiprocessing import Process, Queue
from pathlib import Path
from random import Random
from typing import Any, cast
from urllib.parse import urlencode

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.ioloop import PeriodicCallback

from compino.classroom.roster import ClassList
from compino.classroom.students import Student
from compino.hosting.course import all_notebooks
from compino.hosting.ports import choose_port
from compino.hosting.server import serve
from compino.live.board import Board
from compino.live.room import Room
from compino.live.routes import class_app
from compino.live.secrets import TILES
from compino.school import SchoolClass
from compino_widgets.teacher.board import grid, progress
from compino_widgets.teacher.office import LiveClass

SECONDS, LESSON = 60, all_notebooks("pt")[3]
NOTEBOOK = json.dumps(LESSON.content())


class Visitor:
    def __init__(self, address: str, headers: dict[str, str]) -> None:
        self.address, self.headers = address, headers

    @classmethod
    async def arriving_at(cls, link: str) -> Visitor:
        reply = await AsyncHTTPClient().fetch(link)
        cookies = "; ".join(cookie.partition(";")[0] for cookie in reply.headers.get_list("Set-Cookie"))
        return cls(link.rpartition("/")[0], {"Cookie": cookies})

    async def ask(self, route: str, method: str = "GET", body: str | None = None) -> Any:
        client = AsyncHTTPClient()
        reply = await client.fetch(self.address + route, method=method, body=body, headers=self.headers)
        return json.loads(reply.body)

    async def sitting_as(self, pupil: str) -> Visitor:
        asked = json.dumps({"members": [{"pupil": pupil, "tiles": TILES[:3]}], "device": str(uuid.uuid4())})
        return Visitor(self.address, {"X-Seat": (await self.ask("/class/names", "POST", asked))["token"]})

    async def save(self) -> None:
        query = urlencode({"path": f"pt/{LESSON.name}", "copy": "hers"})
        await self.ask(
            f"/class/notebook?{query}", "PUT", NOTEBOOK.replace("return ...", f"return {time.time()}")
        )

    async def poll(self) -> None:
        await self.ask("/class/seat")


async def every(interval: float, act: Callable[[], Awaitable[object]], rng: Random) -> list[float]:
    """Each wait is counted from when the request was due, so that falling behind shows."""
    start, waits = time.perf_counter() + rng.uniform(0, interval), []
    for lap in range(int(SECONDS / interval)):
        due = start + lap * interval
        await asyncio.sleep(due - time.perf_counter())
        await act()
        waits.append(time.perf_counter() - due)
    return waits


async def hold_class(link: str) -> list[float]:
    AsyncHTTPClient.configure(None, max_clients=400)  # one a phone; the rest queue, and that counts
    door = await Visitor.arriving_at(link)
    pupils = [await door.sitting_as(name["pupil"]) for name in (await door.ask("/class/names"))["names"]]
    rng = Random(1)
    saves = asyncio.gather(*(every(5, pupil.save, rng) for pupil in pupils))
    await asyncio.gather(saves, *(every(3, pupil.poll, rng) for pupil in pupils))
    return [wait for waits in saves.result() for wait in waits]


def serve_class(folder: Path, pupils: int, port: int, links: Queue[str]) -> None:
    school = SchoolClass.create(folder, "8A")
    school.pupils.read_list(ClassList("8A", [Student(f"{n:05}", f"Student {n}") for n in range(pupils)]))
    room, lesson = Room(school), school.activities.open(school.activities.lesson(3).key)

    live = LiveClass(cast(Any, None), room, games=None)

    def look() -> None:
        board = Board(room, lesson.key)
        json.dumps([grid(live, board), *progress(board)])

    def start() -> None:
        PeriodicCallback(look, 1000).start()
        links.put(f"http://127.0.0.1:{port}/{room.code}")

    serve(class_app(room, folder / "site"), "127.0.0.1", port, start)


def used_by_others(server: psutil.Process) -> float:
    """Seconds of processor so far. A busy machine decides the slowest saves, so the result says."""
    machine = psutil.cpu_times()
    busy = machine.user + machine.system + getattr(machine, "nice", 0)
    return float(busy - sum(server.cpu_times()[:2]) - time.process_time())


def measure(pupils: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        links: Queue[str] = Queue()
        port = choose_port("127.0.0.1", None, usual=8000)
        process = Process(target=serve_class, args=(Path(folder), pupils, port, links))
        process.start()
        try:
            link, server = links.get(timeout=120), psutil.Process(process.pid)
            starting, others = sum(server.cpu_times()[:2]), used_by_others(server)
            waits = asyncio.run(hold_class(link))
            memory, processor = server.memory_info().rss, sum(server.cpu_times()[:2]) - starting
            others = max(used_by_others(server) - others, 0)
        finally:
            process.terminate()
            process.join()
    median, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
    return (
        f"{pupils} pupils, {len(waits)} saves of {len(NOTEBOOK) // 1000} kB: median {median * 1000:.0f} ms, "
        f"95 % within {slow * 1000:.0f} ms; {memory / 1e6:.0f} MB and {processor:.0f} s of processor, "
        f"while other programs used {others:.0f} s"
    )


if __name__ == "__main__":
    for size in sys.argv[1:] or (40, 400):
        print(measure(int(size)))
