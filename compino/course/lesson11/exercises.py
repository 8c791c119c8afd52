"""The exercises of lesson 11."""

from collections.abc import Callable

from compino.course.shorthand import PLAIN
from compino.engine import bots
from compino.engine.game import Game
from compino.engine.moves import Move
from compino.engine.views import View
from compino.exercises.exercise import Exercise, Mistake, Twin
from compino.language import Text

_NOT_A_MOVE = Text("A bot returns one of the moves in `view.legal_moves()`: the move itself.")
_POSITIONS = [  # the table, then the hand
    ("3-3", "3-1 3-6 3-2"),
    ("3-3", "3-1 3-2 3-6"),
    ("3-3", "3-6 3-2 3-1"),
    ("3-3", "3-1 6-6"),
    ("0-0", "0-0 5-6"),
    ("1-4", "1-5 4-2 4-0 6-6"),
    ("6-6", "6-5 6-OR(0,4) 6-1"),
    ("2-2", "2-0 2-R 2-6 2-1"),
    ("6-R", "6-6 0-1 1-1"),
    ("4-R", "0-0 0-1 4-OR(2,5)"),
    ("5-R", "5-6 6-6 0-1 0-OR(1,6)"),
    ("5-R", "0-6 4-5 4-6 0-OR(1,6) 4-R"),
    ("3-R", "5-OR(1,3) 1-R 6-OR(0,4) 6-6 6-R"),
]


def _views() -> list[View]:
    return [Game.from_position([table], [hand.split(), ["5-5"]]).view() for table, hand in _POSITIONS]


def _views_of_a_round() -> list[View]:
    """One round's turns, from the empty table on, and a repeat tile's."""
    game, views = Game(players=2, seed=3), []
    while not game.over:
        views += [game.view()] if game.legal_moves() else []
        game.take_turn(bots.heaviest)
    repeat = Game.from_position(["6-R"], [["6-6", "0-1", "1-1", "6-OR(0,4)"], ["5-5"]])
    return [*views[::2], repeat.view()]


def _is_legal(move: object, view: View) -> bool | Text:
    return isinstance(move, Move) and move in view.legal_moves() or _NOT_A_MOVE


def _best_by(score: Callable[[Move], int]) -> Callable[[object, View], bool | Text]:
    """Accept any move with the top score, since a tie may be broken either way."""

    def accept(move: object, view: View) -> bool | Text:
        if not isinstance(move, Move):
            return _NOT_A_MOVE
        return move in view.legal_moves() and score(move) == max(map(score, view.legal_moves()))

    return accept


def _crafty_score(move: Move) -> int:
    return move.points + sum(100 if tile.is_plain else 150 for tile in move.tiles)


LAST_BOT = Exercise(
    id="last_bot",
    title=Text("Your first bot"),
    statement=Text(
        "`view.legal_moves()` is the list of the moves allowed now. Write a bot that returns the last one."
    ),
    stub=Text("def last_bot(view):\n    ..."),
    solution=Text(
        """
        def last_bot(view):
            moves = view.legal_moves()
            return moves[len(moves) - 1]
        """
    ),
    cases=_views,
    hints=[
        Text("Give the list a name. Its length changes from turn to turn, so ask `len`."),
        Text("In a list of 3, the last position is 2. In a list of 5, it is 4. And in any list?"),
    ],
    twin=Twin(
        Text(
            "This bot plays the middle move. It stores the list, works out a position from its length, "
            "and returns what is there. Positions start at 0."
        ),
        Text("""
            def middle_bot(view):
                moves = view.legal_moves()
                return moves[len(moves) // 2]
            """),
    ),
    mistakes=[
        Mistake(
            "first-move",
            "view.legal_moves()[0]",
            Text("Position 0 is the first move. We want the last."),
        ),
        Mistake(
            "one-too-far",
            "view.legal_moves()[len(view.legal_moves())]",
            Text("You went one past the end. Positions start at 0, so the last is one less than the length."),
        ),
        Mistake(
            "whole-list",
            "view.legal_moves()",
            Text("That is the whole list. A bot must choose one move, with square brackets."),
        ),
        Mistake(
            "only-the-position",
            "len(view.legal_moves()) - 1",
            Text("That is the right position. Now return the move that is there."),
        ),
    ],
)

MY_CHANCES = Exercise(
    id="my_chances",
    title=Text("What are the chances?"),
    statement=Text(
        "Your 10 tiles are shuffled face down, and you draw one. What is the chance, in percent, that it "
        "fits the end 1? And the end 3? And the end 6? Answer with a list of the three, like `[50, 0, 90]`."
    ),
    tiles=lambda rng: rng.sample(PLAIN, 10),
    stub=Text("my_chances = ..."),
    solution='my_chances = [10 * sum(end in tile for tile in my_tiles("my_chances")) for end in (1, 3, 6)]',
    hints=[
        Text("Count the tiles that have a 1. A double is still one tile."),
        Text("4 tiles in 10 is the same as 40 in 100."),
    ],
    twin=Twin(
        Text(
            "Say 3 of the 10 tiles have a 2, and none has a 5. Each tile is 10 percent, and a double "
            "counts only once."
        ),
        """
        chances = [3 * 10, 0 * 10]
        chances  # [30, 0]
        """,
    ),
    mistakes=[
        Mistake(
            "counts",
            '[sum(end in tile for tile in my_tiles("my_chances")) for end in (1, 3, 6)]',
            Text("Well counted: those are out of 10. Percent means out of 100."),
        ),
        Mistake(
            "not-fitting",
            '[10 * sum(end not in tile for tile in my_tiles("my_chances")) for end in (1, 3, 6)]',
            Text("Those are the chances that it does not fit."),
        ),
    ],
)

NOT_LUCK = Exercise(
    id="not_luck",
    title=Text("Skill or luck?"),
    statement=Text(
        "An experiment says that a bot wins between `low` and `high` percent of its rounds. Return `True` if "
        "the whole range is above 50, or the whole range is below 50. If it reaches 50, the two bots may be "
        "equally good: return `False`."
    ),
    stub=Text("def not_luck(low, high):\n    ..."),
    solution=Text("def not_luck(low, high):\n    return low > 50 or high < 50"),
    cases=[
        (55, 65),
        (45, 65),
        (35, 45),
        (30, 55),
        (50, 60),
        (40, 50),
        (51, 53),
        (47, 49),
        (49, 51),
        (0, 100),
    ],
    hints=[
        Text("Draw a line from 0 to 100 and mark 50. Where can the range be without touching the mark?"),
        Text("It is all above 50 when even its lowest value is. And when is it all below?"),
    ],
    twin=Twin(
        Text(
            "Is the whole range above 90, or the whole range below 10? It is all above if even its "
            "lowest is. It is all below if even its highest is."
        ),
        Text("""
            def is_rout(low, high):
                return low > 90 or high < 10

            is_rout(85, 95)  # False
            """),
    ),
    mistakes=[
        Mistake(
            "only-better",
            ["low > 50", "low > 50 and high > 50"],
            Text("An experiment can also show that a bot is worse: the whole range below 50."),
        ),
        Mistake(
            "and-for-or",
            "low > 50 and high < 50",
            Text("No range is above and below 50 at once. One of the two is enough: `or`."),
            about=["and", "or"],
        ),
        Mistake(
            "touches-fifty",
            "low >= 50 or high <= 50",
            Text("A range that ends exactly on 50 still reaches it."),
        ),
        Mistake(
            "wishful",
            ["high > 50 or low < 50", "high > 50"],
            Text("The best case being above 50 proves nothing. Even the worst case has to be."),
        ),
        Mistake(
            "bare-value",
            ["low and high > 50", "low and high > 50 or low and high < 50"],
            Text("Each side of `and` must be a whole question, with a `>` or `<` of its own."),
            about=["<", ">", "and"],
        ),
    ],
)

HEAVY_BOT = Exercise(
    id="heavy_bot",
    title=Text("Heavy tiles first"),
    statement=Text(
        "Write a bot that goes through `view.legal_moves()` and returns the move with the most points. "
        "`move.points` is how many points leave your hand with that move. In a tie, any of the best will do."
    ),
    stub=Text("def heavy_bot(view):\n    ..."),
    solution=Text(
        """
        def heavy_bot(view):
            moves = view.legal_moves()
            best = moves[0]
            for move in moves:
                if move.points > best.points:
                    best = move
            return best
        """
    ),
    cases=_views,
    accept=_best_by(lambda move: move.points),
    hints=[
        Text("It is the champion loop of lesson 7, with moves in place of tiles."),
        Text(
            "The list is never empty, so its first move can start as champion. A heavier one takes its place."
        ),
    ],
    mistakes=[
        Mistake(
            "lightest",
            "min(view.legal_moves(), key=lambda move: move.points)",
            Text("Your bot picks the lightest move. The best is the one with the most points."),
        ),
        Mistake(
            "only-the-points",
            "max(move.points for move in view.legal_moves())",
            Text("You found the most points. Keep the move that has them, and return that."),
        ),
        Mistake(
            "return-in-loop",
            """
            for move in view.legal_moves():
                return move
            """,
            Text("Your bot always plays the first move. Is the `return` inside the loop?"),
            about=["a loop", "change in a loop", "return in a loop"],
        ),
        Mistake(
            "tile-from-hand",
            "max(view.hand, key=lambda tile: tile.points)",
            Text("The heaviest tile in the hand may not fit. Choose among `view.legal_moves()`."),
        ),
        Mistake(
            "never-compared",
            "view.legal_moves()[-1]",
            Text("Your bot always plays the last move of the list, whatever its points."),
        ),
    ],
)

CRAFTY_BOT = Exercise(
    id="crafty_bot",
    title=Text("The crafty bot"),
    statement=Text(
        "Give each legal move a score, and return the best. The score is `move.points`, plus 100 for each "
        "tile in `move.tiles`, plus 50 for each special one (`tile.is_special`). "
        "Put the score in a separate function, above the bot."
    ),
    stub=Text("def crafty_bot(view):\n    ..."),
    solution=Text(
        """
        def score(move):
            total = move.points
            for tile in move.tiles:
                total = total + 100
                if tile.is_special:
                    total = total + 50
            return total

        def crafty_bot(view):
            best = view.legal_moves()[0]
            for move in view.legal_moves():
                if score(move) > score(best):
                    best = move
            return best
        """
    ),
    cases=_views,
    accept=_best_by(_crafty_score),
    hints=[
        Text("The score is an accumulator: start with the move's points, and go through its tiles."),
        Text("The bot is your `heavy_bot`, comparing two scores where it compared points."),
    ],
    mistakes=[
        Mistake(
            "points-only",
            "max(view.legal_moves(), key=lambda move: move.points)",
            Text("This bot still looks only at points. Compare the scores."),
        ),
        Mistake(
            "no-bonus",
            "max(view.legal_moves(), key=lambda m: (len(m.tiles), m.points))",
            Text("The 50 for each special tile is missing from your score."),
        ),
    ],
)

MY_BOT = Exercise(
    id="my_bot",
    title=Text("Your bot for the tournament"),
    statement=Text(
        "Now invent your own. Any bot passes if it always returns one of `view.legal_moves()`, and quickly. "
        "When you hand it in, it plays against your classmates' bots. It can look at `view.hand`, "
        "`view.table` and `view.hand_sizes`, but never at the other hand."
    ),
    stub=Text("def my_bot(view):\n    ..."),
    solution=Text(
        """
        def my_bot(view):
            moves = view.legal_moves()
            for move in moves:
                if move.tiles[0].is_double:
                    return move
            return moves[0]
        """
    ),
    cases=_views_of_a_round,
    accept=_is_legal,
    hints=[
        Text("Start from a bot that you have already written, and change what it likes best."),
        Text("Is the new idea better? Try `simulate([my_bot, bots.heaviest], games=1000)`."),
    ],
    mistakes=[
        Mistake(
            "no-fallback",
            "for move in view.legal_moves():\n    if move.points > 8:\n        return move",
            Text(
                "When no move is to its liking, your bot returns nothing. Give it a move for that case too."
            ),
        ),
        Mistake(
            "second-move",
            "view.legal_moves()[1]",
            Text("Sometimes there is only one legal move. Only position 0 is always there."),
        ),
    ],
)

EXERCISES = [LAST_BOT, MY_CHANCES, NOT_LUCK, HEAVY_BOT, CRAFTY_BOT, MY_BOT]
