"""The exercises of lesson 10."""

from collections.abc import Callable
from itertools import permutations, product
from random import Random

from compino.course.shorthand import PLAIN
from compino.engine.tiles import Tile
from compino.errors import CompinoError
from compino.exercises.exercise import Exercise, Mistake, Scene, Twin
from compino.language import Text

_ONE_TILE = Text('Answer with one plain tile, with numbers from 0 to 6, like `Tile("5-1")`.')
_A_HAND = Text('Answer with a list of plain tiles, like `[Tile("5-1"), Tile("3-3")]`.')
_NO_EVIDENCE = Text(
    "The referee gets that one right, so it proves nothing. Look for a case that it gets wrong."
)
_WRONG_SUSPECTS = Text(
    "Not those two. A tile is to blame when the referee gets its points wrong in a hand of its own."
)


def _plain_tile(answer: object) -> Tile | None:
    if not isinstance(answer, Tile | str | tuple):
        return None
    try:
        tile = Tile(answer)
    except CompinoError:
        return None
    return tile if tile in PLAIN else None


def _plain_hand(answer: object) -> list[Tile] | None:
    if not isinstance(answer, list | tuple):
        return None
    hand = [tile for tile in map(_plain_tile, answer) if tile is not None]
    return hand if len(hand) == len(answer) else None


def _tile_that(exposes: Callable[[Tile], bool]) -> Callable[[object], bool | Text]:
    def accept(answer: object) -> bool | Text:
        tile = _plain_tile(answer)
        return _ONE_TILE if tile is None else exposes(tile) or _NO_EVIDENCE

    return accept


def _only_double_is_blank(answer: object) -> bool | Text:
    hand = _plain_hand(answer)
    return _A_HAND if hand is None else {t for t in hand if t.is_double} == {Tile(0, 0)} or _NO_EVIDENCE


def _the_tiles_with_a_blank(answer: object, tiles: list[Tile]) -> bool | Text:
    hand = _plain_hand(answer)
    return _A_HAND if hand is None else set(hand) == {tile for tile in tiles if 0 in tile} or _WRONG_SUSPECTS


def _hand_with_two_blanks(rng: Random) -> list[Tile]:
    hand = rng.sample([tile for tile in PLAIN if 0 not in tile], 4)
    hand += [Tile(*rng.sample([0, other], 2)) for other in rng.sample(range(1, 7), 2)]
    return rng.sample(hand, len(hand))


CATCH_HASTY = Exercise(
    id="catch_hasty",
    title=Text("The hasty referee"),
    statement=Text(
        "The end is 4, so any tile with a 4 fits. Write a tile that this referee gets wrong, "
        'like `Tile("5-1")`. Do not change the referee.'
    ),
    given=Text("def hasty(tile):\n    a, b = tile\n    return a == 4"),
    stub=Text("hasty_evidence = ..."),
    solution='hasty_evidence = Tile("2-4")',
    accept=_tile_that(lambda tile: 4 in tile and tile.a != 4),
    hints=[Text("Which face does the referee never look at?"), Text("Hide the 4 on that face.")],
    twin=Twin(
        Text(
            "This referee should find a blank, but never reads the face `a`. So put the blank just "
            "where it does not look."
        ),
        Text("""
            def has_blank(a, b):
                return b == 0

            evidence = Tile("0-3")
            has_blank(0, 3)  # False
            """),
    ),
    mistakes=[
        Mistake(
            "rightly-refused",
            ['Tile("5-1")', 'Tile("1-2")', 'Tile("2-3")'],
            Text(
                "That tile does not fit, and the referee says so. A `False` is not a fault when it is right."
            ),
        ),
        Mistake(
            "double-hides-it",
            'Tile("4-4")',
            Text(
                "A double looks the same from both sides, so it hides this fault. Use two different numbers."
            ),
        ),
    ],
)

CATCH_LENIENT = Exercise(
    id="catch_lenient",
    title=Text("The lenient referee"),
    statement=Text(
        "The end is `AND(2,6)`: only the tile `2-6` fits, either way round. "
        "Write a tile that this referee gets wrong."
    ),
    given=Text("def lenient(tile):\n    a, b = tile\n    return (a == 2 or a == 6) and (b == 2 or b == 6)"),
    stub=Text("lenient_evidence = ..."),
    solution='lenient_evidence = Tile("6-6")',
    accept=_tile_that(lambda tile: tile in (Tile(2, 2), Tile(6, 6))),
    hints=[
        Text("This referee lets in too much. List every tile that gets a `True` from it."),
        Text("It tests each half alone. Does anything stop both halves being the same?"),
    ],
    twin=Twin(
        Text(
            "This referee should accept only the 5-5, but one 5 is enough for it. Look for a tile that "
            "it accepts and should not."
        ),
        Text("""
            def double_five(a, b):
                return a == 5 or b == 5

            evidence = Tile("5-1")
            double_five(5, 1)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "rightly-accepted",
            ['Tile("2-6")', 'Tile("6-2")'],
            Text("That tile really fits, and the referee accepts it. Look for one that it should refuse."),
        )
    ],
)

MY_SUSPECTS = Exercise(
    id="my_suspects",
    title=Text("Find the culprits"),
    statement=Text(
        "This referee gets the points of your hand wrong, and two tiles are to blame. Run both cells, then "
        'try hands of one tile in a new cell, such as `careless([Tile("5-1")])`. '
        'Answer with a list of the two tiles, like `["1-5", "6-6"]`.'
    ),
    given=Text(
        """
        def careless(hand):
            total = 0
            for tile in hand:
                a, b = tile
                if a * b > 0:
                    total = total + a + b
            return total
        """
    ),
    tiles=_hand_with_two_blanks,
    stub=Text("my_suspects = ..."),
    solution='my_suspects = [tile for tile in my_tiles("my_suspects") if 0 in tile]',
    accept=_the_tiles_with_a_blank,
    hints=[
        Text("For each tile, work out its points yourself, then see what the referee says."),
        Text("`*` means times. When is one number times another not more than 0?"),
    ],
    twin=Twin(
        Text(
            "This referee miscounts some tiles. Try one at a time, and compare with your own sum. The "
            "2-4 should give 6, and does. The 3-3 should give 6, and does not."
        ),
        Text("""
            def count(a, b):
                if a == b:
                    return a
                return a + b

            culprits = ["3-3"]
            count(3, 3)  # 3
            """),
    ),
    mistakes=[
        Mistake(
            "the-innocent",
            '[tile for tile in my_tiles("my_suspects") if 0 not in tile]',
            Text("Those are the tiles that it counts rightly. We want the other two."),
        ),
        Mistake(
            "only-one",
            [f'[[t for t in my_tiles("my_suspects") if 0 in t][{i}]]' for i in (0, 1)],
            Text(
                "That one is guilty, and it has an accomplice. What does it have that another tile has too?"
            ),
        ),
    ],
)

CATCH_SLEEPY = Exercise(
    id="catch_sleepy",
    title=Text("The sleepy referee"),
    statement=Text(
        "This referee should return a hand's highest double, or `None` if it has none. It is nearly always "
        'right! Write a hand that it gets wrong, like `[Tile("5-1"), Tile("3-3")]`.'
    ),
    given=Text(
        """
        def sleepy(hand):
            best = None
            record = 0
            for tile in hand:
                if tile.is_double and tile.points > record:
                    best = tile
                    record = tile.points
            return best
        """
    ),
    stub=Text("sleepy_evidence = ..."),
    solution='sleepy_evidence = [Tile("0-0")]',
    accept=_only_double_is_blank,
    hints=[
        Text("Go through the list of awkward cases: empty, one tile, the biggest, the smallest."),
        Text("The record starts at 0. Is there a double that cannot beat it?"),
    ],
    twin=Twin(
        Text(
            "This referee should find the smallest number. It starts from 5, so only something under 5 "
            "can win. Look at the first value, and test the very edge."
        ),
        Text("""
            def smallest(numbers):
                low = 5
                for n in numbers:
                    if n < low:
                        low = n
                return low

            smallest([6])  # 5
            """),
    ),
    mistakes=[
        Mistake(
            "empty-hand",
            "[]",
            Text(
                "Well worth trying! But an empty hand has no double, so its `None` is right. "
                "Try another awkward case."
            ),
        )
    ],
)

FAIR_OR = Exercise(
    id="fair_or",
    title=Text("Repair the referee"),
    statement=Text(
        "`muddled` should say whether the tile a-b fits the end `OR(x,y)`, but it has two faults. "
        "Copy its `return` line into `fair_or`, and run. Repair one fault at a time, running after each."
    ),
    given=Text("def muddled(a, b, x, y):\n    return a == x or a == y and b == x or b == x"),
    stub="def fair_or(a, b, x, y):\n    ...",
    solution="def fair_or(a, b, x, y):\n    return a == x or a == y or b == x or b == y",
    cases=[(a, b, x, y) for x, y in [(1, 6), (4, 0), (0, 3)] for a, b in product(range(7), repeat=2)],
    scene=lambda a, b, x, y: Scene(tiles=[(a, b)], end=f"OR({x},{y})"),
    hints=[
        Text(
            "Take the tile that the check shows, and work out each `==` by hand. "
            "Which should have been enough?"
        ),
        Text("Two faces and two values make four different questions, and any one of them is enough."),
    ],
    twin=Twin(
        Text(
            "`a == 0 and b == 6` should find a blank on either face. One fault is the `and`, which "
            "wants both. The other is the 6, which should be 0. Mend one, run, then mend the other."
        ),
        """
        def has_blank(a, b):
            return a == 0 or b == 0

        has_blank(4, 0)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "both-faults",
            "a == x or b == x",
            Text(
                "You have reproduced the bug, which is step one. "
                "The referee ignores tiles that have only `y`."
            ),
            about=["y"],
        ),
        Mistake(
            "asked-twice",
            "a == x or a == y or b == x",
            Text("One fault down! Of the four questions, one is still never asked."),
        ),
        Mistake(
            "and-for-or",
            ["a == x or a == y and b == x or b == y", "a == x or a == y and b == y or b == x"],
            Text("One fault down! Now, one word asks for two things at once, where one is enough."),
        ),
    ],
)

COUNT_FAULTS = Exercise(
    id="count_faults",
    title=Text("The video referee"),
    statement=Text(
        "Let the computer do the testing. With two `for` loops, try `sly` on all 49 ways that a tile a-b can "
        "lie, and return how many it gets wrong at the end `OR(x,y)`."
    ),
    given=Text("def sly(a, b, x, y):\n    return a == x or a == y or b == x or b > y"),
    stub="def count_faults(x, y):\n    ...",
    solution=Text(
        """
        def count_faults(x, y):
            faults = 0
            for a in range(7):
                for b in range(7):
                    expected = x in Tile(a, b) or y in Tile(a, b)
                    if sly(a, b, x, y) != expected:
                        faults = faults + 1
            return faults
        """
    ),
    requires=["for", "for"],
    cases=[(1, 6), *permutations([0, 2, 5, 6], 2)],
    scene=lambda x, y: Scene(end=f"OR({x},{y})"),
    hints=[
        Text("One loop for `a` and one inside it for `b`, each from 0 to 6. And a counter."),
        Text(
            "For each tile, work out the right answer yourself, and compare it with the referee's using `!=`."
        ),
    ],
    mistakes=[
        Mistake(
            "missed-the-sixes",
            "sum(sly(a, b, x, y) != bool({a, b} & {x, y}) for a in range(6) for b in range(6))",
            Text("You never try a 6. From 0 to 6 there are seven numbers."),
        ),
        Mistake(
            "counted-yeses",
            "sum(sly(a, b, x, y) for a in range(7) for b in range(7))",
            Text(
                "You count the times it says `True`. A fault is when its answer differs from the right one."
            ),
        ),
    ],
)

EXERCISES = [CATCH_HASTY, CATCH_LENIENT, MY_SUSPECTS, CATCH_SLEEPY, FAIR_OR, COUNT_FAULTS]
