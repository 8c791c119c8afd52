"""The exercises of lesson 5."""

from __future__ import annotations

from itertools import product

from compino.course.conditions import TILES
from compino.engine.tiles import Tile
from compino.exercises.exercise import Edit, Exercise, Mistake, Scene, Twin
from compino.language import Text

YES_AND_NO = (True, False)
IN_ENGLISH = Text(
    'The decisions are right! But the game knows only the English words: "play", "draw" and "pass".'
)


def deciding(*branches: tuple[str, str], otherwise: str | None) -> str:
    """A body that returns the word of the first true condition: a short way to write a mistake."""
    tests = [f"if {condition}:\n    return {word!r}" for condition, word in branches]
    return "\n".join([*tests, f"return {otherwise!r}"])


MUST_DRAW = Exercise(
    id="must_draw",
    title=Text("Must I draw?"),
    statement=Text(
        "`has_move` and `can_draw` each hold `True` or `False`. Return whether you must draw: you have no "
        "move, and you can draw."
    ),
    stub=Text("def must_draw(has_move, can_draw):\n    return ..."),
    solution=Text("def must_draw(has_move, can_draw):\n    return not has_move and can_draw"),
    cases=product(YES_AND_NO, repeat=2),
    hints=[
        Text("No `==` is needed: each name is already a yes or a no."),
        Text('"I have no move" is `not has_move`. Join that to the other name with `and`.'),
    ],
    twin=Twin(
        Text(
            "You play when it is your turn and you are not tired. `not` turns one answer round; `and` "
            "wants both."
        ),
        Text("""
            def will_play(my_turn, tired):
                return my_turn and not tired

            will_play(True, False)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "half-the-rule",
            ["not has_move", "can_draw"],
            Text("That is half the rule. Use both names, joined by `and`."),
            about=["and"],
        ),
        Mistake(
            "missing-not",
            "has_move and can_draw",
            Text("You draw when you do have a move. A `not` is missing."),
            about=["not"],
        ),
        Mistake(
            "or-for-and",
            "not has_move or can_draw",
            Text("With `or`, one of the two is enough. Drawing needs both: use `and`."),
            about=["and", "or"],
        ),
        Mistake(
            "not-over-both",
            "not (has_move and can_draw)",
            Text("The brackets make your `not` flip the whole thing. It should flip only `has_move`."),
            about=["has_move", "not"],
        ),
        Mistake(
            "must-pass",
            "not has_move and not can_draw",
            Text("That is the rule for passing. One `not` too many!"),
            about=["not"],
        ),
    ],
)

PLAY_OR_DRAW = Exercise(
    id="play_or_draw",
    title=Text("Two paths"),
    statement=Text('Return the word `"play"` if you have a move, and `"draw"` if you do not.'),
    stub=Text("def play_or_draw(has_move):\n    ..."),
    solution=Text(
        """
        def play_or_draw(has_move):
            if has_move:
                return "play"
            else:
                return "draw"
        """
    ),
    cases=YES_AND_NO,
    hints=[
        Text("It takes four lines under the `def`: an `if`, a `return`, an `else`, and another `return`."),
        Text("`if` and `else` line up and end in `:`. Each `return` is four spaces further in."),
    ],
    twin=Twin(
        Text(
            "Go if it is your turn; otherwise wait. Each path has its own `return`, four spaces further in."
        ),
        Text("""
            def go_or_wait(my_turn):
                if my_turn:
                    return "go"
                else:
                    return "wait"

            go_or_wait(False)  # "wait"
            """),
    ),
    mistakes=[
        Mistake(
            "capitals",
            deciding(("has_move", "Play"), otherwise="Draw"),
            Text("Nearly! To Python, a capital letter makes a different word. Write them all in lower case."),
        ),
        Mistake(
            "always-draws",
            deciding(("has_move == 'True'", "play"), otherwise="draw"),
            Text(
                "Your `if` never says yes. The name already holds `True` or `False`, so it can be the "
                "question all by itself."
            ),
            about=["if"],
        ),
        Mistake(
            "swapped",
            deciding(("has_move", "draw"), otherwise="play"),
            Text("The paths are swapped. What is under the `if` happens when the answer is yes."),
            about=["if"],
        ),
        Mistake(
            "no-else",
            deciding(("has_move", "play"), otherwise=None),
            Text("With no move, nothing comes back. Add the other path, with `else`."),
            about=["else"],
        ),
        Mistake("translated", deciding(("has_move", "jogar"), otherwise="comprar"), IN_ENGLISH),
    ],
)

TURN_ACTION = Exercise(
    id="turn_action",
    title=Text("One turn's decision"),
    statement=Text(
        'If you have a move, return `"play"`. If not, but you can draw, return `"draw"`. Otherwise, `"pass"`.'
    ),
    stub=Text("def turn_action(has_move, can_draw):\n    ..."),
    solution=Text(
        """
        def turn_action(has_move, can_draw):
            if has_move:
                return "play"
            elif can_draw:
                return "draw"
            else:
                return "pass"
        """
    ),
    cases=product(YES_AND_NO, repeat=2),
    hints=[
        Text("Three paths: `if`, `elif` and `else`, each with its own `return`."),
        Text("What do you check first in a real game: your hand or the stock? That one goes in the `if`."),
    ],
    mistakes=[
        Mistake(
            "draws-first",
            deciding(("can_draw", "draw"), ("has_move", "play"), otherwise="pass"),
            Text(
                "You draw even when you have a move. Ask about the move first, and ask the second "
                "question with `elif`."
            ),
            about=["elif"],
        ),
        Mistake(
            "two-ifs",
            """
            if has_move:
                action = "play"
            if can_draw:
                action = "draw"
            else:
                action = "pass"
            return action
            """,
            Text(
                '`"play"` never comes back. With two separate `if`s, the second undoes what the first '
                "decided. Make the second an `elif`."
            ),
            about=["elif", "if"],
        ),
        Mistake(
            "no-else",
            Edit('\n    else:\n        return "pass"', ""),
            Text(
                "When you can neither play nor draw, nothing comes back. End with an `else` that "
                'returns `"pass"`.'
            ),
            about=["else"],
        ),
        Mistake(
            "translated",
            deciding(("has_move", "jogar"), ("can_draw", "comprar"), otherwise="passar"),
            IN_ENGLISH,
        ),
    ],
)

MY_SIDE = Exercise(
    id="my_side",
    title=Text("Left or right?"),
    statement=Text(
        'Your tile is alone on the table, and someone wants to play a face `a` on it. Return `"left"` if `a` '
        'is the number on its left, `"right"` if it is the one on its right, and `"none"` otherwise.'
    ),
    tiles=lambda rng: [Tile(*rng.sample(range(7), 2))],
    stub="def my_side(a):\n    ...",
    solution="""
        def my_side(a):
            left, right = my_tiles("my_side")[0]
            if a == left:
                return "left"
            elif a == right:
                return "right"
            else:
                return "none"
    """,
    cases=range(7),
    hints=[
        Text("It has the shape of `turn_action`: three paths, three words."),
        Text("After `if` comes a question with `==`: is `a` the number on the left of your tile?"),
    ],
    twin=Twin(
        Text(
            "Give a face one of three names. There is a path for each number, and `else` takes all the rest."
        ),
        Text("""
            def face_name(a):
                if a == 0:
                    return "blank"
                elif a == 6:
                    return "full"
                else:
                    return "other"

            face_name(6)  # "full"
            """),
    ),
    mistakes=[
        Mistake(
            "swapped",
            """
            left, right = my_tiles("my_side")[0]
            return {left: "right", right: "left"}.get(a, "none")
            """,
            Text('The sides are swapped. `"left"` is for the first number on your tile.'),
        ),
        Mistake(
            "two-paths",
            '"left" if a == my_tiles("my_side")[0].a else "right"',
            Text("Not fitting the left does not mean fitting the right. Ask about the right with an `elif`."),
            about=["elif"],
        ),
    ],
)

ON_LEFT, ON_RIGHT = "left in (a, b)", "right in (a, b)"
WHICH_END = Exercise(
    id="which_end",
    title=Text("Where does it go?"),
    statement=Text(
        "The table's ends are the numbers `left` and `right`. Return where the tile with faces `a` and `b` "
        'fits: `"left"`, `"right"`, `"both"` or `"none"`. The tile may be turned.'
    ),
    stub=Text("def which_end(a, b, left, right):\n    ..."),
    solution=Text(
        """
        def which_end(a, b, left, right):
            fits_left = a == left or b == left
            fits_right = a == right or b == right
            if fits_left and fits_right:
                return "both"
            elif fits_left:
                return "left"
            elif fits_right:
                return "right"
            else:
                return "none"
        """
    ),
    cases=[(a, b, *ends) for ends in ((2, 5), (0, 6), (4, 0), (3, 3)) for a, b in TILES],
    scene=lambda a, b, left, right: Scene(tiles=[(a, b)], table=[(left, right)]),
    hints=[
        Text("Before any `if`, store two answers under names: does it fit the left? Does it fit the right?"),
        Text("Python takes the first path that says yes, so the most demanding question goes first."),
    ],
    mistakes=[
        Mistake(
            "both-too-late",
            [
                deciding((ON_LEFT, "left"), (ON_RIGHT, "right"), otherwise="none"),
                deciding((ON_RIGHT, "right"), (ON_LEFT, "left"), otherwise="none"),
            ],
            Text(
                '`"both"` never comes back: a tile that fits both ends takes an earlier path. Ask '
                "about both first."
            ),
        ),
        Mistake(
            "missing-brackets",
            deciding(
                ("a == left or b == left and a == right or b == right", "both"),
                (ON_LEFT, "left"),
                (ON_RIGHT, "right"),
                otherwise="none",
            ),
            Text('`"both"` comes back too easily. Each `or` inside your `and` needs brackets.'),
            about=["and", "no brackets", "or"],
        ),
    ],
)

EXERCISES = [MUST_DRAW, PLAY_OR_DRAW, TURN_ACTION, MY_SIDE, WHICH_END]
