import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from tornado.websocket import websocket_connect

from compino import CompinoError
from compino.classroom.roster import ClassList
from compino.classroom.students import Student
from compino.course.class_games import packed
from compino.course.steps import lesson_steps
from compino.language import speaking
from compino.live.room import Room
from compino.live.routes import class_app
from compino.live.seats import Seat
from compino.play.class_phone import ClassPhone
from compino.play.in_class import Games, player_of
from compino.play.viewer import Projector
from tests.course.test_class_games import my_game
from tests.hosting.site_support import built_site, site_browser  # noqa: F401
from tests.live.pupils import LivePupil
from tests.live.support import ANA, BIA, CAIO, CLASS, Running, open_class
from tests.play.browsers import Traffic, play_one_step
from tests.play.support import tap
from tests.support.lab import key
from tests.support.tornado_server import running

MANY = ClassList("8B", [Student(str(n), f"Pupil {n}") for n in range(1, 13)])


class Class:
    def __init__(self, server, games):
        self.server, self.games, self.call = server, games, server.call
        self.live = Running(f"http://school.test:{server.port}/", games.room)
        self.keys = [pupil.key for pupil in self.live.school.pupils.all()]

    def seat(self, *numbers):
        seat = Seat(self.live.room.news, "a device", [self.keys[number] for number in numbers])
        self.call(lambda: self.live.room.seats.add(seat))
        return seat

    def phone(self, seat):
        return self.call(lambda: ClassPhone(self.games.hall, player_of(seat)))


@contextmanager
def held(folder, site, class_list=MANY):
    with open_class(folder / "class", class_list) as school:
        games = Games(room := Room(school), site)
        with running(class_app(room, site, games.routes)) as server:
            try:
                server.call(games.clock.start)
                yield Class(server, games)
            finally:
                server.call(games.close)
                server.call(room.announce)


@pytest.fixture
def a_class(tmp_path):
    with held(tmp_path, tmp_path) as started:
        yield started


def people(games):
    return sorted(len(table.keys) for table in games.hall.tables.values())


def test_everyone_present_is_dealt_in_and_a_latecomer_takes_a_robots_seat(a_class):
    seats = [a_class.seat(0, 1), *map(a_class.seat, range(2, 7))]
    a_class.call(a_class.games.deal)
    assert people(a_class.games) == [3, 3] and a_class.live.room.lead.call
    assert a_class.phone(seats[0]).state["hand"]["owner"]["name"] == "Pupil 1 and Pupil 2"
    late = [a_class.phone(a_class.seat(number)) for number in (7, 8, 9)]
    assert people(a_class.games) == [1, 4, 4] and all(phone.state["hand"]["tiles"] for phone in late)


def test_a_pair_that_splits_leaves_its_hand_to_one_and_seats_the_other_elsewhere(a_class):
    pair = a_class.seat(0, 1)
    a_class.call(a_class.games.deal)
    together = a_class.phone(pair)
    a_class.call(together.close)
    one, other = (a_class.phone(a_class.seat(number)) for number in (0, 1))
    assert one.state["hand"]["tiles"] == together.state["hand"]["tiles"]
    assert other.table is not one.table


def test_whoever_has_seen_a_hand_gets_no_other_in_that_round(a_class):
    first, pair = a_class.phone(a_class.seat(0)), a_class.phone(a_class.seat(1, 2))
    a_class.call(lambda: tap(first, "start", game="pairs"))
    table = first.table.id
    a_class.call(lambda: (tap(pair, "join", table=table), tap(pair, "move", seat=2), tap(first, "deal")))
    hand = pair.state["hand"]["tiles"]
    a_class.call(lambda: (tap(pair, "leave"), tap(pair, "forget", table=table)))
    a_class.call(lambda: tap(pair, "join", table=table))
    assert pair.state["hand"]["tiles"] == hand
    split = a_class.phone(a_class.seat(2))
    a_class.call(lambda: split.act("join", table=table))
    assert "another hand" in split.error and split.table is None


def test_ending_play_closes_the_tables_until_she_opens_them(a_class):
    phone = a_class.phone(a_class.seat(0))
    a_class.call(lambda: a_class.games.deal("train"))
    [table] = a_class.games.tables()
    projector = a_class.call(lambda: Projector(a_class.games.hall, table["id"]))
    assert "train" in phone.state and projector.state["hand"] is None
    a_class.call(a_class.games.end)
    phone.act("start", game="compino")
    assert phone.error == phone.state["hall"]["notice"] == "Your teacher has ended play."
    assert projector.state == {"notice": "This table has closed."}
    a_class.call(a_class.games.open)
    a_class.call(lambda: tap(phone, "start", game="compino"))
    assert "waiting" in phone.state


def test_a_pupils_game_and_its_table_outlive_the_server_until_the_teacher_removes_it(tmp_path):
    with held(tmp_path, tmp_path, CLASS) as first:
        token = packed(my_game, "<i>Mine</i>")
        assert first.live.visitor().ask("POST", "/class/games", {"game": token}).status == 401
        ana = first.live.visitor().taps(ANA)
        assert "damaged" in ana.ask("POST", "/class/games", {"game": token[9:]}).json["problem"]
        assert ana.ask("POST", "/class/games", {"game": token}).status == 200
        *_, offer = first.games.hall.offers.values()
        first.call(lambda: first.games.deal(offer.key))
        tables = first.games.tables()
    with held(tmp_path, tmp_path, CLASS) as second:
        assert (offer.title, offer.author) == ("<i>Mine</i>", ANA)
        assert second.games.tables() == tables != []
        second.call(lambda: second.games.hall.remove_game(offer.key))
        assert second.games.tables() == []
        with pytest.raises(CompinoError, match="no longer"):
            second.call(lambda: second.games.deal(offer.key))


def test_only_a_seat_connects_and_only_while_it_lasts(a_class, monkeypatch):
    monkeypatch.setattr("compino.carrier.handler.BEAT", 0.05)
    seat = a_class.seat(0)

    async def heard(token):
        socket = await websocket_connect(f"ws://127.0.0.1:{a_class.server.port}/play/?seat={token}")
        kinds = []
        while message := await socket.read_message():
            kinds += json.loads(message)
            a_class.live.room.seats.leave(seat) if token == seat.token else None
        return kinds

    assert a_class.server.run(heard("other")) == ["refused"]
    assert a_class.server.run(heard(seat.token)) == ["opened", "refused"]
    assert a_class.games.hall.viewers == []


HER_GAME = """\
def surpresa(pedra):
    if pedra.points > 3:
        return "compra 1"

def meu_jogo():
    return Rules(after=surpresa, hand_size=5)

share(meu_jogo, "<b>Jogo</b> da Ana")"""


@pytest.mark.browser
@pytest.mark.long
def test_a_class_plays_while_python_comes_and_then_plays_her_game(tmp_path, built_site, site_browser):  # noqa: F811
    with speaking("pt"), held(tmp_path, built_site, CLASS) as held_class:
        games, live, call = held_class.games, held_class.live, held_class.call
        call(lambda: live.opens(number=12))
        ana, bia = (LivePupil.arrives(site_browser, live).enters(name) for name in (ANA, BIA))
        expect(key(bia.page, "play")).to_be_visible()
        traffic = Traffic(bia.page)
        with ana.page.expect_response(lambda response: "x-slowly" in response.request.headers) as python:
            call(games.deal)
            caio = LivePupil.arrives(site_browser, live).enters(CAIO)
            pages = [ana.page, bia.page, caio.page]
            expect(bia.page.locator(".t-rivals")).to_contain_text(CAIO)
            for _ in range(3):
                play_one_step(pages)
        expect(bia.page.locator(".t-laid")).not_to_have_count(0)
        assert python.value.ok and "/static/" in python.value.url
        assert len(traffic.racks()) == 1 and traffic.pictures() == traffic.hand_and_line()
        bia.photograph("play-1-dealt")
        call(games.end)
        expect(bia.page.get_by_text("A hora de jogar acabou.")).to_be_visible()
        bia.photograph("play-2-ended")
        caio.page.context.close()
        bia.page.context.close()

        step = next(step for step in lesson_steps(12) if "share" in step.cells)
        call(lambda: live.room.lead.bring("lesson-12", step.key))
        expect(ana.cell("share")).to_be_visible()
        ana.writes("share", HER_GAME)
        ana.tap("run", "share")
        ana.press(ana.page.get_by_role("button", name="Enviar para a turma"))
        expect(ana.cell("share")).to_contain_text("“<b>Jogo</b> da Ana” está na lista")
        ana.photograph("play-3-sent")
        call(lambda: games.hall.note(ended=None))
        ana.press(ana.page.get_by_role("link", name="Ir jogar"))
        expect(ana.page.get_by_text("Jogos feitos pela turma")).to_be_visible()
        ana.photograph("play-4-hall")
        ana.press(ana.page.get_by_role("button", name="<b>Jogo</b> da Ana"))
        ana.presses("deal")
        while not ana.page.locator(".t-python", has_text="surpresa(").count():
            play_one_step([ana.page])
        ana.photograph("play-5-her-game")
        ana.page.context.close()
