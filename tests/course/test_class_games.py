import itertools

import pytest

from compino import CompinoError, Condition, Game, Rules, Tile, bots
from compino.course.class_games import packed, unpacked
from compino.files.versioned import as_token, from_token

COUNT = itertools.count()


def near(end, n):
    return n == end or n == end + 1


def surprise(tile):
    if tile.is_double:
        return ["pula", "draw 2"]


def my_game():
    faces = [Condition("even", lambda n: n % 2 == 0, 3), Condition("big", lambda a, b: a + b > 7)]
    deck = [*Rules().deck, *(Tile(n, face) for n in (1, 4) for face in faces)]
    return Rules(deck=deck, fits=near, after=surprise, points=lambda tile: tile.points * 2, hand_size=6)


@pytest.mark.parametrize("seed", range(8))
def test_the_tables_play_and_explain_as_her_code_does(seed):
    hers, ours = (Game(3, seed, rules) for rules in (my_game(), unpacked(packed(my_game, "Mine")).rules))
    while not hers.over:
        assert ours.legal_moves() == hers.legal_moves()
        for tile in hers.hands[hers.turn][:2]:
            assert ours.explain(tile, at="right").conditions == hers.explain(tile, at="right").conditions
        for game in (hers, ours):
            game.take_turn(bots.random)
    assert (ours.history, ours.points) == (hers.history, hers.points)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (Rules(after=lambda tile: "skip" if next(COUNT) % 3 else None), "same answer"),
        (Rules(points=lambda tile: 6 // tile.points), "0-0"),
        (Rules(fits=lambda end, n: "yes"), "True or False"),
        (Rules(deck=[*Rules().deck] * 3), "up to 120 tiles"),
        (Rules(fits=lambda end, n: True, repeat=4), "too many moves"),
        (Rules(deck=["1-1", "1-2"]), "only 2"),
    ],
)
def test_a_game_that_cannot_travel_says_why(rules, said):
    with pytest.raises(CompinoError, match=said):
        packed(lambda: rules, "Mine")


def test_the_usual_rules_travel_with_any_repeat():
    assert unpacked(packed(lambda: Rules(repeat=4), " ")).rules == Rules(repeat=4)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data["functions"]["fits"].pop("3 4"),
        lambda data: data["faces"]["big"][2].pop("6 6"),
        lambda data: data["functions"]["after"].update({"1-1": ["win", []]}),
        lambda data: data["functions"].update(deck={}),
        lambda data: data.update(deck="class.sqlite"),
        lambda data: data.update(title=7),
        lambda data: data.update(source="x" * 2_000_000),
    ],
)
def test_a_damaged_game_is_refused_before_anyone_plays(spoil):
    data = from_token(packed(my_game, "Mine"))
    spoil(data)
    with pytest.raises(CompinoError):
        unpacked(as_token(data, 1))


def test_a_deck_of_nothing_but_repeat_tiles_travels():
    rules = Rules(deck=[(n % 7, "R") for n in range(21)], repeat=1)
    assert unpacked(packed(lambda: rules, "Mine")).rules == rules
