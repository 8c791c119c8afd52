"""The exercises of lesson 3."""

from __future__ import annotations

from random import Random

from compino.course import conditions
from compino.course.conditions import TILES
from compino.engine.faces import Or
from compino.engine.tiles import Tile
from compino.exercises.exercise import Exercise, Mistake, Scene, Twin
from compino.language import Text


def my_or_returning(condition: str) -> str:
    """An answer to `my_or` in which `x` and `y` stand for the student's two numbers."""
    return f"""
        def my_or(a, b):
            face = my_tiles("my_or")[0].b
            x, y = face.x, face.y
            return {condition}
    """


def an_or_tile(rng: Random) -> list[Tile]:
    """One OR tile with no blank, which would hide the bare-number mistake."""
    number, x, y = rng.sample(range(1, 7), 3)
    return [Tile(number, Or(x, y))]


OR_FACE = Exercise(
    id="or_face",
    title=Text("A 2 or a 5"),
    statement=Text("The end takes a 2 or a 5. Return whether the face `a` may touch it."),
    stub="def or_face(a):\n    return ...",
    solution="def or_face(a):\n    return a == 2 or a == 5",
    cases=range(7),
    hints=[
        Text("There are two questions: is `a` a 2? Is `a` a 5? Write each one in full."),
        Text("Put `or` between them. Each side needs its own `a` and its own `==`."),
    ],
    twin=Twin(
        Text("The end takes a 1 or a 4. Ask two whole questions, and join them with `or`."),
        """
        def one_or_four(a):
            return a == 1 or a == 4

        one_or_four(4)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "comma",
            "a == 2, 5",
            Text('A comma does not mean "or" in Python. Write two whole questions, with `or` between them.'),
            about=["or"],
        ),
        Mistake(
            "bare-value",
            ["a == 2 or 5", "a == 5 or 2"],
            Text(
                "After your `or` comes a number on its own, and that is not a question. Repeat `a ==` there."
            ),
            about=["or"],
        ),
        Mistake(
            "one-number",
            ["a == (2 or 5)", "a == (5 or 2)"],
            Text(
                "Only one of the numbers gets through. Write two whole questions with `or` between: in `a == "
                "(2 or 5)`, Python keeps the 2 and forgets the 5."
            ),
            about=["or"],
        ),
        Mistake(
            "half-the-rule",
            ["a == 2", "a == 5"],
            Text("Only one of the numbers gets through. Ask about the other too, with `or` in between."),
            about=["or"],
        ),
        Mistake(
            "and-for-or",
            "a == 2 and a == 5",
            Text("Nothing gets through. No face is 2 and 5 at once: the word you need is `or`."),
            about=["and", "or"],
        ),
    ],
)

HAS_SIX = Exercise(
    id="has_six",
    title=Text("A six on either side"),
    statement=Text("Return whether the tile with faces `a` and `b` has a 6, on either face."),
    stub="def has_six(a, b):\n    return ...",
    solution="def has_six(a, b):\n    return a == 6 or b == 6",
    cases=TILES,
    scene=lambda a, b: Scene(tiles=[(a, b)]),
    hints=[
        Text("This time there is one number and there are two faces. Ask one question for each face."),
        Text("Start with `a == 6`. What is the same question for the other face? Join them with `or`."),
    ],
    twin=Twin(
        Text("Does the tile have a blank? Ask about one face, then about the other."),
        """
        def has_blank(a, b):
            return a == 0 or b == 0

        has_blank(5, 0)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "bare-face",
            ["a or b == 6", "a == 6 or b"],
            Text("One side of your `or` is a face on its own. Each face needs its own `== 6`."),
            about=["or"],
        ),
        Mistake(
            "or-inside",
            "(a or b) == 6",
            Text("`(a or b)` picks one face before comparing. Compare each face, then join with `or`."),
            about=["or"],
        ),
        Mistake(
            "one-face",
            ["a == 6", "b == 6"],
            Text("You look at one face only. The 6 may be on the other."),
        ),
        Mistake(
            "and-for-or",
            "a == 6 and b == 6",
            Text("Only the 6-6 gets through. One 6 is enough, so the word is `or`."),
            about=["and", "or"],
        ),
    ],
)

NUMBER_END = Exercise(
    id="number_end",
    title=Text("The number end"),
    statement=Text(
        "A tile has the faces `a` and `b`, and may be turned round. Return a condition that gives `True` "
        "if it fits an end that shows the number `end`, and `False` if not."
    ),
    stub=Text("def number_end(a, b, end):\n    return ..."),
    solution=Text("def number_end(a, b, end):\n    return a == end or b == end"),
    cases=[(a, b, end) for end in (3, 1, 2, 4, 5, 6, 0) for a, b in TILES],
    scene=lambda a, b, end: Scene([(a, b)], end),
    hints=[
        Text("The end is 3. Does 3-5 fit? And 5-3? And 2-5? Say what you looked at."),
        Text("There are two questions, one for each face. The first is `a == end`."),
        Text("One yes is enough. Join the two questions with the word that means that."),
    ],
    twin=Twin(
        Text("Does the face `a` fit either end of the table? A name goes wherever a number would."),
        Text("""
            def fits_table(a, left, right):
                return a == left or a == right

            fits_table(3, 5, 3)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "bare-value",
            ["a or b == end", "b or a == end", "a == end or b", "b == end or a"],
            conditions.BARE_VALUE,
            about=["or"],
        ),
        Mistake("or-inside", ["(a or b) == end", "(b or a) == end"], conditions.OR_INSIDE, about=["or"]),
        Mistake(
            "and-for-or",
            ["a == end and b == end", "a and b == end"],
            conditions.AND_FOR_OR,
            about=["and"],
        ),
        Mistake("one-but-not-both", "(a == end) ^ (b == end)", conditions.ONE_BUT_NOT_BOTH, about=["or"]),
        Mistake("one-way-round", ["a == end", "b == end"], conditions.ONE_FACE, about=["a", "b"]),
        Mistake(
            "negation",
            ["not (a != end or b != end)", "a != end or b != end"],
            conditions.NEGATION,
            about=["!=", "==", "or"],
        ),
        conditions.two_ifs("a == end", "b == end"),
        Mistake("backwards", "a != end and b != end", conditions.BACKWARDS),
        Mistake("sign-for-word", "a == end | b == end", conditions.SIGN_FOR_WORD, about=["==", "or", "|"]),
        Mistake(
            "fixed-number",
            ["a == 4 or b == 4", "a == 6 or b == 6"],
            Text(
                "That works for one end only, and the end changes with every move. Use the name `end` in "
                "place of the number."
            ),
            about=["end"],
        ),
    ],
)

MY_OR = Exercise(
    id="my_or",
    title=Text("Your OR tile"),
    statement=Text(
        "Look at the two numbers on your tile's OR face. Return whether the tile with faces `a` and `b` fits "
        "there. The tile may be turned."
    ),
    tiles=an_or_tile,
    stub="def my_or(a, b):\n    return ...",
    solution=my_or_returning("a == x or a == y or b == x or b == y"),
    cases=TILES,
    scene=lambda a, b: Scene(tiles=[(a, b)]),
    hints=[
        Text("Two faces and two numbers: that makes four questions. One line may hold several `or`s."),
        Text("Ask the two questions for `a`, as in `or_face`. Then another `or`, and the same two for `b`."),
    ],
    twin=Twin(
        Text("Say the face is `OR(7,8)`. Two faces and two numbers make four questions."),
        """
        def fits_7_or_8(a, b):
            return a == 7 or a == 8 or b == 7 or b == 8

        fits_7_or_8(2, 8)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "one-number",
            [my_or_returning(f"a == {n} or b == {n}") for n in "xy"],
            Text("Both faces, good! But the OR has two numbers, and you tested one."),
        ),
        Mistake(
            "example-numbers",
            my_or_returning("a == 1 or a == 6 or b == 1 or b == 6"),
            Text("That is the rule for the lesson's tile, with 1 and 6. Use the numbers on your own tile."),
        ),
        Mistake(
            "one-face",
            [my_or_returning(f"{face} == x or {face} == y") for face in "ab"],
            Text("The right numbers, but on one face only. Ask the same about the other face."),
        ),
        Mistake(
            "one-number-each",
            [my_or_returning("a == x or b == y"), my_or_returning("a == y or b == x")],
            Text("Each face is compared with one number only. Either number may be on either face."),
        ),
        Mistake(
            "bare-value",
            [my_or_returning(f"a == {x} or {y} or b == {x} or {y}") for x, y in ("xy", "yx")],
            Text("There is a number on its own after an `or`. Every piece needs a face and an `==`."),
            about=["==", "or"],
        ),
    ],
)

OR_END = Exercise(
    id="or_end",
    title=Text("The OR end"),
    statement=Text(
        "The end shows `x` OR `y`. Return a condition that gives `True` if the tile with the faces `a` and "
        "`b` fits it, either way round, and `False` if not."
    ),
    stub="def or_end(a, b, x, y):\n    return ...",
    solution="def or_end(a, b, x, y):\n    return a == x or a == y or b == x or b == y",
    cases=lambda: conditions.tiles_on_two_value_ends((1, 6)),
    scene=lambda a, b, x, y: Scene([(a, b)], Or(x, y)),
    hints=[
        Text("The end is 1 OR 6. Which of these fit: 1-3, 3-6, 1-6, 2-4?"),
        Text("Start with the face `a` alone. It may equal `x`, or it may equal `y`: two whole comparisons."),
        Text("The face `b` has the same two chances. That makes four comparisons, and one yes is enough."),
    ],
    twin=Twin(
        Text("The end takes a blank or the number `x`. Each face is asked about each of the two."),
        """
        def blank_or(a, b, x):
            return a == 0 or a == x or b == 0 or b == x

        blank_or(2, 5, 5)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "bare-value",
            [
                "a == x or y or b == x or y",
                "a == x or y",
                "a == 1 or 6",
                "bool(a == 1 or 6)",
                "a == x or b == x or y",
                "a or b == x or y",
                "a or b == x or a or b == y",
                "a == x or a == y or b",
                "a == x or a == y or b == x or y",
                "x or y in (a, b)",
                "a or b in (x, y)",
                "(a == x or y) and (b == x or y)",
            ],
            conditions.BARE_VALUE,
            about=["or"],
        ),
        Mistake(
            "or-inside",
            [
                "a == (x or y) or b == (x or y)",
                "a == (x or y)",
                "(a or b) == (x or y)",
                "(a or b) == x or (a or b) == y",
            ],
            conditions.OR_INSIDE,
            about=["or"],
        ),
        Mistake(
            "and-for-or",
            [
                "(a == x or a == y) and (b == x or b == y)",
                "(a == x or b == x) and (a == y or b == y)",
                "a == x and a == y or b == x and b == y",
                "a == x and b == x or a == y and b == y",
                "a == x and b == y",
                "a == x or a == y and b == x or b == y",
            ],
            conditions.AND_FOR_OR,
            about=["and"],
        ),
        Mistake(
            "one-but-not-both",
            ["(x in (a, b)) ^ (y in (a, b))", "(a in (x, y)) ^ (b in (x, y))"],
            conditions.ONE_BUT_NOT_BOTH,
            about=["or"],
        ),
        Mistake(
            "one-way-round",
            ["a == x or a == y", "b == x or b == y"],
            conditions.ONE_FACE,
            about=["a", "b"],
        ),
        Mistake(
            "paired-off",
            ["a == x or b == y", "a == y or b == x"],
            Text(
                "Each face is compared with only one of the end's numbers. Either face may match either "
                "number."
            ),
        ),
        Mistake(
            "one-number",
            ["a == x or b == x", "a == y or b == y"],
            Text("Only one of the end's numbers is tested. An OR end takes `x`, and it also takes `y`."),
            about=["x", "y"],
        ),
        Mistake(
            "fixed-numbers",
            "a == 1 or a == 6 or b == 1 or b == 6",
            Text("That works for the end 1 OR 6 only. Use `x` and `y`, so that it works for any OR end."),
            about=["x", "y"],
        ),
        Mistake(
            "negation",
            [
                "not (a != x or a != y or b != x or b != y)",
                "a != x or a != y or b != x or b != y",
                "not (a != x and a != y or b != x and b != y)",
                "not (a != x and b != x or a != y and b != y)",
            ],
            conditions.NEGATION,
            about=["!=", "==", "and", "or"],
        ),
        conditions.two_ifs("a == x or a == y", "b == x or b == y"),
        Mistake("backwards", "a != x and a != y and b != x and b != y", conditions.BACKWARDS),
        Mistake(
            "sign-for-word",
            "a == x | a == y | b == x | b == y",
            conditions.SIGN_FOR_WORD,
            about=["==", "or", "|"],
        ),
    ],
)

ANY_END = Exercise(
    id="any_end",
    title=Text("The whole table"),
    statement=Text(
        "One end of the table is the number `end`, and the other is an OR of `x` and `y`. Return whether the "
        "tile with faces `a` and `b` can be played anywhere. You may call functions that you have "
        "already written!"
    ),
    stub=Text("def any_end(a, b, end, x, y):\n    return ..."),
    solution=Text(
        """
        def any_end(a, b, end, x, y):
            return a == end or b == end or a == x or b == x or a == y or b == y
        """
    ),
    cases=[
        (a, b, *ends) for ends in ((3, 1, 6), (0, 2, 5), (5, 0, 4), (6, 3, 0), (2, 2, 4)) for a, b in TILES
    ],
    scene=lambda a, b, end, x, y: Scene(tiles=[(a, b)], table=[Tile(end, Or(x, y))]),
    hints=[
        Text("The tile can be played if it fits one end or the other. You have a function for each."),
        Text(
            "A call such as `number_end(a, b, end)` gives `True` or `False`, so it can be one "
            "side of an `or`."
        ),
    ],
    twin=Twin(
        Text(
            "Both ends are numbers. Write the question for one end as a function, then call it for each end."
        ),
        Text("""
            def fits(a, b, end):
                return a == end or b == end

            def playable(a, b, left, right):
                return fits(a, b, left) or fits(a, b, right)

            playable(1, 4, 6, 4)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "one-end",
            ["end in (a, b)", "x in (a, b) or y in (a, b)"],
            Text("You checked one end of the table. The tile may still fit the other."),
        ),
        Mistake(
            "both-ends",
            "end in (a, b) and (x in (a, b) or y in (a, b))",
            Text("You ask the tile to fit both ends. One is enough."),
        ),
    ],
)

EXERCISES = [OR_FACE, HAS_SIX, NUMBER_END, MY_OR, OR_END, ANY_END]
