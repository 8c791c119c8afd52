"""The exercises of lesson 9."""

from itertools import product
from random import Random

from compino.course.shorthand import PLAIN, hand_of
from compino.engine import bots
from compino.engine.game import Game
from compino.engine.tiles import Tile
from compino.exercises.cases import hands
from compino.exercises.exercise import Edit, Exercise, Mistake, Scene, Twin
from compino.language import Text


def _games() -> list[Game]:
    """A round that is over, rounds one and three turns from the end, and whole ones."""
    finished = Game.from_position(table=["6-6"], hands=[["6-1"], ["2-3"]])
    finished.take_turn(bots.random)
    one_turn = Game.from_position(table=["6-6"], hands=[["6-1"], ["2-3"]])
    three_turns = Game.from_position(table=["6-6"], hands=[["6-1", "2-3"], ["1-2", "4-4"]])
    return [three_turns, one_turn, finished, Game(2, seed=1), Game(3, seed=2)]


def _stocks_and_ends() -> list[tuple[list[Tile], int]]:
    edges = [("1-2 3-4 5-6", 3), ("3-1 2-2", 3), ("1-2 4-3", 3), ("1-2 4-4", 3), ("", 3), ("1-2 0-0 0-1", 0)]
    seeded = [(stock, place % 7) for place, stock in enumerate(hands(PLAIN, count=40))]
    return [(hand_of(text), end) for text, end in edges] + seeded


def _stock_with_a_late_six(rng: Random) -> list[Tile]:
    """Seven tiles with two sixes, the first of them third, fourth or fifth."""
    stock = rng.sample([tile for tile in PLAIN if 6 not in tile], 5)
    sixes = rng.sample([tile for tile in PLAIN if 6 in tile], 2)
    stock.insert(rng.randint(2, 4), sixes[0])
    return [*stock, sixes[1]]


def _rounds_while(condition: str) -> list[str]:
    """`rounds_played` with a wrong condition, both reading the list and taking pairs out of it."""
    return [
        f"""
        n, mine, yours, count = 0, 0, 0, len(scores)
        while {condition}:
            a, b = {pair}
            n, mine, yours = n + 1, mine + a, yours + b
        return n
        """
        for pair in ("scores[n]", "scores.pop(0)")
    ]


KEEP_PLAYING = Exercise(
    id="keep_playing",
    title=Text("Does the round go on?"),
    statement=Text(
        "A round stops when I have no tiles, or you have none, or the game is blocked. `mine` and `yours` "
        "say how many tiles we hold, and `blocked` is `True` or `False`. Return whether the round goes on. "
        "No loop yet: write only the question that a `while` would ask."
    ),
    stub=Text("def keep_playing(mine, yours, blocked):\n    ..."),
    solution=Text(
        "def keep_playing(mine, yours, blocked):\n    return mine > 0 and yours > 0 and not blocked"
    ),
    cases=[(mine, yours, blocked) for blocked, mine, yours in product([False, True], [3, 1, 0], [2, 1, 0])],
    hints=[
        Text("Say it aloud: the round goes on while I still have tiles, ..."),
        Text("One reason is enough to stop, so to go on all three things must be fine. One needs `not`."),
    ],
    twin=Twin(
        Text(
            "You stop when you have no lives, or are tired. To go on, no reason to stop may hold: turn "
            "each round, and join them with `and`."
        ),
        Text("""
            def go_on(lives, tired):
                return lives > 0 and not tired

            go_on(2, False)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "stop-condition",
            "mine == 0 or yours == 0 or blocked",
            Text("That says when to stop. A `while` needs the opposite: when to go on."),
        ),
        Mistake(
            "or-for-and",
            [
                "mine > 0 or yours > 0 or not blocked",
                "(mine > 0 or yours > 0) and not blocked",
                "mine > 0 or yours > 0 and not blocked",
            ],
            Text(
                'With `or`, the round goes on after someone has gone out. "Stop if this or that" turns into '
                '"go on while not this and not that".'
            ),
            about=["or"],
        ),
        Mistake(
            "missing-not",
            "mine > 0 and yours > 0 and blocked",
            Text("Your round goes on only when it is blocked! A `not` is missing."),
            about=["not"],
        ),
    ],
)

MY_DRAWS = Exercise(
    id="my_draws",
    title=Text("Your stock"),
    statement=Text(
        "Your tiles are the stock, with its top on the left. The end is 6, and you draw until a tile fits. "
        'List the tiles that you draw, in order, like `["1-5", "0-0"]`.'
    ),
    tiles=_stock_with_a_late_six,
    stub=Text("my_draws = ..."),
    solution="""
        stock = my_tiles("my_draws")
        my_draws = stock[: [6 in tile for tile in stock].index(True) + 1]
    """,
    hints=[
        Text("Take the tiles one at a time from the left. After each, ask: does it have a 6?"),
        Text("You only find out that a tile fits after you have drawn it."),
    ],
    twin=Twin(
        Text(
            "Say the end is 3, and the stock is 1-5, 0-0, 3-4, 2-3. The first two do not fit. The 3-4 "
            "does: it is drawn too, and there you stop."
        ),
        Text('drawn = ["1-5", "0-0", "3-4"]'),
    ),
    mistakes=[
        Mistake(
            "one-short",
            'stock = my_tiles("my_draws")\nmy_draws = stock[: [6 in tile for tile in stock].index(True)]',
            Text("One is missing: the tile that fits is drawn too."),
        ),
        Mistake(
            "never-stopped",
            'my_tiles("my_draws")',
            Text("You drew the whole stock. Stop at the first tile with a 6."),
        ),
        Mistake(
            "no-quotes",
            'stock = my_tiles("my_draws")\nmy_draws = [a - b for a, b in stock[: '
            "[6 in tile for tile in stock].index(True) + 1]]",
            Text("The right tiles! But without quotes, Python takes the dash for a minus sign."),
            about=["-"],
        ),
    ],
)

PLAY_ROUND = Exercise(
    id="play_round",
    title=Text("The game loop"),
    statement=Text(
        "Use `while` to have robots play the round to its end, and return how many turns that took. "
        "`game.over` is `True` once it has ended, and `game.take_turn(bots.random)` plays one turn."
    ),
    stub=Text("def play_round(game):\n    ..."),
    solution=Text(
        """
        def play_round(game):
            turns = 0
            while not game.over:
                game.take_turn(bots.random)
                turns = turns + 1
            return turns
        """
    ),
    requires=["while"],
    may_change=True,
    cases=_games,
    hints=[
        Text("You need a counter that starts at 0, and a loop that goes on while the game is not over."),
        Text("Two lines go inside the loop: one plays a turn, and the other adds 1 to the counter."),
    ],
    mistakes=[
        Mistake(
            "one-turn",
            [Edit("return turns", "    return turns"), Edit("while not game.over:", "if not game.over:")],
            Text(
                "You count one turn at most. Repeat with `while`, add 1 on every lap, "
                "and return after the loop."
            ),
            about=["a loop", "while"],
        ),
        Mistake(
            "missing-not",
            "while game.over:\n    game.take_turn(bots.random)\nreturn 0",
            Text("Your loop runs only when the game is over. It should run while the game is `not` over."),
            about=["a loop", "not"],
        ),
        Mistake(
            "never-counted",
            [Edit("\n        turns = turns + 1", ""), Edit("turns = turns + 1", "turns + 1")],
            Text("The counter never leaves 0. Add 1 to it inside the loop."),
            about=["a loop", "change in a loop"],
        ),
        Mistake(
            "counted-outside",
            "while not game.over:\n    game.take_turn(bots.random)\nreturn 1",
            Text("The counter goes up only once. Indent that line, so that it is inside the loop."),
            about=["a loop", "change in a loop"],
        ),
        Mistake(
            "own-game",
            """
            game, turns = Game(players=2, seed=3), 0
            while not game.over:
                game.take_turn(bots.random)
                turns += 1
            return turns
            """,
            Text("You deal a new game inside the function. Play the one that it is given."),
        ),
    ],
)

DRAW_UNTIL_FITS = Exercise(
    id="draw_until_fits",
    title=Text("Draw until it fits"),
    statement=Text(
        "Use `while` to draw from the top of the stock until a tile has the end's number, or the stock runs "
        "out. Return the list of the tiles drawn, with the one that fits: from `1-2`, `3-4`, "
        "`5-6` with the end 3, those are `1-2` and `3-4`."
    ),
    stub=Text("def draw_until_fits(stock, end):\n    ..."),
    solution=Text(
        """
        def draw_until_fits(stock, end):
            drawn = []
            found = False
            while len(stock) > 0 and not found:
                tile = stock.pop(0)
                drawn.append(tile)
                found = end in tile
            return drawn
        """
    ),
    requires=["while"],
    may_change=True,
    cases=_stocks_and_ends,
    scene=lambda stock, end: Scene(tiles=stock, end=end),
    hints=[
        Text(
            "Before the loop, make an empty list and a name for whether you have found a tile: "
            "`False` so far."
        ),
        Text(
            "There are two reasons to stop. Go on while the stock has tiles `and` you have `not` found one."
        ),
        Text(
            "On each lap: take a tile with `pop(0)` and `append` it to your list. "
            "If it fits, store `True` under that name."
        ),
    ],
    mistakes=[
        Mistake(
            "empty-stock",
            Edit("while len(stock) > 0 and not found:", "while not found:"),
            Text(
                "When no tile fits, you try to draw from an empty stock. The `while` must check for that too."
            ),
            about=["while"],
        ),
        Mistake(
            "one-short",
            """
            drawn = []
            while stock and end not in stock[0]:
                drawn.append(stock.pop(0))
            return drawn
            """,
            Text(
                "The tile that fits is missing from your list. Keep the tile first, and test it afterwards."
            ),
        ),
        Mistake(
            "never-stopped",
            "[stock.pop(0) for _ in range(len(stock))]",
            Text("You draw the whole stock. The loop must also stop when a tile fits."),
        ),
        Mistake(
            "one-draw",
            [
                Edit("return drawn", "    return drawn"),
                Edit("while len(stock) > 0 and not found:", "if len(stock) > 0:"),
            ],
            Text("You draw only one tile. Repeat with `while`, and return the list after the loop."),
            about=["a loop", "while"],
        ),
        Mistake(
            "or-for-and",
            [
                Edit(" and ", " or "),
                """
                drawn = []
                found = False
                while len(stock) > 0 or not found:
                    tile = stock.pop(0)
                    drawn.append(tile)
                    found = found or end in tile
                return drawn
                """,
            ],
            Text(
                "With `or`, the loop stops only when both reasons happen together. One must be enough: "
                "go on with `and`."
            ),
            about=["a loop", "and", "or"],
        ),
    ],
)

ROUNDS_PLAYED = Exercise(
    id="rounds_played",
    title=Text("Bust at 50"),
    statement=Text(
        "`scores` has a pair for each round, with my points and yours: `[[30, 0], [0, 12]]`. The match "
        "stops as soon as either total is 50 or more, or when the list runs out. Use `while`, "
        "and return how many rounds were played. A pair opens like a tile: `a, b = scores.pop(0)`."
    ),
    stub=Text("def rounds_played(scores):\n    ..."),
    solution=Text(
        """
        def rounds_played(scores):
            rounds = 0
            my_total = 0
            your_total = 0
            while len(scores) > 0 and my_total < 50 and your_total < 50:
                mine, yours = scores.pop(0)
                my_total = my_total + mine
                your_total = your_total + yours
                rounds = rounds + 1
            return rounds
        """
    ),
    requires=["while"],
    may_change=True,
    cases=[
        [list(points) for points in zip(*columns, strict=True)]
        for one, other in [
            ([30, 25, 0], [0, 0, 9]),
            ([10, 0], [0, 12]),
            ([50, 0], [0, 8]),
            ([49, 0], [0, 8]),
            ([49, 1, 0], [0, 0, 7]),
            ([30, 0, 5, 20, 0], [0, 30, 0, 0, 40]),
            ([], []),
            ([0, 4] * 10, [3, 0] * 10),
        ]
        for columns in [(one, other), (other, one)]
    ],
    hints=[
        Text("Keep three numbers: my total, your total and the rounds so far. Each lap takes one pair."),
        Text("Three reasons to stop make three tests, joined by `and`, for going on."),
    ],
    mistakes=[
        Mistake(
            "or-for-and",
            _rounds_while("n < count and (mine < 50 or yours < 50)"),
            Text("You wait for both of us to bust. The match goes on only while both are under 50: `and`."),
            about=["and"],
        ),
        Mistake(
            "exactly-fifty",
            _rounds_while("n < count and mine <= 50 and yours <= 50"),
            Text("Exactly 50 is a bust too."),
        ),
        Mistake(
            "list-runs-out",
            _rounds_while("mine < 50 and yours < 50"),
            Text("When nobody busts, the list runs out. The `while` must check for that too."),
            about=["while"],
        ),
    ],
)

EXERCISES = [KEEP_PLAYING, MY_DRAWS, PLAY_ROUND, DRAW_UNTIL_FITS, ROUNDS_PLAYED]
