"""What the exercises on "does this tile fit?" share: their cases, and words for their usual mistakes."""

from itertools import permutations, product

from compino.exercises.exercise import Mistake
from compino.exercises.slips import IN_THE_TEXT
from compino.language import Text

# Doubles and zeros come last, since a mistake is easier to see without them.
TILES = sorted(product(range(7), repeat=2), key=lambda tile: (tile[0] == tile[1], 0 in tile))

BARE_VALUE = Text(
    "A value stands alone beside `or`. Python reads `a == 1 or 6` as `(a == 1) or 6`, and a 6 on its own "
    "counts as true. Each side of `or` needs a whole comparison."
)
OR_INSIDE = Text(
    "The `or` is inside the comparison. Python works out `(1 or 6)` first and gets just `1`, so the 6 is "
    "never tested. Make separate comparisons, and put `or` between them."
)
AND_FOR_OR = Text(
    "`and` asks for both things at once, but here one match is enough. Which word means “at least one”?"
)
ONE_BUT_NOT_BOTH = Text(
    "You refuse a tile when both faces match. In Python `or` means “one, the other, or both”."
)
ONE_FACE = Text(
    "Only one face of the tile is tested. A tile can be turned round, so both `a` and `b` get their chance."
)
NEGATION = Text(
    "Careful with `!=` and `or`: `a != 3 or b != 3` is true for every tile but 3-3. “Neither face is 3” "
    "needs `and`. It is easier to ask when the tile does fit, with `==`."
)
SIGN_FOR_WORD = IN_THE_TEXT["sign-for-word"]
BACKWARDS = Text("Every verdict is the wrong way round: `True` should mean that the tile fits.")


def tiles_on_two_value_ends(first: tuple[int, int]) -> list[tuple[int, int, int, int]]:
    """Every tile `a`, `b` at every end `x`, `y`, starting with the end `first`."""
    ends = sorted(permutations(range(7), 2), key=lambda end: end != first)
    return [(a, b, x, y) for x, y in ends for a, b in TILES]


def two_ifs(first: str, second: str) -> Mistake:
    """An answer whose second `if` undoes its first."""
    body = f"""
        if {first}:
            fits = True
        if {second}:
            fits = True
        else:
            fits = False
        return fits"""
    return Mistake("two-ifs", body, IN_THE_TEXT["two-ifs"], about=["else", "if", "or"])
