"""The exercises of lesson 7."""

from itertools import product
from random import Random

from compino.course.shorthand import PLAIN, hand_of, hands_of
from compino.engine.tiles import Tile
from compino.exercises.cases import hands
from compino.exercises.exercise import Edit, Exercise, Mistake, Scene, Twin
from compino.language import Text


def _hands_and_ends() -> list[tuple[list[Tile], int]]:
    edges = [("", 3), ("3-1", 3), ("1-3", 3), ("1-2", 3), ("0-0", 0), ("1-2 3-4", 3), ("3-4 1-2 5-3", 3)]
    edges += [("2-6 2-6", 2), ("5-R 1-5", 5), ("0-0 1-5 2-2 2-1 0-6 5-5 4-3", 4), (f"{'1-2 ' * 19}3-4", 4)]
    seeded = [(hand, place % 7) for place, hand in enumerate(hands())]
    return [(hand_of(text), end) for text, end in edges] + seeded


def _hand_with_three_records(rng: Random) -> list[Tile]:
    """Six tiles in which the champion changes twice, and not to the second or the last tile."""
    while True:
        tiles = rng.sample(PLAIN, 6)
        points = [tile.points for tile in tiles]
        records = [i for i in range(6) if all(points[i] > earlier for earlier in points[:i])]
        if len(records) == 3 and not {1, 5} & set(records) and len(set(points)) == 6:
            return tiles


BIGGER_FACE = Exercise(
    id="bigger_face",
    title=Text("The bigger face"),
    statement=Text(
        "A plain tile has just two numbers. Return the bigger one. For `2-5` and for `5-2`, that is `5`."
    ),
    stub=Text("def bigger_face(tile):\n    ..."),
    solution=Text(
        """
        def bigger_face(tile):
            a, b = tile
            if a > b:
                return a
            return b
        """
    ),
    cases=[Tile(a, b) for a, b in product(range(7), repeat=2)],
    hints=[
        Text("First open the tile: give a name to each of its two numbers."),
        Text("Compare the two names with `>` in an `if`. Return one of them there, and the other in `else`."),
    ],
    mistakes=[
        Mistake(
            "smaller-face",
            "min(tile)",
            Text("That is the smaller number. The open mouth of `>` faces the bigger one: `5 > 2`."),
            about=[">"],
        ),
        Mistake(
            "forgot-doubles",
            "a, b = tile\nif a != b:\n    return max(a, b)",
            Text(
                "On a double neither number is bigger, so none of your tests is true. An `else` covers that."
            ),
        ),
        Mistake(
            "returned-comparison",
            ["a, b = tile\nreturn a > b", "a, b = tile\nreturn a < b"],
            Text("A comparison gives `True` or `False`. Put it in an `if`, and return the number itself."),
            about=["if"],
        ),
    ],
)

MY_CHAMPIONS = Exercise(
    id="my_champions",
    title=Text("Be the computer"),
    statement=Text(
        "Go through your tiles from left to right. The first is the champion, and any tile with more points "
        "than the champion takes its place. List the points of every tile that was ever champion, in order, "
        "like `[3, 7, 10]`."
    ),
    tiles=_hand_with_three_records,
    stub=Text("my_champions = ..."),
    solution="""
        my_champions = []
        record = -1
        for tile in my_tiles("my_champions"):
            if tile.points > record:
                record = tile.points
                my_champions.append(record)
    """,
    hints=[
        Text("Write down each tile's points. The first number always goes in the list."),
        Text("A number goes in only if it is bigger than all the numbers before it."),
    ],
    twin=Twin(
        Text(
            "Say the tiles are worth 4, 2, 9, 9 and 11. The 4 is the first champion. The 2 loses, and "
            "the 9 wins. The second 9 only ties. The 11 wins."
        ),
        Text("champions = [4, 9, 11]"),
    ),
    mistakes=[
        Mistake(
            "only-the-winner",
            [
                '[max(tile.points for tile in my_tiles("my_champions"))]',
                'max(tile.points for tile in my_tiles("my_champions"))',
            ],
            Text("That is the last champion. List the ones that held the title before it too."),
        ),
        Mistake(
            "every-tile",
            '[tile.points for tile in my_tiles("my_champions")]',
            Text("Those are all your tiles. Leave out any that did not beat the champion of the moment."),
        ),
    ],
)

FIRST_FIT = Exercise(
    id="first_fit",
    title=Text("The first that fits"),
    statement=Text(
        "Return the first tile in the hand that has the end's number. If there is none, return `None`. "
        "With `1-2`, `3-4`, `5-3` and the end 3, that is the tile `3-4`."
    ),
    stub=Text("def first_fit(hand, end):\n    ..."),
    solution=Text(
        """
        def first_fit(hand, end):
            for tile in hand:
                if end in tile:
                    return tile
            return None
        """
    ),
    cases=_hands_and_ends,
    scene=lambda hand, end: Scene(tiles=hand, end=end),
    hints=[
        Text("Go through the hand with `for`. `4 in tile` asks whether a tile has a 4: ask about the end."),
        Text("Found it? Return it at once. You only know that there is none after the loop has finished."),
    ],
    mistakes=[
        Mistake(
            "gave-up-early",
            Edit("return None", "    return None"),
            Text("You give up after the first tile. `return None` belongs after the loop, under the `for`."),
            about=["a loop", "for"],
        ),
        Mistake(
            "last-that-fits",
            """
            found = None
            for tile in hand:
                if end in tile:
                    found = tile
            return found
            """,
            Text("That is the last tile that fits. Stop at the first, with a `return` inside the `if`."),
            about=["change only under an if", "if", "return in a loop"],
        ),
        Mistake(
            "yes-or-no",
            ["any(end in tile for tile in hand)", "any(end in tile for tile in hand) or None"],
            Text("You say whether a tile fits. Return the tile itself, so that it can be played."),
        ),
        Mistake(
            "whole-tile",
            Edit("if end in tile:", "if tile == end:"),
            Text(
                "You never find anything. A number is never `==` to a whole tile: "
                "ask whether it is `in` the tile."
            ),
            about=["==", "in"],
        ),
    ],
)

PLAYABLE_TILES = Exercise(
    id="playable_tiles",
    title=Text("All that fit"),
    statement=Text(
        "Return a new list with all the tiles in the hand that have the end's number, in the same order. "
        "With `1-2`, `3-4`, `5-3` and the end 3, it holds `3-4` and `5-3`. If none fits, it is empty."
    ),
    stub=Text("def playable_tiles(hand, end):\n    ..."),
    solution=Text(
        """
        def playable_tiles(hand, end):
            playable = []
            for tile in hand:
                if end in tile:
                    playable.append(tile)
            return playable
        """
    ),
    cases=_hands_and_ends,
    scene=lambda hand, end: Scene(tiles=hand, end=end),
    hints=[
        Text("It is a sieve. Before the loop, make an empty list: `[]`."),
        Text("In the loop, `append` each tile that has the end's number. Return the list after the loop."),
    ],
    mistakes=[
        Mistake(
            "return-in-loop",
            [
                Edit("return playable", "        return playable"),
                Edit("playable.append(tile)", "playable.append(tile)\n            return playable"),
                Edit("return playable", "    return playable"),
                """
                for tile in hand:
                    if end in tile:
                        return tile
                """,
            ],
            Text(
                "A `return` inside the loop stops it early. A sieve looks at every tile, "
                "then returns the list."
            ),
            about=["a loop", "change in a loop", "return in a loop"],
        ),
        Mistake(
            "list-reset",
            [
                Edit("playable = []\n    for tile in hand:", "for tile in hand:\n        playable = []"),
                Edit("for tile in hand:", "for tile in hand:\n        playable = []"),
            ],
            Text("Your list is emptied on every lap. Make it once, before the `for`."),
            about=["a loop", "for"],
        ),
        Mistake(
            "kept-everything",
            [Edit("if end in tile:\n            ", ""), Edit("return playable", "return hand")],
            Text(
                "Every tile gets through your sieve. Put the `append` inside an `if`, "
                "and return the new list."
            ),
            about=["append", "change only under an if", "if"],
        ),
        Mistake(
            "assigned-append",
            """
            playable = []
            for tile in [tile for tile in hand if end in tile]:
                playable = playable.append(tile)
            return playable
            """,
            Text(
                "`append` changes the list and gives back `None`. Write it on a line of its own, with no `=`."
            ),
            about=["=", "append"],
        ),
    ],
)

HIGHEST_DOUBLE = Exercise(
    id="highest_double",
    title=Text("The highest double"),
    statement=Text(
        "Return the highest double in the hand: the tile itself. With no double, return `None`. "
        "Remember `tile.is_double` and `tile.points`."
    ),
    stub=Text("def highest_double(hand):\n    ..."),
    solution=Text(
        """
        def highest_double(hand):
            best = None
            for tile in hand:
                if tile.is_double and (best is None or tile.points > best.points):
                    best = tile
            return best
        """
    ),
    cases=lambda: [
        *hands_of("", "2-2", "0-0", "6-5", "1-1 4-4", "4-4 1-1", "6-5 2-2", "2-2 6-5", "0-0 1-1"),
        *hands_of("1-1 5-5 3-3", "5-5 1-1 3-3", "3-3 3-3", "6-R 0-0", f"1-1 {'2-6 ' * 18}3-3"),
        *hands(),
    ],
    hints=[
        Text("Copy the champion loop (lesson 7, part 3). Here too, the champion starts as `None`."),
        Text("Only doubles may compete. Put the whole contest inside an `if` that asks whether this is one."),
        Text(
            "A double takes the title when there is no champion yet, "
            "or when it has more points than the champion."
        ),
    ],
    mistakes=[
        Mistake(
            "first-double",
            "next((t for t in hand if t.is_double), None)",
            Text(
                "You stop at the first double, and a higher one may come later. Return only after the loop."
            ),
            about=["a loop"],
        ),
        Mistake(
            "last-double",
            Edit(" and (best is None or tile.points > best.points)", ""),
            Text(
                "Every double takes the title, even a lower one. "
                "Compare its points with the champion's first."
            ),
        ),
        Mistake(
            "lowest-double",
            "min((t for t in hand if t.is_double), key=lambda t: t.points, default=None)",
            Text("That is the lowest double. The champion is the one with the most points."),
        ),
        Mistake(
            "any-tile",
            "max(hand, key=lambda t: t.points, default=None)",
            Text("That is the heaviest tile, double or not. Only doubles may compete."),
        ),
        Mistake(
            "missed-zero",
            """
            doubles = [t for t in hand if t.is_double and t.points > 0]
            return max(doubles, key=lambda t: t.points, default=None)
            """,
            Text("`0-0` is a double too, but it never beats a record that starts at 0. Start with `None`."),
            about=["None"],
        ),
        Mistake(
            "first-tile-unchecked",
            Edit(
                "tile.is_double and (best is None or tile.points > best.points)",
                "best is None or tile.points > best.points and tile.is_double",
            ),
            Text(
                "The first tile takes the title even if it is no double. "
                "Ask whether it is a double before anything else; an `or` after that needs brackets."
            ),
            about=["no brackets", "or"],
        ),
        Mistake(
            "number-not-tile",
            "max((t.a for t in hand if t.is_double), default=None)",
            Text("You found the right double! Keep the tile itself as champion, not just its number."),
        ),
        Mistake(
            "no-champion-yet",
            Edit("(best is None or tile.points > best.points)", "tile.points > best.points"),
            Text(
                "At the first double there is no champion to compare with yet. "
                "Ask `is None` before asking for its points."
            ),
            about=["is None"],
        ),
    ],
)

I_START = Exercise(
    id="i_start",
    title=Text("Do I start?"),
    statement=Text(
        "`mine` and `yours` are the numbers of our highest doubles (`4` for `4-4`), or `None` for a player "
        "with no double. Return `True` if I start, otherwise `False`. In a tie, or if neither has a double, "
        "I start. Careful: `<`, `>` and `>=` (greater or equal) do not work on `None`."
    ),
    stub=Text("def i_start(mine, yours):\n    ..."),
    solution=Text(
        """
        def i_start(mine, yours):
            if yours is None:
                return True
            return mine is not None and mine >= yours
        """
    ),
    cases=product([*range(7), None], repeat=2),
    hints=[
        Text("There are three situations: you have no double; you have one and I do not; we both have one."),
        Text("Deal with the two `None` situations first. Compare the numbers only in the last branch."),
    ],
    mistakes=[
        Mistake(
            "nobody-has-one",
            "mine is not None and (yours is None or mine >= yours)",
            Text("When neither of us has a double, I start. Ask about my rival's `None` before mine."),
            about=["None"],
        ),
        Mistake(
            "lost-the-tie",
            "yours is None or (mine is not None and mine > yours)",
            Text("In a tie I start too, and `4 > 4` is `False`."),
        ),
        Mistake(
            "compared-none",
            ["mine > yours", "mine >= yours"],
            Text("`None` is not a number, so Python cannot compare it. Test `is None` before using `>`."),
            about=[">", "None", "is None"],
        ),
    ],
)

EXERCISES = [BIGGER_FACE, MY_CHAMPIONS, FIRST_FIT, PLAYABLE_TILES, HIGHEST_DOUBLE, I_START]
