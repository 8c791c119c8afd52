"""The exercises of lesson 12."""

from collections.abc import Callable
from itertools import pairwise, product
from random import Random

from compino.engine.rules import fits
from compino.engine.tiles import Tile
from compino.errors import CompinoError
from compino.exercises.exercise import Exercise, Mistake, Scene, Twin
from compino.language import Text

_CENTER = 12
_FEWEST, _MOST = 4, 30  # how many of the 49 ways to lie an invented face may accept
_SEATS = [
    (me, owner, marked) for marked in [[], [1], [0], [2], [2, 1]] for me, owner in product(range(3), repeat=2)
]


def _wagons(rng: Random) -> list[Tile]:
    """Five tiles that make exactly one leg from the centre, shuffled, some of them turned."""
    numbers = [_CENTER, *rng.sample(range(_CENTER), 5)]
    leg = [Tile(a, b) for a, b in pairwise(numbers)]
    return [leg[2].turned, *rng.sample([leg[0].turned, leg[1], leg[3], leg[4].turned], 4)]


def _is_a_leg(answer: object, tiles: list[Tile]) -> bool | Text:
    try:
        leg = [Tile(tile) for tile in answer] if isinstance(answer, list | tuple) else []
    except CompinoError:
        leg = []
    if len(leg) != len(tiles) or set(leg) != set(tiles):
        return Text("Answer with a list of all your five tiles, each in quotes.")
    return all(fits(before.b, tile) for before, tile in pairwise([Tile(_CENTER, _CENTER), *leg])) or Text(
        "The train comes apart. Each tile must start with the number that the one before it ends with."
    )


def _how_many_fit(test: Callable[[int, int], object]) -> int | None:
    verdicts = [test(a, b) for a, b in product(range(7), repeat=2)]
    return verdicts.count(True) if all(isinstance(verdict, bool) for verdict in verdicts) else None


def _is_a_playable_face(count: int | None) -> bool | Text:
    if count is None:
        return Text(
            "For every tile the answer must be `True` or `False`. "
            "Does each side of an `or` have a comparison? Does each `if` have an `else`?"
        )
    if count < _FEWEST:
        return Text(
            "Almost nothing fits your face, so it would block the game. Loosen it, with `or` perhaps."
        )
    return count <= _MOST or Text(
        "Most tiles fit your face, so it is no challenge. Tighten it, with `and` perhaps."
    )


LEG_OPEN = Exercise(
    id="leg_open",
    title=Text("Is this leg open to me?"),
    statement=Text(
        "Players are numbers: 0, 1, 2... `marked` is the list of those whose leg has a marker. "
        "A leg is open to me if I own it, or if it is marked. Return whether `owner`'s leg is open to `me`."
    ),
    stub=Text("def leg_open(me, owner, marked):\n    ..."),
    solution=Text("def leg_open(me, owner, marked):\n    return owner == me or owner in marked"),
    cases=_SEATS,
    hints=[
        Text("There are two questions: am I the owner? Is the owner in the list?"),
        Text("`in` works on lists too: `2 in [0, 2]` is `True`. One yes is enough."),
    ],
    twin=Twin(
        Text(
            "A face is wild if it is blank, or if it is in a list of lucky numbers. `in` looks through "
            "a list."
        ),
        Text("""
            def is_wild(a, numbers):
                return a == 0 or a in numbers

            is_wild(2, [1, 2])  # True
            """),
    ),
    mistakes=[
        Mistake(
            "and-for-or",
            "owner == me and owner in marked",
            Text(
                "With `and`, I could play only on my own leg, and only when marked. Either reason is enough."
            ),
            about=["and"],
        ),
        Mistake(
            "wrong-marker",
            "owner == me or me in marked",
            Text("You look for my marker. The one that opens a leg is its owner's."),
        ),
        Mistake(
            "list-compared",
            "owner == me or owner == marked",
            Text("Marked legs never open. A number is never `==` to a list: ask whether it is `in` it."),
            about=["==", "in"],
        ),
        Mistake(
            "bare-list",
            "owner == me or marked",
            Text(
                "After `or` there must be a whole question. "
                "The list alone does not say whose marker you mean."
            ),
            about=["bare list", "or"],
        ),
    ],
)

MY_TRAIN = Exercise(
    id="my_train",
    title=Text("Build your train"),
    statement=Text(
        "The centre is `12-12`. Put all your five tiles in one leg, from the centre outwards, turning them "
        'so that equal numbers touch, like `["12-3", "3-8", "8-0"]`.'
    ),
    tiles=_wagons,
    stub=Text("my_train = ..."),
    solution="""
        my_train = []
        waiting = my_tiles("my_train")
        end = 12
        while waiting:
            tile = next(tile for tile in waiting if end in tile)
            waiting.remove(tile)
            my_train.append(tile if tile.a == end else tile.turned)
            end = my_train[-1].b
    """,
    accept=_is_a_leg,
    hints=[
        Text("Only one tile has a 12. Write it first, with the 12 in front."),
        Text("Its other number is the new end. Search for the tile with that number, and repeat."),
    ],
    twin=Twin(
        Text(
            "Say the centre is 9-9, and the tiles are 4-1, 7-9 and 4-7. Start with the one that has a "
            "9, turned so that the 9 comes first. Its other number says which is next."
        ),
        Text('train = ["9-7", "7-4", "4-1"]'),
    ),
    mistakes=[
        Mistake(
            "as-dealt",
            'my_tiles("my_train")',
            Text("That is the order they were dealt in. The leg starts with the tile that has the 12."),
        )
    ],
)

MAY_PLAY = Exercise(
    id="may_play",
    title=Text("May I play on this leg?"),
    statement=Text(
        "Return whether I may play `tile` on the leg of `owner`, which ends in `end`. "
        "The tile must have that number, and the leg must be mine or be in `marked`."
    ),
    stub=Text("def may_play(tile, end, me, owner, marked):\n    ..."),
    solution=Text(
        """
        def may_play(tile, end, me, owner, marked):
            return end in tile and (owner == me or owner in marked)
        """
    ),
    cases=[
        (Tile(tile), end, *seats)
        for seats in _SEATS
        for tile, end in [("9-4", 9), ("4-9", 9), ("3-4", 9), ("11-0", 0)]
    ],
    scene=lambda tile, end, *_: Scene(tiles=[tile], end=end),
    hints=[
        Text("Split it in two: does the tile fit? Is the leg open? You need both."),
        Text("Call your `leg_open` for the second question, or write it out again, in brackets."),
    ],
    twin=Twin(
        Text(
            "The tile must be a double, and must also have one of two numbers. One question always "
            "holds, and the brackets keep the other two together."
        ),
        Text("""
            def may_open(tile, x, y):
                return tile.is_double and (x in tile or y in tile)

            may_open(Tile("3-3"), 3, 5)  # True
            """),
    ),
    mistakes=[
        Mistake(
            "missing-brackets",
            [
                "end in tile and owner == me or owner in marked",
                "owner == me or owner in marked and end in tile",
            ],
            Text(
                "A tile that does not fit gets through. Python does `and` before `or`: "
                "put the `or` in brackets."
            ),
            about=["and", "no brackets", "or"],
        ),
        Mistake(
            "or-for-and",
            "end in tile or owner == me or owner in marked",
            Text("Fitting is not enough, and neither is an open leg. You need both: `and`."),
            about=["and"],
        ),
        Mistake(
            "any-leg",
            "end in tile",
            Text("That was enough in Compinó. Here the leg must be open to you too."),
        ),
        Mistake(
            "bare-list",
            "end in tile and (owner == me or marked)",
            Text("Here `marked` is a list, not `True` or `False`. Ask whether the owner is `in` it."),
            about=["bare list", "in", "marked"],
        ),
    ],
)

LEGS_FOR = Exercise(
    id="legs_for",
    title=Text("Where can this tile go?"),
    statement=Text(
        "`ends[0]` is the end of player 0's leg, `ends[1]` of player 1's, and so on. Return the list of the "
        "players on whose legs I may play `tile`, in order, like `[0, 2]`. You may call your `may_play`."
    ),
    stub=Text("def legs_for(tile, ends, me, marked):\n    ..."),
    solution=Text(
        """
        def legs_for(tile, ends, me, marked):
            legs = []
            for owner in range(len(ends)):
                if ends[owner] in tile and (owner == me or owner in marked):
                    legs.append(owner)
            return legs
        """
    ),
    cases=[
        (Tile(9, 4), ends, me, marked)
        for ends in [[9, 4], [9, 9], [7, 4], [7, 8], [4, 7, 9], [9, 9, 4, 9]]
        for me, marked in [(0, []), (0, [1]), (1, []), (1, [0, 1]), (0, [len(ends) - 1])]
    ],
    hints=[
        Text(
            "It is a sieve, as in lesson 7. Loop over the positions of `ends`, "
            "since each is a player's number."
        ),
        Text("Use `range` and `len`. On each lap, ask whether I may play there, and keep the position."),
    ],
    mistakes=[
        Mistake(
            "ends-not-owners",
            "[end for i, end in enumerate(ends) if end in tile and i in [me, *marked]]",
            Text("You found the right legs, but kept their ends. Keep each one's position: its owner."),
        ),
        Mistake(
            "any-leg",
            "[i for i, end in enumerate(ends) if end in tile]",
            Text("The tile fits all of those, but some are closed to me."),
        ),
        Mistake(
            "end-as-owner",
            """
            legs = []
            for owner in ends:
                if owner in tile and (owner == me or owner in marked):
                    legs.append(owner)
            return legs
            """,
            Text(
                "You never find a leg. Do you take each end for its owner? The owner is the end's position: "
                "loop with `range` and `len`."
            ),
            about=["len", "range"],
        ),
    ],
)

MY_FACE = Exercise(
    id="my_face",
    title=Text("Invent a face"),
    statement=Text(
        "Invent a special face. `a` is the number that touches it and `b` is the tile's other number: "
        "return `True` for the tiles that fit. "
        "Any rule passes if it accepts from 4 to 30 of the 49 ways a tile can lie."
    ),
    stub="def my_face(a, b):\n    ...",
    solution="def my_face(a, b):\n    return a + 1 == b or b + 1 == a",
    cases=[()],
    probe=_how_many_fit,
    accept=_is_a_playable_face,
    hints=[
        Text("Say it in words first: only heavy tiles; only neighbours, like 3-4; only odd numbers..."),
        Text("Compare `a`, `b` or `a + b` with something, and join comparisons with `and` or `or`."),
    ],
    twin=Twin(
        Text(
            "First say a rule in words: “the two faces add up to 6”. Then write it with `a` and `b`. "
            "This one accepts 7 of the 49. Invent a different one!"
        ),
        """
        def six_face(a, b):
            return a + b == 6

        six_face(2, 4)  # True
        """,
    ),
    mistakes=[
        Mistake(
            "impossible",
            "a == 1 and a == 6",
            Text("No tile at all fits. Does an `and` ask for two things that cannot both be true?"),
            about=["and"],
        ),
        Mistake(
            "always-true",
            "a != 1 or a != 6",
            Text("Every tile fits. Does an `or` join two things of which one is always true?"),
            about=["or"],
        ),
    ],
)

MAY_FOLLOW = Exercise(
    id="may_follow",
    title=Text("The complete rules"),
    statement=Text(
        "Under the complete rules, after a double you must play again. That second tile must have the end's "
        "number, and may not be a double, unless it is the last in your hand. Return whether `tile`, "
        "which is in `hand`, may be that second tile."
    ),
    stub=Text("def may_follow(tile, end, hand):\n    ..."),
    solution=Text(
        """
        def may_follow(tile, end, hand):
            return end in tile and (not tile.is_double or len(hand) == 1)
        """
    ),
    cases=[
        (Tile(tile), end, [Tile(text) for text in [tile, *others]])
        for others in [["1-2"], [], ["1-2", "8-8"]]
        for tile, end in [("9-4", 9), ("4-9", 9), ("9-9", 9), ("3-4", 9), ("3-3", 9), ("0-0", 0)]
    ],
    scene=lambda tile, end, hand: Scene(tiles=hand, end=end),
    hints=[
        Text('Fitting is always needed. The rest has two ways of being fine: "unless" hides an `or`.'),
        Text("It is fine if the tile is `not` a double, and it is fine if the hand's length is 1."),
    ],
    twin=Twin(
        Text(
            "A tile must have the end's number, and may not have a blank, unless the stock is empty. "
            "“Not this, unless that” is `not this or that`, in brackets."
        ),
        Text("""
            def may_go(tile, end, stock):
                return end in tile and (not 0 in tile or len(stock) == 0)

            may_go(Tile("0-4"), 4, [])  # True
            """),
    ),
    mistakes=[
        Mistake(
            "missing-brackets",
            "end in tile and not tile.is_double or len(hand) == 1",
            Text("Your last tile gets through even when it does not fit. Put the `or` in brackets."),
            about=["no brackets", "or"],
        ),
        Mistake(
            "no-exception",
            "end in tile and not tile.is_double",
            Text("You forgot the exception: a double is allowed when it is your last tile."),
        ),
    ],
)

EXERCISES = [LEG_OPEN, MY_TRAIN, MAY_PLAY, LEGS_FOR, MY_FACE, MAY_FOLLOW]
