"""The exercises of lesson 2."""

from __future__ import annotations

from compino.course.conditions import TILES
from compino.engine.tiles import Tile
from compino.exercises.exercise import Exercise, Mistake, Scene, Twin
from compino.language import Text

IS_SIX = Exercise(
    id="is_six",
    title=Text("Is it a six?"),
    statement=Text("`is_six` is given the number `a` of one face. Return the answer to: is `a` equal to 6?"),
    stub="def is_six(a):\n    return ...",
    solution="def is_six(a):\n    return a == 6",
    cases=range(7),
    hints=[
        Text("Do not write the answer. Write the question, and Python answers it for each `a`."),
        Text('"Is `a` equal to 0?" is written `a == 0`. What changes for a six?'),
    ],
    twin=Twin(
        Text("Is the face `a` a 3? Two equals signs ask the question, and `return` hands back the answer."),
        """
        def is_three(a):
            return a == 3

        is_three(3)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "in-quotes",
            ["'a == 6'", "'a==6'"],
            Text(
                "The question is right! But in quotes it is only text, and Python does not answer it. Take "
                "the quotes off."
            ),
        ),
        Mistake(
            "always-no",
            "a == '6'",
            Text("Your function says no even to a six. Compare `a` with the number 6, with no quotes."),
            about=["a"],
        ),
        Mistake(
            "fixed-answer",
            "True",
            Text("Your function says yes to every face. Return a question about `a` instead."),
            about=["a"],
        ),
        Mistake(
            "a-number",
            ["6", "a"],
            Text("A number came back, and we need a yes or a no. Compare `a` and 6 with `==`."),
            about=["==", "a"],
        ),
        Mistake(
            "opposite",
            "a != 6",
            Text('Every answer is backwards. `!=` asks "is it different?", and `==` asks "is it equal?".'),
            about=["!=", "=="],
        ),
    ],
)

NOT_BLANK = Exercise(
    id="not_blank",
    title=Text("Any pips?"),
    statement=Text("The face 0 is blank. Return the answer to: is `a` different from 0?"),
    stub="def not_blank(a):\n    return ...",
    solution="def not_blank(a):\n    return a != 0",
    cases=range(7),
    hints=[
        Text("This question is about being different, so `==` is not the sign you need."),
        Text('"Different from" is an exclamation mark and an equals sign, with no space between.'),
    ],
    twin=Twin(
        Text("Is the face `a` different from 5? The sign for “different” is `!=`."),
        """
        def not_five(a):
            return a != 5

        not_five(5)  # False
        """,
    ),
    mistakes=[
        Mistake(
            "opposite",
            "a == 0",
            Text("You asked whether the face is blank. Ask the opposite, with `!=`."),
            about=["!=", "=="],
        )
    ],
)

IS_DOUBLE = Exercise(
    id="is_double",
    title=Text("Is it a double?"),
    statement=Text(
        "Now you are given both faces, `a` and `b`. Return whether the tile is a double, like 3-3 or 5-5."
    ),
    stub="def is_double(a, b):\n    return ...",
    solution="def is_double(a, b):\n    return a == b",
    cases=TILES,
    scene=lambda a, b: Scene(tiles=[(a, b)]),
    hints=[
        Text("What do 0-0, 3-3 and 6-6 have in common?"),
        Text("You need no number at all: `==` can compare one name with another."),
    ],
    twin=Twin(
        Text(
            "Does the tile have two different faces? A name can be compared with another name, just as "
            "with a number."
        ),
        """
        def is_mixed(a, b):
            return a != b

        is_mixed(4, 4)  # False
        """,
    ),
    mistakes=[
        Mistake(
            "one-number",
            [f"{test} == {n}" for test in ("a", "a == b") for n in (3, 5, 6)],
            Text("Your question is about one number, but there are seven doubles. Compare the two faces."),
        ),
        Mistake(
            "opposite",
            "a != b",
            Text("You found every tile that is not a double. A double's faces are equal."),
        ),
    ],
)

FACE_FITS = Exercise(
    id="face_fits",
    title=Text("Your first referee"),
    statement=Text(
        "The tile with faces `a` and `b` is pushed against the number `end`, with face `a` touching. Return "
        "whether that face fits. No turning the tile yet!"
    ),
    stub=Text("def face_fits(a, b, end):\n    return ..."),
    solution=Text("def face_fits(a, b, end):\n    return a == end"),
    cases=[(a, b, end) for end in (3, 1, 2, 4, 5, 6, 0) for a, b in TILES],
    scene=lambda a, b, end: Scene(tiles=[(a, b)], end=end),
    hints=[
        Text("You are given three names and need only two. Which two touch on the table?"),
        Text("It is like `is_six`, but the number to compare with is kept in `end`."),
    ],
    twin=Twin(
        Text(
            "This time the face `b` touches the end. Compare only that one: the other face does not matter."
        ),
        Text("""
            def back_fits(a, b, end):
                return b == end

            back_fits(1, 4, 4)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "subtracted",
            "a - b == end",
            Text("To Python, `a-b` is a subtraction. Compare just one face with the end."),
            about=["-"],
        ),
        Mistake(
            "other-face",
            "b == end",
            Text("You tested `b`, the face that points out. The one that touches is `a`."),
            about=["a", "b"],
        ),
        Mistake(
            "fixed-end",
            [f"a == {n}" for n in range(7)],
            Text("That works for one end only, and the end changes with every move. Use the name `end`."),
            about=["end"],
        ),
        Mistake("double", "a == b", Text("You compared the tile with itself and never looked at the end.")),
        Mistake(
            "turned-it",
            "a == end or b == end",
            Text("You are a lesson ahead! This referee does not turn tiles yet: test only `a`."),
            about=["a"],
        ),
    ],
)

MY_TWIN = Exercise(
    id="my_twin",
    title=Text("Worth the same?"),
    statement=Text(
        "A tile's points are its two faces added up, with `+`. Count your tile's points. Then return whether "
        "the tile with faces `a` and `b` is worth the same as yours."
    ),
    tiles=lambda rng: [rng.choice([Tile(n // 2, n - n // 2) for n in range(1, 13)])],
    stub="def my_twin(a, b):\n    return ...",
    solution='def my_twin(a, b):\n    return a + b == my_tiles("my_twin")[0].points',
    cases=TILES,
    scene=lambda a, b: Scene(tiles=[(a, b)]),
    hints=[
        Text("Count the pips on your tile. That number goes on one side of the `==`."),
        Text("On the other side goes a sum with `a` and `b`. Python adds first and compares after."),
    ],
    twin=Twin(
        Text(
            "Say your tile is the 7-8. It is worth 7 + 8, which is 15. So ask whether the two faces add"
            " up to 15."
        ),
        """
        def worth_15(a, b):
            return a + b == 15

        worth_15(9, 6)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "no-question",
            "a + b",
            Text("You added the points, good. Now ask whether that sum equals your tile's points."),
        )
    ],
)

NEW_END = Exercise(
    id="new_end",
    title=Text("The end that is left"),
    statement=Text(
        "The tile with faces `a` and `b` fits `end`, but you do not know by which face. Return the number "
        "left facing out: 2-5 on a 5 leaves 2. All you need is `+` and `-`."
    ),
    stub=Text("def new_end(a, b, end):\n    return ..."),
    solution=Text("def new_end(a, b, end):\n    return a + b - end"),
    cases=[(a, b, end) for a, b in TILES for end in (a, b)],
    scene=lambda a, b, end: Scene(tiles=[(a, b)], end=end),
    hints=[
        Text("A tile has 7 pips in all. Your thumb covers the face with 5. How many can you still see?"),
        Text("Start from all the tile's points, and take away the face that touches."),
    ],
    twin=Twin(
        Text(
            "A tile is worth `points`, and one face is `a`. What is the other face? Take the one you "
            "know from the total."
        ),
        Text("""
            def other_face(points, a):
                return points - a

            other_face(7, 5)  # 2
            """),
    ),
    mistakes=[
        Mistake(
            "always-one-face",
            ["a", "b"],
            Text("You always return the same face, but sometimes that is the one that touches."),
        ),
        Mistake(
            "both-faces",
            "a + b",
            Text("That is the whole tile. Halfway there: now take away the face that touches."),
        ),
    ],
)

EXERCISES = [IS_SIX, NOT_BLANK, IS_DOUBLE, FACE_FITS, MY_TWIN, NEW_END]
