"""The exercises of lesson 4."""

from __future__ import annotations

from random import Random

from compino.course import conditions
from compino.course.conditions import TILES
from compino.engine.faces import And, Or
from compino.engine.tiles import Tile
from compino.exercises.exercise import Exercise, Mistake, Scene, Twin
from compino.language import Text

TILES_ON_OR_ENDS = [(a, b, x, y) for x, y in ((1, 6), (0, 4), (5, 2), (3, 0)) for a, b in TILES]


def my_and_returning(condition: str) -> str:
    """An answer to `my_and` in which `x` and `y` stand for the student's two numbers."""
    return f"""
        def my_and(a, b):
            face = my_tiles("my_and")[0].b
            x, y = face.x, face.y
            return {condition}
    """


def an_and_tile(rng: Random) -> list[Tile]:
    """One AND tile, with three different numbers."""
    number, x, y = rng.sample(range(7), 3)
    return [Tile(number, And(x, y))]


def on_or_end(a: int, b: int, x: int, y: int) -> Scene:
    """The tile beside an OR end."""
    return Scene(tiles=[(a, b)], end=Or(x, y))


DOUBLE_SIX = Exercise(
    id="double_six",
    title=Text("The double six"),
    statement=Text(
        "Whoever holds the 6-6 starts. Return whether the tile with faces `a` and `b` is the 6-6."
    ),
    stub="def double_six(a, b):\n    return ...",
    solution="def double_six(a, b):\n    return a == 6 and b == 6",
    cases=TILES,
    scene=lambda a, b: Scene(tiles=[(a, b)]),
    hints=[
        Text("Ask one question for each face."),
        Text("Both answers must be yes. Which word wants both: `or` or `and`?"),
    ],
    twin=Twin(
        Text("Is it the 0-0? Both faces must be 0, so the two questions are joined with `and`."),
        """
        def double_blank(a, b):
            return a == 0 and b == 0

        double_blank(0, 3)  # False
        """,
    ),
    mistakes=[
        Mistake(
            "or-for-and",
            "a == 6 or b == 6",
            Text("With `or`, one 6 is enough. To insist on both, use `and`."),
            about=["and", "or"],
        ),
        Mistake(
            "bare-face",
            ["a and b == 6", "a == 6 and b"],
            Text("One side of your `and` is a face on its own. Each face needs its own `== 6`."),
            about=["and"],
        ),
        Mistake("any-double", "a == b", Text("That accepts every double. Only the double six will do.")),
    ],
)

MISSES_END = Exercise(
    id="misses_end",
    title=Text("No way round"),
    statement=Text(
        "Return `True` when the tile with faces `a` and `b` does NOT fit the number `end`, whichever "
        "way you turn it."
    ),
    stub=Text("def misses_end(a, b, end):\n    return ..."),
    solution=Text("def misses_end(a, b, end):\n    return a != end and b != end"),
    cases=[(a, b, end) for end in (3, 1, 2, 4, 5, 6, 0) for a, b in TILES],
    scene=lambda a, b, end: Scene(tiles=[(a, b)], end=end),
    hints=[
        Text("Ask of each face whether it is different from the end. The sign is `!=`."),
        Text("Think of 3-5 on a 3: one face is different, and still it fits. How many must be different?"),
    ],
    twin=Twin(
        Text("Does the tile have no blank at all? The first face is not 0, and the second is not 0 either."),
        """
        def no_blank(a, b):
            return a != 0 and b != 0

        no_blank(4, 0)  # False
        """,
    ),
    mistakes=[
        Mistake(
            "negation-not-distributed",
            "a != end or b != end",
            Text("One different face is not enough: the other may fit. Both must differ, so use `and`."),
            about=["and", "or"],
        ),
        Mistake(
            "opposite",
            "a == end or b == end",
            Text(
                "That says when the tile fits. Here we want the opposite: both faces different from the end."
            ),
        ),
        Mistake(
            "one-face",
            ["a != end", "b != end"],
            Text("You gave up without turning the tile. Check the other face too."),
        ),
    ],
)

MY_AND = Exercise(
    id="my_and",
    title=Text("Your AND tile"),
    statement=Text(
        "Look at the two numbers on your tile's AND face. Return whether the tile with faces `a` and `b` "
        "fits there. The tile may be turned."
    ),
    tiles=an_and_tile,
    stub="def my_and(a, b):\n    return ...",
    solution=my_and_returning("(a == x and b == y) or (a == y and b == x)"),
    cases=TILES,
    scene=lambda a, b: Scene(tiles=[(a, b)]),
    hints=[
        Text("One tile fits, and it can lie two ways. Write the first way, with an `and`."),
        Text("The shape is `(one way) or (the other way)`, with an `and` inside each pair of brackets."),
    ],
    twin=Twin(
        Text(
            "Say the face is `AND(7,8)`. The tile is the 7-8 or the 8-7. Each way round goes in its own"
            " brackets."
        ),
        """
        def fits_7_and_8(a, b):
            return (a == 7 and b == 8) or (a == 8 and b == 7)

        fits_7_and_8(8, 7)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "nothing-fits",
            my_and_returning("a == x and a == y"),
            Text(
                "No tile gets through. One face cannot be two numbers at once: use `and` between `a` and "
                "`b`, and `or` between the two ways round."
            ),
            about=["a", "and", "b", "or"],
        ),
        Mistake(
            "one-way-round",
            [my_and_returning("a == x and b == y"), my_and_returning("a == y and b == x")],
            Text("Halfway there! The same tile may arrive turned. Add the other way round, with `or`."),
            about=["or"],
        ),
        Mistake(
            "halves-alone",
            my_and_returning("(a == x or a == y) and (b == x or b == y)"),
            Text("You tested each face alone, so two doubles slip through. Test both faces together."),
        ),
        Mistake(
            "or-for-and",
            my_and_returning("a == x or b == y or a == y or b == x"),
            Text("That is the OR rule, where one number is enough. An AND wants both on the same tile."),
        ),
    ],
)

AND_END = Exercise(
    id="and_end",
    title=Text("The AND end"),
    statement=Text(
        "The end shows `x` AND `y`, two different numbers. Return a condition that gives `True` if the tile "
        "with the faces `a` and `b` has both of them, either way round, and `False` if not."
    ),
    stub="def and_end(a, b, x, y):\n    return ...",
    solution="def and_end(a, b, x, y):\n    return (a == x and b == y) or (a == y and b == x)",
    cases=lambda: conditions.tiles_on_two_value_ends((2, 6)),
    scene=lambda a, b, x, y: Scene([(a, b)], And(x, y)),
    hints=[
        Text("The end is 2 AND 6. Which of these fit: 2-6, 6-2, 2-3, 6-6?"),
        Text(
            "First write the test for a tile that lies just like the end: `a` is `x` and, as well, `b` is "
            "`y`."
        ),
        Text("Now write it for the tile turned round. Put each test in brackets; one of the two is enough."),
    ],
    twin=Twin(
        Text(
            "The end wants a blank and the number `x`. Write one way round, then the other, with `or` "
            "between them."
        ),
        """
        def blank_and(a, b, x):
            return (a == 0 and b == x) or (a == x and b == 0)

        blank_and(5, 0, 5)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "one-way-round",
            ["a == x and b == y", "a == y and b == x"],
            Text(
                "That takes the tile one way round only. 2-6 and 6-2 are the same tile: test it turned round "
                "too."
            ),
        ),
        Mistake(
            "each-half-alone",
            "(a == x or a == y) and (b == x or b == y)",
            Text(
                "Each face is tested alone, so a double slips through: 6-6 has “2 or 6” twice, but it has no "
                "2. The tile needs both numbers."
            ),
        ),
        Mistake(
            "missing-brackets",
            [
                "a == x or b == x and a == y or b == y",
                "a == x or b == x and b == y or a == y",
                "b == x or a == x and a == y or b == y",
                "a == x or a == y and b == x or b == y and a != b",
                "(a == x or b == x) and a == y or b == y",
                "a == x or b == x and (a == y or b == y)",
                "a == x or a == y and b == y or b == x",
            ],
            Text(
                "Brackets are missing. Python does `and` before `or`, as it does × before +. "
                "An `or` that belongs inside an `and` needs brackets round it."
            ),
            about=["and", "no brackets", "or"],
        ),
        Mistake(
            "or-for-and",
            [
                "a == x or b == y or a == y or b == x",
                "a == x or b == y",
                "(a == x or b == y) and (a == y or b == x)",
            ],
            Text("`or` is happy with one match, but an AND end wants both of its numbers on the tile."),
            about=["or"],
        ),
        Mistake(
            "and-for-or",
            "a == x and b == y and a == y and b == x",
            Text(
                "No tile ever passes: a face cannot be `x` and `y` at once. The tile lies one way OR the "
                "other."
            ),
            about=["x", "y"],
        ),
        Mistake(
            "bare-value",
            [
                "a == x and y",
                "a and b == x and y",
                "x and y in (a, b)",
                "a == x and y or b == x and y",
                "(a == x or y) and (b == x or y)",
                "a == x or y and b == x or y",
            ],
            Text(
                "A value stands alone beside `and` or `or`, and any number but 0 counts as true. "
                "Each side needs a whole comparison, with its own `==`."
            ),
            about=["==", "and", "or"],
        ),
        Mistake("or-inside", "a == (x or y) and b == (x or y)", conditions.OR_INSIDE, about=["or"]),
        Mistake(
            "and-inside",
            ["(a and b) == (x and y)", "a == (x and y) or b == (x and y)"],
            Text(
                "The `and` is inside the comparison. Python works out `(2 and 6)` first and gets just `6`. "
                "Make separate comparisons, and put `and` between them."
            ),
            about=["and"],
        ),
        Mistake(
            "same-sum",
            "a + b == x + y",
            Text("The same sum is not the same tile: 3-5 and 2-6 both make 8. Compare the faces themselves."),
        ),
        conditions.two_ifs("a == x and b == y", "a == y and b == x"),
        Mistake("backwards", "not (a == x and b == y or a == y and b == x)", conditions.BACKWARDS),
        Mistake(
            "sign-for-word",
            "(a == x & b == y) | (a == y & b == x)",
            conditions.SIGN_FOR_WORD,
            about=["&", "==", "and", "or", "|"],
        ),
    ],
)

OR_DOUBLE = Exercise(
    id="or_double",
    title=Text("Doubles only"),
    statement=Text(
        "A house rule: on the OR end of `x` and `y`, only doubles may be played. Return whether the tile "
        "with faces `a` and `b` is a double and also fits that end."
    ),
    stub="def or_double(a, b, x, y):\n    return ...",
    solution="def or_double(a, b, x, y):\n    return a == b and (a == x or a == y)",
    cases=TILES_ON_OR_ENDS,
    scene=on_or_end,
    hints=[
        Text("Two things must hold: it is a double, and its number is `x` or `y`. Write each one first."),
        Text("An `or` inside an `and` needs brackets round it: `this and (that or the other)`."),
    ],
    twin=Twin(
        Text("The tile must be worth 6, and must also fit the end. The brackets keep the `or` together."),
        Text("""
            def six_fits(a, b, end):
                return a + b == 6 and (a == end or b == end)

            six_fits(1, 4, 4)  # False
            """),
    ),
    mistakes=[
        Mistake(
            "any-double",
            "a == b",
            Text("That accepts every double. Its number must also be `x` or `y`."),
            about=["x", "y"],
        ),
        Mistake(
            "missing-brackets",
            [
                f"a == b and a == {x} or {rest}"
                for x, y in ("xy", "yx")
                for rest in (f"a == {y}", f"b == {y}", f"a == {y} or b == {x} or b == {y}")
            ],
            Text(
                "Python does `and` before `or`, so part of your rule forgot about doubles. Put brackets "
                "round the whole `or` part."
            ),
            about=["and", "no brackets", "or"],
        ),
        Mistake(
            "no-double",
            "a == x or a == y or b == x or b == y",
            Text("That is the usual OR rule. The tile must also be a double."),
        ),
    ],
)

PICKY_OR = Exercise(
    id="picky_or",
    title=Text("The picky OR"),
    statement=Text(
        "A new end wants `x` or `y`, but not both, like juice or milk at lunch. With 1 and 6, the tiles 1-3 "
        "and 6-6 fit, and 1-6 does not. Return whether the tile with faces `a` and `b` fits."
    ),
    stub="def picky_or(a, b, x, y):\n    return ...",
    solution="def picky_or(a, b, x, y):\n    return (a == x or b == x) != (a == y or b == y)",
    cases=TILES_ON_OR_ENDS,
    scene=on_or_end,
    hints=[
        Text("There are two ways to fit: it has `x` and has no `y`, or it has `y` and has no `x`."),
        Text('"Has `x`" is an `or`, so it needs brackets. "Has no `y`" is like your `misses_end`.'),
    ],
    twin=Twin(
        Text(
            "Is exactly one face blank? Ask about each face. If the two answers are different, just one"
            " said yes."
        ),
        """
        def one_blank(a, b):
            return (a == 0) != (b == 0)

        one_blank(0, 0)  # False
        """,
    ),
    mistakes=[
        Mistake(
            "usual-or",
            "a == x or a == y or b == x or b == y",
            Text("That is the usual OR. Now shut out the one tile that has both numbers."),
        ),
        Mistake(
            "no-doubles",
            "(a == x or a == y) != (b == x or b == y)",
            Text("Nearly! You shut out the doubles too, but they have only one of the numbers, twice."),
        ),
    ],
)

EXERCISES = [DOUBLE_SIX, MISSES_END, MY_AND, AND_END, OR_DOUBLE, PICKY_OR]
