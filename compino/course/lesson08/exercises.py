"""The exercises of lesson 8."""

from itertools import combinations, product
from random import Random

from compino.course.shorthand import PLAIN, hand_of, hands_of
from compino.engine.tiles import Tile
from compino.exercises.cases import hands
from compino.exercises.exercise import Edit, Exercise, Mistake, Twin
from compino.language import Text


def _tiles_and_hands() -> list[tuple[Tile, list[Tile]]]:
    edges = [("1-2", hand) for hand in ["", "3-4", "1-4", "4-1", "2-4", "4-2", "3-4 2-5", "2-5 3-4", "1-2"]]
    seeded = [(PLAIN[place * 5 % 28], hand) for place, hand in enumerate(hands(PLAIN, sizes=range(5)))]
    return [(Tile(tile), hand_of(hand)) for tile, hand in [*edges, ("0-0", "3-4 5-6 1-0")]] + seeded


def _six_tiles(rng: Random) -> list[Tile]:
    return rng.sample(PLAIN, 6)


def _pair_cases() -> list[list[Tile]]:
    chosen = hands_of("1-2 2-3", "1-2 3-4", "1-2", "", "3-3", "1-2 1-2", "3-3 3-3", "0-1 0-2", "1-2 3-4 4-5")
    # Four numbers are enough for every way in which two tiles can match or not.
    lying = [Tile(a, b) for a, b in product(range(4), repeat=2)]
    pairs = [[first, second] for first in lying for second in lying]
    return [*chosen, *pairs, *_one_pair_hands(), *hands(PLAIN, sizes=range(3, 9))]


def _one_pair_hands() -> list[list[Tile]]:
    """Hands of up to seven tiles with no pair at all, and with a single pair in each two places."""
    found = hands_of("1-2 3-4 5-6", "1-2 3-4 5-6 0-0")
    for size in range(3, 8):
        found.append([Tile(n, n) for n in range(size)])
        for first, second in combinations(range(size), 2):
            found.append([Tile(first, n) if n == second else Tile(n, n) for n in range(size)])
    return found


def _pair(*tests: str, over: str = "combinations(hand, 2)") -> list[str]:
    start = "from itertools import combinations, permutations, product\ndef repeat_pair(hand):\n"
    return [f"{start}    return any({test} for (a, b), (c, d) in {over})" for test in tests]


FIT = "a in (c, d) or b in (c, d)"


def _gives_up(outer: str, inner: str, ending: str) -> str:
    return f"""
        for i in range(len(hand)):
            for j in range({outer}, len(hand)):
                if i != j and set(hand[i]) & set(hand[j]):
                    return True
            {inner}
        {ending}"""


MY_POSITIONS = Exercise(
    id="my_positions",
    title=Text("Tiles by position"),
    statement=Text(
        "Your tiles are a list. Which are at positions 4, 0 and 2? Write them in that order, "
        'like `["1-5", "0-0", "6-3"]`.'
    ),
    tiles=_six_tiles,
    stub=Text("my_positions = ..."),
    solution='my_positions = [my_tiles("my_positions")[i] for i in (4, 0, 2)]',
    hints=[
        Text("Put a finger on the tile on the left and count aloud, starting from zero."),
        Text("Position 4 is the fifth tile: there are 4 tiles before it."),
    ],
    twin=Twin(
        Text(
            "Python counts from 0. In this row the 6-6 is at position 0, the 1-3 at 1 and the 2-5 at 2."
            " Take positions 2 and 0."
        ),
        Text("""
            row = ["6-6", "1-3", "2-5"]
            [row[2], row[0]]  # ["2-5", "6-6"]
            """),
    ),
    mistakes=[
        Mistake(
            "counted-from-one",
            [
                '[my_tiles("my_positions")[i] for i in (3, 0, 1)]',
                '[my_tiles("my_positions")[i] for i in (3, 5, 1)]',
            ],
            Text("You counted 1, 2, 3. Python counts 0, 1, 2: position 2 is the third tile."),
        ),
        Mistake(
            "left-to-right",
            '[my_tiles("my_positions")[i] for i in (0, 2, 4)]',
            Text("The right tiles, in another order. Position 4 comes first."),
        ),
        Mistake(
            "no-quotes",
            '[a - b for a, b in [my_tiles("my_positions")[i] for i in (4, 0, 2)]]',
            Text("The right tiles! But without quotes, Python takes the dash for a minus sign."),
            about=["-"],
        ),
        Mistake(
            "positions-not-tiles",
            "[4, 0, 2]",
            Text("Those are the positions. Write the tile that lies at each one, in quotes."),
        ),
    ],
)

REPEAT_TILES = Exercise(
    id="repeat_tiles",
    title=Text("The repeat move"),
    statement=Text(
        "The hand is already in playing order. Return a list of the tiles to lay: the first two if `times` "
        "is 2, the first three if it is 3. Add one on each lap of a `for` with `range`."
    ),
    stub=Text("def repeat_tiles(hand, times):\n    ..."),
    solution=Text(
        """
        def repeat_tiles(hand, times):
            move = []
            for i in range(times):
                move.append(hand[i])
            return move
        """
    ),
    requires=["for", "range"],
    cases=[
        (hand_of(hand), times)
        for hand in ["3-2 2-1 1-4", "0-0 0-6 6-6 6-5", "4-3 3-4 4-3 3-1 1-0"]
        for times in (2, 3, 1, 4)
        if times <= len(hand.split())
    ],
    hints=[
        Text("Start with an empty list. The loop must run `times` times."),
        Text("On lap `i`, `append` the tile at position `i` of the hand. Return the list after the loop."),
    ],
    mistakes=[
        Mistake(
            "always-two",
            "[hand[i] for i in range(2)]",
            Text("You always lay 2 tiles. Give `range` the parameter, so that the rule can change."),
            about=["range"],
        ),
        Mistake(
            "numbers-not-tiles",
            "[i for i in range(times)]",
            Text("Those are positions. `i` is only a number: the tile is `hand[i]`."),
            about=["i"],
        ),
        Mistake(
            "same-tile",
            "[hand[0] for i in range(times)]",
            Text("You lay the same tile on every lap. The position must move along with `i`."),
            about=["a loop", "i"],
        ),
        Mistake(
            "return-in-loop",
            Edit("return move", "    return move"),
            Text("Your loop stops on its first lap. Line the `return` up with the `for`."),
            about=["a loop", "for", "return in a loop"],
        ),
        Mistake(
            "whole-hand",
            "[hand[i] for i in range(len(hand))]",
            Text("That is the whole hand. The number of laps comes from `times`."),
            about=["times"],
        ),
    ],
)

TILES_MATCH = Exercise(
    id="tiles_match",
    title=Text("Do they fit each other?"),
    statement=Text("Return `True` if two plain tiles have a number in common, otherwise `False`."),
    stub=Text("def tiles_match(first, second):\n    ..."),
    solution=Text(
        """
        def tiles_match(first, second):
            a, b = first
            return a in second or b in second
        """
    ),
    cases=[(Tile(a, b), Tile(c, d)) for a, b, c, d in product([1, 2, 0, 6], repeat=4)],
    hints=[
        Text("Open the first tile into its two numbers, as in lesson 7."),
        Text(
            "Use `in` to ask whether each number is on the second tile. Do you need both, or is one enough?"
        ),
    ],
    twin=Twin(
        Text(
            "Does `second` have both numbers of `first`? Open one tile, then ask with `in` about each "
            "of its numbers."
        ),
        Text("""
            def has_both(first, second):
                a, b = first
                return a in second and b in second

            has_both(Tile("1-4"), Tile("4-2"))  # False
            """),
    ),
    mistakes=[
        Mistake(
            "and-for-or",
            "first.a in second and first.b in second",
            Text("You ask for both numbers. One in common is enough: that is `or`."),
            about=["and", "or"],
        ),
        Mistake(
            "bare-value",
            "first.a or first.b in second",
            Text("Each side of `or` must be a whole question, with an `in` of its own."),
            about=["in", "or"],
        ),
        Mistake(
            "one-way-round",
            [
                "first.a == second.a or first.b == second.b",
                "first.b == second.a",
                "first.b in second",
                "first.a in second",
            ],
            Text("Tiles can be turned round. Either number of one may meet either number of the other."),
        ),
        Mistake(
            "same-tile",
            "first == second",
            Text("`==` asks whether they are the same tile. They only need one number in common."),
            about=["=="],
        ),
        Mistake(
            "compared-with-itself",
            [
                Edit("a, b = first", "a, b = first\n    a, b = second"),
                Edit(
                    "return a in second or b in second",
                    "a, b = second\n    return a == a or b == b",
                ),
                Edit("return a in second or b in second", "return a in first or b in first"),
            ],
            Text(
                "Everything fits, so a tile is being compared with itself. "
                "Did you call both tiles' numbers `a, b`?"
            ),
        ),
        Mistake(
            "whole-tile",
            "first in second",
            Text("Nothing ever fits. `in` looks for one number, not a whole tile: open the tile first."),
            about=["in"],
        ),
    ],
)

FITS_ANY = Exercise(
    id="fits_any",
    title=Text("A partner for this tile"),
    statement=Text(
        "You have just drawn `new`. Return `True` if it has a number in common with any tile in the hand, "
        "otherwise `False`. One loop is enough."
    ),
    stub=Text("def fits_any(new, hand):\n    ..."),
    solution=Text(
        """
        def fits_any(new, hand):
            a, b = new
            for tile in hand:
                if a in tile or b in tile:
                    return True
            return False
        """
    ),
    cases=_tiles_and_hands,
    hints=[
        Text("Open `new` into its two numbers. Then search: is either of them `in` a tile of the hand?"),
        Text("One match is enough to say `True`. You can say `False` only after the loop."),
    ],
    mistakes=[
        Mistake(
            "gave-up-early",
            [
                Edit("return False", "    return False"),
                Edit(
                    "if a in tile or b in tile:\n            return True",
                    "return a in tile or b in tile",
                ),
            ],
            Text(
                "You decide on the first tile. If it does not fit, keep looking: "
                "`False` comes after the loop."
            ),
            about=["False", "a loop"],
        ),
        Mistake(
            "never-false",
            Edit("return True\n    return False", "return True"),
            Text("When nothing fits, your function ends without an answer. Return `False` after the loop."),
            about=["False", "a loop"],
        ),
        Mistake(
            "one-number",
            ["any(new.a in tile for tile in hand)", "any(new.b in tile for tile in hand)"],
            Text("You try only one number of the new tile. It has two."),
        ),
        Mistake(
            "whole-tile",
            [
                "new in hand",
                """
                for tile in hand:
                    if new in tile:
                        return True
                return False
                """,
                """
                for tile in hand:
                    if new == tile:
                        return True
                return False
                """,
            ],
            Text("You look for the whole tile. Open it into its two numbers, and look for each of those."),
        ),
    ],
)

REPEAT_PAIR = Exercise(
    id="repeat_pair",
    title=Text("A pair for the repeat tile"),
    statement=Text(
        "`hand` is a list of plain tiles. Return `True` if two of them fit each other, by sharing a number, "
        "and `False` if not. A tile cannot pair with itself, but two copies of a tile can."
    ),
    stub=Text("def repeat_pair(hand):\n    ..."),
    solution=Text(
        """
        def repeat_pair(hand):
            for i in range(len(hand)):
                a, b = hand[i]
                for j in range(len(hand)):
                    if i != j and (a in hand[j] or b in hand[j]):
                        return True
            return False"""
    ),
    cases=_pair_cases,
    may_change=True,
    hints=[
        Text(
            "Hold one tile and try it against each of the others. Then hold the next. That is a loop inside "
            "a loop."
        ),
        Text(
            "Loop over positions, `i` and `j`, with `range`. When they are equal you are holding the same "
            "tile twice."
        ),
        Text("One pair is enough to say `True`. You can only say `False` after both loops have ended."),
    ],
    twin=Twin(
        Text(
            "Are two numbers in a list equal? Two fingers go along it, and must not point at the same "
            "place. Only after every pair can you say no."
        ),
        Text("""
            def has_twins(row):
                for i in range(len(row)):
                    for j in range(len(row)):
                        if i != j and row[i] == row[j]:
                            return True
                return False

            has_twins([3, 5, 3])  # True
            """),
    ),
    mistakes=[
        Mistake(
            "paired-with-itself",
            _pair(FIT, "b == c", over="product(hand, hand)"),
            Text(
                "A tile is being paired with itself, and of course it fits. Skip the round in which both "
                "loops are at the same position."
            ),
        ),
        Mistake(
            "copies-skipped",
            _pair(f"{{a, b}} != {{c, d}} and ({FIT})", f"(a, b) != (c, d) and ({FIT})"),
            Text(
                "Two copies of a tile do make a pair, but comparing the tiles takes them for one. "
                "Compare their positions instead."
            ),
        ),
        Mistake(
            "return-in-loop",
            [
                _gives_up(start, inner, ending)
                for start, inner in [
                    ("0", "return False"),
                    ("i + 1", "    return False"),
                    ("0", "    return False"),
                ]
                for ending in ("return False", "return None")
            ],
            Text(
                "`return False` is inside a loop, so the search gives up before trying every pair. "
                "Say `False` only after both loops have ended."
            ),
            about=["False"],
        ),
        Mistake(
            "if-for-loop",
            ["len(hand) >= 2 and bool(set(hand[0]) & set(hand[1]))", "bool(set(hand[0]) & set(hand[1]))"],
            Text(
                "Only the first two tiles are compared. An `if` asks once; to try every pair you need loops."
            ),
            about=["if"],
        ),
        Mistake(
            "neighbours-only",
            _pair(FIT, over="zip(hand, hand[1:])"),
            Text(
                "Only tiles that sit side by side are compared. The pair may be far apart: use a loop inside "
                "a loop."
            ),
        ),
        Mistake(
            "one-way-round",
            _pair("b == c", "a == c or b == d", "b == c or a == d", "a == c", "a in (c, d)", "b in (c, d)")
            + _pair("b == c", "a in (c, d)", "b in (c, d)", over="permutations(hand, 2)"),
            Text(
                "Some faces are never compared. Tiles can be turned round: either face of one may match "
                "either face of the other."
            ),
        ),
        Mistake(
            "equal-tiles",
            _pair("{a, b} == {c, d}"),
            Text("The two tiles need not be the same. One number in common is enough."),
        ),
        Mistake(
            "double-alone",
            "len({n for tile in hand for n in tile}) < 2 * len(hand)",
            Text(
                "A double shows its number twice, but it is still one tile. The match must be between two "
                "tiles."
            ),
        ),
    ],
)

COUNT_PAIRS = Exercise(
    id="count_pairs",
    title=Text("How many pairs?"),
    statement=Text(
        "Return how many pairs of tiles in a hand of plain tiles fit each other. "
        "A with B and B with A are the same pair: count it once."
    ),
    stub=Text("def count_pairs(hand):\n    ..."),
    solution=Text(
        """
        def count_pairs(hand):
            pairs = 0
            for i in range(len(hand)):
                a, b = hand[i]
                for j in range(i):
                    if a in hand[j] or b in hand[j]:
                        pairs = pairs + 1
            return pairs
        """
    ),
    cases=lambda: [
        *hands_of("", "1-2", "1-2 2-3", "1-2 3-4", "1-2 1-2", "0-1 3-4 0-0", "1-2 1-3 1-4"),
        *hands(PLAIN, count=30),
    ],
    hints=[
        Text("Use the two loops of `repeat_pair`, with a counter in place of the early `return`."),
        Text("Of the laps `i = 0, j = 2` and `i = 2, j = 0`, count only one. Which test tells them apart?"),
    ],
    mistakes=[
        Mistake(
            "counted-twice",
            "2 * sum(bool({*t} & {*u}) for i, t in enumerate(hand) for u in hand[:i])",
            Text("You count each pair twice, once in each order. Count it only when `i < j`."),
        ),
        Mistake(
            "paired-with-itself",
            [
                "sum(bool({*t} & {*u}) for t in hand for u in hand)",
                "sum(bool({*t} & {*u}) for i, t in enumerate(hand) for u in hand[i:])",
            ],
            Text("A tile is being paired with itself. A pair takes two different positions."),
        ),
    ],
)

EXERCISES = [MY_POSITIONS, REPEAT_TILES, TILES_MATCH, FITS_ANY, REPEAT_PAIR, COUNT_PAIRS]
