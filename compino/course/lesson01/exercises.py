"""The exercises of lesson 1."""

from __future__ import annotations

import json
from collections.abc import Sequence
from random import Random
from types import EllipsisType
from typing import Any

from compino.engine.faces import Or
from compino.engine.game import Game
from compino.engine.tiles import Tile
from compino.errors import CompinoError
from compino.exercises.exercise import Exercise, Mistake, Scene, Twin
from compino.language import Text, Written, say

GAME = Text("game", context="a variable")
PUZZLE = Text("puzzle", context="a variable")


class Position:
    """A position in which the learner plays by code. The answer is the game itself, after their moves."""

    def __init__(self, table: Sequence[str], hand: Sequence[str], rival: Sequence[str]) -> None:
        self.table, self.hand, self.rival = table, hand, rival

    def after(self, *calls: str, name: str = "game") -> str:
        """Code that lays the position out and then makes these calls on it."""
        lines = [
            f"{name} = Game.from_position(",
            f"    table={json.dumps(self.table)},",
            f"    hands={json.dumps([self.hand, self.rival])},",
            ")",
        ]
        return "\n".join([*lines, *(f"{name}.{call}" for call in calls)])

    def stub(self, name: Text = GAME) -> Text:
        """The position, and a blank for the moves."""
        return Written(lambda: self.solved(name=name)() + say("\n...  # your move goes here"))

    def solved(self, *calls: str, name: Text = GAME) -> Text:
        """The position and the right moves, as each language writes them."""
        return Written(
            lambda: self.after(*calls, name=name()).replace("AND(", say("AND(")).replace("OR(", say("OR("))
        )

    def scene(self) -> Scene:
        """The table and the learner's hand, before any move."""
        return Scene(table=self.table, tiles=self.hand)


def line_played(game: Any) -> list[str] | EllipsisType:
    """The table as text, so that the way each tile lies counts; `...` while nothing has been played."""
    if not isinstance(game, Game):
        raise CompinoError(
            say("The game's name now holds something else. Write your move with no `=` before it.")
        )
    return [str(tile) for tile in game.table] if game.history else ...


def an_or_tile_and_a_hand(rng: Random) -> list[Tile]:
    """An OR tile, then four tiles: one fits its OR face and none fits its number."""
    number, x, y, *others = rng.sample(range(7), 7)
    misfits = rng.sample([(a, b) for a in others for b in others if a <= b], 3)
    hand = [Tile(a, b) for a, b in (*misfits, (rng.choice(others), rng.choice((x, y))))]
    return [Tile(number, Or(x, y)), *rng.sample(hand, 4)]


FIRST_TILE = Exercise(
    id="first_tile",
    title=Text("Your first tile"),
    statement=Text("Use `Tile` to make the tile with 4 on one side and 1 on the other."),
    stub=Text("tile = ..."),
    solution='tile = Tile("4-1")',
    requires=["Tile"],
    hints=[
        Text("Delete just the three dots. What you write goes after the `=`."),
        Text('The tile with 6 and 2 is `Tile("6-2")`: capital T, brackets and quotes. Change the numbers.'),
    ],
    twin=Twin(
        Text(
            "Make the tile with 2 and 5. Call `Tile`, with the two numbers in quotes and a dash between them."
        ),
        Text('tile = Tile("2-5")'),
    ),
    mistakes=[
        Mistake(
            "subtracted",
            ["4-1", "1-4"],
            Text(
                "With no quotes, Python reads the dash as a minus and does the sum. Put the numbers in "
                "quotes, inside `Tile( )`."
            ),
            about=["-"],
        ),
        Mistake(
            "example-numbers",
            'Tile("6-2")',
            Text("That is how to make a tile! But it is the example's. Yours has a 4 and a 1."),
        ),
    ],
)

ON_OR = Position(["3-0", "0-OR(1,6)"], hand=["2-5", "3-4", "6-2"], rival=["2-2", "4-4"])
OR_MOVE = Exercise(
    id="or_move",
    title=Text("A move on the OR end"),
    statement=Text(
        "Run the cell as it is to see the table. Then lay a tile on the OR end, with a line such as "
        '`game.play("5-5")`.'
    ),
    stub=ON_OR.stub(),
    solution=ON_OR.solved('play("6-2")'),
    probe=line_played,
    scene=ON_OR.scene,
    hints=[
        Text("The end takes a 1 or a 6. Which of your tiles has one of them?"),
        Text("Copy the example's whole line in place of the dots. Change only the numbers, to your tile's."),
    ],
    twin=Twin(
        Text("This end takes a 2 or a 4. Only the 4-5 has one of them, so that is the tile to play."),
        Text("""
            game = Game.from_position(
                table=["0-OR(2,4)"],
                hands=[["1-3", "4-5"], ["6-6"]],
            )
            game.play("4-5")
            """),
    ),
    mistakes=[
        Mistake(
            "other-end",
            ON_OR.after('play("3-4")'),
            Text("A legal move, but on the end with the 3. Now try the other end, the OR."),
        )
    ],
)

ON_AND = Position(["1-AND(3,4)"], hand=["3-3", "4-3", "4-6", "1-5"], rival=["4-4", "0-3"])
AND_MOVE = Exercise(
    id="and_move",
    title=Text("Which way round?"),
    statement=Text(
        "Play on the AND end, leaving a 4 as the new end. The number you write first is the one that touches."
    ),
    stub=ON_AND.stub(),
    solution=ON_AND.solved('play("3-4")'),
    probe=line_played,
    scene=ON_AND.scene,
    hints=[
        Text("An AND end takes one tile only: the one with both its numbers."),
        Text("You can turn a tile by writing its numbers the other way round. The second one faces out."),
    ],
    twin=Twin(
        Text(
            "This end wants 2 and 6, and a 2 must be left facing out. So the 6 touches, and is written first."
        ),
        Text("""
            game = Game.from_position(
                table=["5-AND(2,6)"],
                hands=[["2-6", "1-1"], ["3-3"]],
            )
            game.play("6-2")
            """),
    ),
    mistakes=[
        Mistake(
            "turned",
            ON_AND.after('play("4-3")'),
            Text("The right tile, but the 4 went inside and the 3 was left out. Swap the two numbers."),
        ),
        Mistake(
            "other-end",
            ON_AND.after('play("1-5")'),
            Text("A legal move, but on the end with the 1. Which tile does the AND ask for?"),
        ),
    ],
)

ON_REPEAT = Position(["2-R"], hand=["0-5", "6-1", "5-3", "2-4"], rival=["3-6", "0-1", "2-2", "1-4"])
REPEAT_MOVE = Exercise(
    id="repeat_move",
    title=Text("Two tiles at once"),
    statement=Text(
        "Play on the repeat end. Give `game.play` two tiles, each in its own quotes, with a comma between."
    ),
    stub=ON_REPEAT.stub(),
    solution=ON_REPEAT.solved('play("0-5", "5-3")'),
    probe=line_played,
    accept=lambda line: line[0] == "2-R" and len(line) > 1,
    scene=ON_REPEAT.scene,
    hints=[
        Text("Look for two tiles in your hand that fit each other."),
        Text('With 4-1 and 1-2 it would be `game.play("4-1", "1-2")`: the shared number goes in the middle.'),
    ],
    twin=Twin(
        Text("Look for two tiles that share a number. Here the 1-4 and the 4-2 share the 4."),
        Text("""
            game = Game.from_position(
                table=["5-R"],
                hands=[["1-4", "0-6", "4-2"], ["3-3"]],
            )
            game.play("1-4", "4-2")
            """),
    ),
    mistakes=[
        Mistake(
            "other-end",
            ON_REPEAT.after('play("2-4")'),
            Text("That tile went on the end with the 2. The repeat end asks for two tiles in one move."),
        )
    ],
)

MY_MISFITS = """
table, *hand = my_tiles("my_move")
misfits = [tile for tile in hand if table.b.x not in tile and table.b.y not in tile]"""
MY_MOVE = Exercise(
    id="my_move",
    title=Text("A puzzle of your own"),
    statement=Text(
        "The first of your tiles is on the table, and the other four are your hand. Make the tile of your "
        "hand that fits the OR end."
    ),
    tiles=an_or_tile_and_a_hand,
    scene=lambda tiles: Scene(table=tiles[:1], tiles=tiles[1:]),
    stub=Text("chosen = ..."),
    solution="""
        table, *hand = my_tiles("my_move")
        chosen = next(tile for tile in hand if table.b.x in tile or table.b.y in tile)
    """,
    hints=[
        Text("The OR face shows two numbers. Only one tile in your hand has either of them."),
        Text("Found it? Make it with `Tile`, as you made your first tile."),
    ],
    twin=Twin(
        Text(
            "Say the table has `0-OR(7,8)`, and the hand has 1-2, 8-3 and 4-4. Look for a 7 or an 8, "
            "one tile at a time."
        ),
        Text('chosen = Tile("8-3")'),
    ),
    mistakes=[
        Mistake(
            "does-not-fit",
            [f"{MY_MISFITS}\nchosen = misfits[{n}]" for n in range(3)],
            Text("That tile is in your hand, but it has neither of the OR face's numbers."),
        ),
        Mistake(
            "not-in-hand",
            'face = my_tiles("my_move")[0].b\nchosen = Tile(face.x, face.y)',
            Text("That tile would fit, but it is not in your hand. For an OR, one of the numbers is enough."),
        ),
    ],
)

TO_GO_OUT = Position(["4-4"], hand=["3-5", "4-R", "5-6", "1-3"], rival=["0-0"])
THREE_MOVES = Exercise(
    id="three_moves",
    title=Text("Out in three moves"),
    statement=Text(
        "This game is called `puzzle`, so you move with `puzzle.play`. Play all four of your tiles, one move "
        "a line. Your rival has nothing to play: between your moves, pass their turn with "
        "`puzzle.pass_turn()`."
    ),
    stub=TO_GO_OUT.stub(PUZZLE),
    solution=TO_GO_OUT.solved(
        'play("4-R")',
        "pass_turn()",
        'play("1-3", "3-5")',
        "pass_turn()",
        'play("5-6")',
        name=PUZZLE,
    ),
    probe=lambda game: ... if line_played(game) is ... else len(game.hands[0]),
    accept=lambda tiles_left: tiles_left == 0,
    scene=TO_GO_OUT.scene,
    hints=[
        Text("It takes five lines: play, pass, play, pass, play. Which tile fits the 4-4?"),
        Text("Line your other three tiles up on paper first. The first two are your repeat move."),
    ],
    twin=Twin(
        Text(
            "Go out in two moves. The 2-6 fits now, and opens the way for the 6-1. In between, your "
            "rival passes."
        ),
        Text("""
            puzzle = Game.from_position(
                table=["3-2"],
                hands=[["6-1", "2-6"], ["0-0"]],
            )
            puzzle.play("2-6")
            puzzle.pass_turn()
            puzzle.play("6-1")
            """),
    ),
    mistakes=[
        Mistake(
            "one-move",
            TO_GO_OUT.after('play("4-R")', name="puzzle"),
            Text("A good start! On the next lines, pass your rival's turn and play on the repeat end."),
        ),
        Mistake(
            "one-left",
            TO_GO_OUT.after('play("4-R")', "pass_turn()", 'play("3-5", "5-6")', name="puzzle"),
            Text("One tile is left. Does it fit the end that your pair left? If not, try another order."),
        ),
    ],
)

EXERCISES = [FIRST_TILE, OR_MOVE, AND_MOVE, REPEAT_MOVE, MY_MOVE, THREE_MOVES]
