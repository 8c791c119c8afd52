from random import Random

import pytest

from compino import Condition, Game, MexicanTrain, Move, Rules, Tile, bots
from compino.language import speaking
from compino_widgets import Table
from tests.widgets.table.clicks import act, calls, click_move, lit, offered, pick, press, tick

EVEN = Condition("even", lambda n: n % 2 == 0)
SEVEN = Condition("sum 7", lambda a, b: a + b == 7)
DECK = [*Rules().deck, *(Tile(n, face) for n in (1, 2, 4) for face in (EVEN, SEVEN))]


def facing(table, hand, **more):
    game = Game.from_position(table=table, hands=[hand, ["0-0", "0-1"]], **more)
    return Table(game, bots={1: bots.random})


def every_move(game):
    return game.legal_moves(both_ends=True) if isinstance(game, Game) else game.legal_moves()


def click_through(game, rng):
    """Plays a round by clicks, trying other legal moves on the way. Gives the moves that were clicked."""
    table, clicked = Table(game, panel=False), []
    while not game.over:
        if "uncover" in offered(table):
            press(table, "uncover")
        moves = every_move(game)
        if not moves:
            press(table, "draw" if game.can_draw else "pass")
            continue
        for index in range(len(game.hands[game.turn])):
            act(table, "pick", index=index)
            tile = game.hands[game.turn][index]
            assert set(lit(table)) == {move.at for move in moves if move.tiles[0] == tile}
        act(table, "cancel")
        move = rng.choice(sorted(moves, key=lambda move: -len(move.tiles))[:4])
        click_move(table, move)
        assert game.history[-1].move == move
        clicked.append(move)
    return clicked


@pytest.mark.parametrize(("repeat", "special_first"), [(1, True), (2, False), (3, False), (4, True)])
def test_whole_rounds_by_clicks_under_house_rules(repeat, special_first):
    draw, opener = ["one", "none", "until_fits"][repeat % 3], 1 if special_first else "highest_double"
    rules = Rules(
        deck=DECK, repeat=repeat, special_first=special_first, draw=draw, opener=opener, hand_size=6
    )
    game = Game(players=2, seed=repeat, rules=rules)
    clicked = click_through(game, Random(1))
    assert game.over and len(clicked) >= 3


@pytest.mark.parametrize("complete", [False, True])
def test_whole_rounds_of_mexican_train_by_clicks(complete):
    clicked = click_through(MexicanTrain(players=3, seed=2, top=9, complete=complete), Random(1))
    assert {0, 1, 2} <= {move.at for move in clicked}


@pytest.mark.parametrize(
    ("line", "repeat"),
    [
        *((["R-5", "5-R"], repeat) for repeat in (1, 2, 3, 4)),
        (["OR(1,6)-3", "3-AND(2,6)"], 2),
        ([Tile(EVEN, 3), Tile(3, SEVEN)], 2),
        (["2-2"], 2),
    ],
)
def test_every_legal_move_can_be_clicked(line, repeat):
    hand = ["1-6", "2-6", "1-OR(2,6)", "2-R", Tile(6, EVEN)] + ["6-2"] * (repeat < 3)
    table = facing(line, hand, stock=["5-5"], rules=Rules(repeat=repeat))
    moves = every_move(table.game)
    assert len(moves) > 3
    for move in moves:
        click_move(table, move)
        assert table.game.history[-1].move == move
        press(table, "undo")


def test_a_tile_that_fits_both_ways_asks_which_end_to_leave():
    table = facing(["0-OR(1,6)"], ["1-6", "3-3"])
    pick(table, Tile("1-6"))
    act(table, "place", at="right")
    assert [button["label"] for button in table.state["prompt"]["controls"]] == [
        "Leave 6",
        "Leave 1",
        "Cancel",
    ]
    press(table, "way-1")
    assert table.game.ends == (0, 1)


def test_a_repeat_move_is_previewed_and_can_be_cancelled():
    table = facing(["5-R"], ["1-4", "4-2", "3-3"])
    pick(table, Tile("1-4"))
    act(table, "place", at="right")
    assert [tile["preview"] for tile in table.state["line"]["tiles"]] == [False, True]
    assert table.state["line"]["ends"][1]["asks"] == ["4"]
    assert table.game.history == []
    press(table, "cancel")
    assert len(table.state["line"]["tiles"]) == 1
    assert len(table.state["hand"]["tiles"]) == 3


def test_a_wrong_second_tile_is_explained_and_the_first_stays():
    table = facing(["5-R"], ["1-4", "4-2", "1-3"])
    pick(table, Tile("4-2"))
    act(table, "place", at="right")
    pick(table, Tile("1-3"))
    assert "1 == 4 → False" in table.state["note"]["text"]
    pick(table, Tile("1-4"))
    assert table.game.history[-1].move == Move("2-4", "4-1")


def test_a_tile_that_starts_no_row_is_told_so():
    table = facing(["5-R"], ["1-4", "4-2", "3-3"])
    pick(table, Tile("3-3"))
    act(table, "place", at="right")
    assert "no such row with 3-3" in table.state["note"]["text"]


def test_a_wrong_end_shows_the_false_condition_and_changes_nothing():
    table = facing(["0-OR(1,6)"], ["3-3", "6-2"])
    pick(table, Tile("3-3"))
    assert calls(table) == ['game.explain("3-3", at="left")', 'game.explain("3-3", at="right")']
    act(table, "place", at="right")
    [entry] = table.state["python"]["entries"]
    assert (entry["call"], entry["legal"]) == ('game.play("3-3", at="right")', False)
    assert entry["conditions"][0] == ("3 == 1 or 3 == 6", "False or False", "False")
    assert table.game.history == []


def test_the_calls_shown_replay_the_round():
    game = Game(players=2, seed=4, rules=Rules(deck=DECK))
    table, twin = Table(game), game.copy()
    while not game.over:
        before = len(game.history)
        game.take_turn(bots.random)
        for call in calls(table)[: len(game.history) - before][::-1]:
            eval(call, {"game": twin})
    assert twin.history == game.history


def test_drawing_and_passing_are_offered_only_when_legal():
    table = facing(["0-5"], ["1-1"], stock=["2-2"])
    assert offered(table) == ["draw"]
    pick(table, Tile("1-1"))
    assert offered(table) == ["draw"]
    press(table, "draw")
    assert offered(table) == ["pass"]
    press(table, "pass")
    assert calls(table) == ["game.pass_turn()", "game.draw()"]


def test_clicks_do_nothing_on_a_bots_turn():
    table = facing(["0-5"], ["0-3", "1-1"], turn=1)
    act(table, "pick", index=0)
    act(table, "place", at="left")
    assert table.game.history == []


def last_tiles(**more):
    hands = [["12-3", "1-1"], ["12-5", "5-6", "7-7"]]
    game = MexicanTrain.from_position(center=12, hands=hands, stock=["0-0", "0-1", "0-2"], complete=True)
    return Table(game, **more)


@pytest.mark.parametrize(("announce", "left"), [(True, 1), (False, 3)])
def test_a_bot_catches_who_did_not_announce(announce, left):
    table = last_tiles(bots={1: bots.random})
    if announce:
        press(table, "announce")
    click_move(table, Move("12-3", at=0))
    tick(table)
    assert len(table.game.hands[0]) == left


@pytest.mark.parametrize(("announce", "left"), [(True, 1), (False, 3)])
def test_a_person_catches_who_did_not_announce(announce, left):
    table = last_tiles()
    press(table, "uncover")
    if announce:
        press(table, "announce")
    click_move(table, Move("12-3", at=0))
    press(table, "catch-0")
    assert len(table.game.hands[0]) == left
    assert bool(table.state["note"]) == announce


def test_the_extra_tile_after_a_double_can_be_declined():
    game = MexicanTrain.from_position(center=12, hands=[["3-3", "3-4"], ["12-5"]], legs={0: ["12-3"]})
    table = Table(game, bots={1: bots.random})
    click_move(table, Move("3-3", at=0))
    press(table, "pass")
    assert (game.turn, set(game.marked)) == (1, set())


def test_legs_show_markers_and_the_waiting_double():
    game = MexicanTrain.from_position(
        center=12,
        hands=[["3-4"], ["1-1"]],
        legs={1: ["12-3", "3-3"]},
        marked=[0],
        waiting_double=1,
        complete=True,
    )
    legs = Table(game, bots={1: bots.random}).state["train"]["legs"]
    assert [(leg["title"], bool(leg["marker"]), bool(leg["waiting"])) for leg in legs] == [
        ("Community leg", False, False),
        ("Leg of Easy robot", False, True),
        ("Your leg", True, False),
    ]


@pytest.mark.parametrize(
    ("language", "players", "at", "question"),
    [
        ("en", None, 1, "May I play on the leg of Robot 1?"),
        ("en", None, 0, "May I play on my leg?"),
        ("pt", None, 1, "Posso jogar na perna de Robô 1?"),
        ("pt", None, 0, "Posso jogar na minha perna?"),
        ("en", ["Sun", "Sun 2", "Moon"], 1, "May I play on the leg of Sun 2?"),
    ],
)
def test_a_refusal_calls_a_leg_what_the_table_calls_it(language, players, at, question):
    train = MexicanTrain.from_position(
        center=12, legs=[["12-5"], ["12-9"], ["12-4"]], hands=[["9-4"], ["1-1"], ["2-2"]], players=players
    )
    with speaking(language):
        table = Table(train, bots={1: bots.random, 2: bots.random})
    pick(table, Tile("9-4"))
    act(table, "place", at=at)
    assert question in table.state["note"]["text"]


def test_the_panel_tells_the_count_of_a_repeat_move_from_its_faces():
    table = facing(["R-4", "4-R"], ["3-2", "2-1", "6-6"])
    table.game.play("3-2", "2-1", at="left")
    conditions = table.state["python"]["entries"][0]["conditions"]
    assert [list(steps) for steps in conditions] == [
        ["tiles_played == 2", "2 == 2", "True"],
        ["2 == 2", "True"],
    ]


def test_the_first_tile_of_a_repeat_move_is_not_called_a_misfit():
    table = facing(["5-R"], ["1-4", "4-2", "3-3"])
    pick(table, Tile("1-4"))
    assert (lit(table), calls(table)) == (["right"], [])


def test_captions_use_the_word_printed_on_the_tile():
    with speaking("pt"):
        table = facing(["6-6"], ["6-OR(0,4)", "3-3"])
        table.game.play("6-OR(0,4)")
    assert table.state["python"]["entries"][0]["title"].endswith("jogou 6-OU(0,4)")
