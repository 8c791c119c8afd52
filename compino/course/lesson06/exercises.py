"""The exercises of lesson 6."""

from __future__ import annotations

from random import Random

from compino.course.shorthand import hand_of, hands_of
from compino.engine.rules import Rules
from compino.engine.tiles import Tile
from compino.exercises.cases import hands
from compino.exercises.exercise import Edit, Exercise, Mistake, Twin
from compino.language import Text


def hands_with_doubles() -> list[list[Tile]]:
    """Hands with a double first, last, in the middle twice and throughout, then seeded ones."""
    edges = hands_of("", "3-3", "0-0", "1-2", "4-4 1-2", "1-2 4-4", "2-2 5-5", "6-6 6-6", "0-1 5-5 3-R")
    return [*edges, hand_of("6-6 5-5 4-4 3-3 2-2 1-1 0-0 1-1"), *hands()]


def five_tiles(rng: Random) -> list[Tile]:
    """Three plain tiles, an AND or OR tile and a repeat tile."""
    deck = Rules().deck
    conditionals = [tile for tile in deck if tile.is_special and not tile.is_repeat]
    repeats = [tile for tile in deck if tile.is_repeat]
    return [*rng.sample(Rules.classic().deck, 3), rng.choice(conditionals), rng.choice(repeats)]


def is_the_hand_asked_for(hand: object) -> bool | Text:
    """Stricter than the usual comparison, which lets a tuple or a tile's text pass: lists are the point."""
    if not isinstance(hand, list):
        return Text("That is not a list yet. Put it between square brackets, `[` and `]`.")
    if any(isinstance(item, str) for item in hand):
        return Text("It is a list, but of texts. Turn each one into a tile, with `Tile`.")
    return hand == [Tile(1, 4), Tile(2, 2), Tile(6, 0)]


def _point_cases() -> list[list[Tile]]:
    chosen = hands_of(
        "2-3", "2-3 1-1", "", "0-0", "1-2 3-4 5-6", "6-2 6-2", "0-0 3-AND(2,6) 5-R", "4-1 0-0 2-2"
    )
    alone = [[tile] for tile in dict.fromkeys(Rules().deck)]
    return [*chosen, *alone, *hands(sizes=range(2, 9)), *hands(sizes=[12, 20, 30], count=6)]


MAKE_HAND = Exercise(
    id="make_hand",
    title=Text("A hand in a list"),
    statement=Text("Make a list of three tiles, in this order: 1-4, 2-2 and 6-0."),
    stub=Text("my_hand = ..."),
    solution='my_hand = [Tile("1-4"), Tile("2-2"), Tile("6-0")]',
    accept=is_the_hand_asked_for,
    hints=[
        Text("A list starts with `[` and ends with `]`, with commas between its items."),
        Text('A list of two tiles is `[Tile("5-5"), Tile("3-1")]`. Yours has three.'),
    ],
    twin=Twin(
        Text(
            "Make a list of the 3-5 and the 0-0. Square brackets go round it, and a comma between the tiles."
        ),
        Text('row = [Tile("3-5"), Tile("0-0")]'),
    ),
    mistakes=[
        Mistake(
            "subtracted",
            "[1-4, 2-2, 6-0]",
            Text(
                "The list is right, but Python did three subtractions. Make each tile with `Tile` and quotes."
            ),
            about=["-", "Tile"],
        )
    ],
)

HAS_GONE_OUT = Exercise(
    id="has_gone_out",
    title=Text("Gone out?"),
    statement=Text("A player has gone out when no tile is left. Return whether the list `hand` is empty."),
    stub=Text("def has_gone_out(hand):\n    return ..."),
    solution=Text("def has_gone_out(hand):\n    return len(hand) == 0"),
    cases=hands_with_doubles,
    hints=[
        Text("How many tiles does an empty hand have?"),
        Text("`len(hand)` counts the tiles. Compare that with a number."),
    ],
    twin=Twin(
        Text("Is there just one tile left? `len` counts them, and you compare the count."),
        Text("""
            def one_left(hand):
                return len(hand) == 1

            one_left([Tile("2-2")])  # True
            """),
    ),
    mistakes=[
        Mistake(
            "no-question",
            "len(hand)",
            Text("You counted the tiles. Now ask whether that count is zero."),
        ),
        Mistake(
            "no-len",
            "hand == 0",
            Text("The answer is always no. A list is never equal to a number: compare its size, with `len`."),
            about=["len"],
        ),
    ],
)

MY_POINTS = Exercise(
    id="my_points",
    title=Text("Be the loop"),
    statement=Text(
        "Add up the points of your five tiles as a loop would: start at 0 and take one tile at a time. Every "
        "number on a tile counts, and the repeat face is worth 7."
    ),
    tiles=five_tiles,
    stub=Text("my_points = ..."),
    solution='my_points = sum(tile.points for tile in my_tiles("my_points"))',
    hints=[
        Text("An AND or OR tile has three numbers, and all three count."),
        Text("Python can do the sum for you: write each tile's points with `+` between them."),
    ],
    twin=Twin(
        Text(
            "Say the tiles are 1-4, 2-OR(3,5) and 3-R. They are worth 5, 10 and 10. The total goes 0, "
            "5, 15, 25."
        ),
        Text("""
            points = (1 + 4) + (2 + 3 + 5) + (3 + 7)
            points  # 25
            """),
    ),
    mistakes=[
        Mistake(
            "forgot-seven",
            'sum(tile.points for tile in my_tiles("my_points")) - 7',
            Text("You are 7 short. Did you count the repeat face?"),
        ),
        Mistake("counted-tiles", "5", Text("That is how many tiles you have. We want their points.")),
    ],
)

HAND_POINTS = Exercise(
    id="hand_points",
    title=Text("The points in a hand"),
    statement=Text(
        "`hand` is a list of tiles, and `tile.points` is what one tile is worth. Return the points of the "
        "whole hand. An empty hand has 0."
    ),
    stub=Text("def hand_points(hand):\n    ..."),
    solution=Text(
        """
        def hand_points(hand):
            total = 0
            for tile in hand:
                total = total + tile.points
            return total"""
    ),
    cases=_point_cases,
    may_change=True,
    hints=[
        Text("Count as you would at the table: start from zero, and pick up one tile at a time."),
        Text(
            "Keep the count in a variable made before the loop. Each round of a `for` adds one tile's points "
            "to it."
        ),
        Text("The answer is ready only when the loop has ended, so `return` lines up with `for`."),
    ],
    mistakes=[
        Mistake(
            "return-in-loop",
            [
                "total = 0\nfor tile in hand:\n    total += tile.points\n    return total",
                "total = 0\nfor tile in hand:\n    total += tile.points\n    return total\nreturn total",
            ],
            Text(
                "`return` is inside the loop, so the function ends at the first tile. Move it left, to line "
                "up with `for`."
            ),
            about=["a loop", "for", "return in a loop"],
        ),
        Mistake(
            "reset-in-loop",
            [
                "for tile in hand:\n    total = 0\n    total += tile.points\nreturn total",
                "total = 0\nfor tile in hand:\n    total = 0\n    total += tile.points\nreturn total",
                "total = 0\nfor tile in hand:\n    total = tile.points\nreturn total",
            ],
            Text(
                "Only the last tile counts: the total starts again in every round. Set it to 0 once, before "
                "the loop, and inside the loop add to what it already holds."
            ),
            about=["a loop"],
        ),
        Mistake(
            "if-for-loop",
            [
                "total = 0\nif hand:\n    total += hand[0].points\nreturn total",
                "if hand:\n    return hand[0].points",
                "hand[0].points",
            ],
            Text(
                "Only the first tile is counted. An `if` runs once at most; to visit every tile you need a "
                "loop, `for`."
            ),
            about=["for", "if"],
        ),
        Mistake(
            "never-stored",
            "total = 0\nfor tile in hand:\n    total + tile.points\nreturn total",
            Text(
                "The total stays at 0. A sum on its own is forgotten at once: keep it, with `total = ` in "
                "front."
            ),
        ),
        Mistake(
            "counted-tiles",
            "len(hand)",
            Text("That is how many tiles there are. Add what each one is worth, not 1."),
        ),
        Mistake(
            "numbers-only",
            [
                "sum(a + b for a, b in hand)",
                "sum(face for tile in hand for face in tile if isinstance(face, int))",
            ],
            Text(
                "Plain tiles come out right, but special faces are worth points too. `tile.points` knows "
                "them all."
            ),
        ),
        Mistake(
            "skipped-a-tile",
            ["sum(t.points for t in hand[1:])", "sum(t.points for t in hand[:-1])"],
            Text(
                "One tile, at the start or at the end, is left out. Positions run from 0 to the length minus "
                "1."
            ),
            about=["-"],
        ),
        Mistake(
            "starts-at-one",
            "1 + sum(tile.points for tile in hand)",
            Text("Always one too many. How many points are there before the first tile is counted?"),
        ),
    ],
)

COUNT_DOUBLES = Exercise(
    id="count_doubles",
    title=Text("How many doubles?"),
    statement=Text(
        "Return how many doubles there are in `hand`. To ask about one tile, use `tile.is_double`."
    ),
    stub=Text("def count_doubles(hand):\n    ..."),
    solution=Text(
        """
        def count_doubles(hand):
            count = 0
            for tile in hand:
                if tile.is_double:
                    count = count + 1
            return count
        """
    ),
    cases=hands_with_doubles,
    hints=[
        Text("It is like `hand_points`, but you add 1, and only for some of the tiles."),
        Text(
            "Put an `if` inside the `for`, and the adding inside the `if`. The `return` lines up "
            "with the `for`."
        ),
    ],
    mistakes=[
        Mistake(
            "never-stored",
            Edit("count = count + 1", "count + 1"),
            Text(
                "Your count stays at 0. Adding 1 is not enough: store the result under the same "
                "name, with `=`."
            ),
            about=["="],
        ),
        Mistake(
            "reset-inside-loop",
            [
                Edit("count = 0\n    for tile in hand:", "for tile in hand:\n        count = 0"),
                Edit("for tile in hand:", "for tile in hand:\n        count = 0"),
            ],
            Text("Your count starts again at every tile. Set it to 0 once, before the `for`."),
            about=["for"],
        ),
        Mistake(
            "every-tile",
            [
                Edit("if tile.is_double:\n            count = count + 1", "count = count + 1"),
                Edit("count = count + 1", "double = tile\n        count = count + 1"),
            ],
            Text("You counted every tile. The adding must happen only inside the `if`."),
            about=["change only under an if", "if"],
        ),
        Mistake(
            "return-inside-loop",
            [Edit("return count", "    return count"), Edit("return count", "        return count")],
            Text("Your `return` is inside the loop, and ends it early. Line it up with the `for`."),
            about=["a loop", "for", "return in a loop"],
        ),
        Mistake(
            "never-grows",
            "int(any(tile.is_double for tile in hand))",
            Text("Your count never gets past 1, even in a hand with more doubles."),
        ),
        Mistake(
            "added-points",
            "sum(tile.points for tile in hand if tile.is_double)",
            Text("You added the doubles' points. To count them, add 1 for each."),
        ),
    ],
)

HOUSE_POINTS = Exercise(
    id="house_points",
    title=Text("Doubles cost double"),
    statement=Text(
        "A house rule: a double left in your hand costs twice its points, the 0-0 costs 25, and other tiles "
        "cost the usual. Return the points in `hand`. In Python, “times” is `*`."
    ),
    stub=Text("def house_points(hand):\n    ..."),
    solution=Text(
        """
        def house_points(hand):
            cost = 0
            for tile in hand:
                if tile.points == 0:
                    cost = cost + 25
                elif tile.is_double:
                    cost = cost + tile.points + tile.points
                else:
                    cost = cost + tile.points
            return cost
        """
    ),
    cases=hands_with_doubles,
    hints=[
        Text(
            "Inside the loop there are three paths: `if`, `elif` and `else`. Each adds something different."
        ),
        Text("The 0-0 is the only tile worth 0. It is a double too, so ask about it first."),
    ],
    mistakes=[
        Mistake(
            "blank-too-late",
            "sum(tile.points * (1 + tile.is_double) for tile in hand)",
            Text("Your 0-0 costs nothing. It is a double too, and twice 0 is 0, so ask about it first."),
        ),
        Mistake(
            "subtracted",
            """
            cost = 0
            for tile in hand:
                if tile == 0-0:
                    cost = cost + 25
                elif tile.is_double:
                    cost = cost + tile.points * 2
                else:
                    cost = cost + tile.points
            return cost
            """,
            Text(
                "Python reads `0-0` as a subtraction, and no tile equals a number. "
                "Ask about the tile's points."
            ),
            about=["-"],
        ),
        Mistake(
            "usual-points",
            "sum(tile.points for tile in hand)",
            Text("Those are the usual points. Now add the two house rules, inside the loop."),
            about=["a loop", "change in a loop"],
        ),
    ],
)

EXERCISES = [MAKE_HAND, HAS_GONE_OUT, MY_POINTS, HAND_POINTS, COUNT_DOUBLES, HOUSE_POINTS]
