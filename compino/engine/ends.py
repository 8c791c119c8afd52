"""Every move that a hand can make on the open ends.

Simulations are quick because the moves of a tile are worked out once and remembered. Nothing is remembered
about a Condition, since a learner may rewrite its test and keep its name.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from .conditions import Condition
from .faces import Face, Repeat, Special
from .moves import Move, Moves, Place, once_each
from .tiles import Tile, Tiles

Accepts = Callable[[Face, Tile], bool]  # whether a tile, as it lies, fits an end
_SHARED: dict[Moves, Moves] = {}  # one copy of each answer: less memory is quicker


class Ends:
    """Some open ends. Halfway through a repeat move, `row` holds the tiles that lead up to them."""

    def __init__(self, accepts: Accepts, faces: Mapping[Place, Face], row: Tiles = ()) -> None:
        self.repeats: list[tuple[Ends, int]] = []  # each repeat end, and how many tiles it asks for
        self._accepts, self._faces, self._row = accepts, faces, row
        self._known: dict[str, Moves] = {}
        self._further: dict[str, Ends] = {}

    def moves(self, hand: list[Tile]) -> Moves:
        """Twin tiles give the same moves twice."""
        moves: Moves = ()
        known = self._known
        for tile in hand:
            try:
                if found := known[tile.text]:
                    moves += found
            except KeyError:
                moves += self._work_out(tile)
        if self.repeats:
            for end, count in self.repeats:
                moves += end._rows(hand, count)
        return moves

    def _work_out(self, tile: Tile) -> Moves:
        ways = [(at, way) for at in self._faces for way in (tile, tile.turned)]
        fitting = [(at, way) for at, way in ways if self._accepts(self._faces[at], way)]
        moves = once_each(Move(*self._row, way, at=at) for at, way in fitting)
        if not tile.condition:
            self._known[tile.text] = moves if self._row else _SHARED.setdefault(moves, moves)
        return moves

    def _rows(self, hand: list[Tile], count: int) -> Moves:
        """Every row of `count` tiles from a hand, each fitting the one before."""
        if count == 1:
            return self.moves(hand)
        rows: list[Move] = []
        for place, tile in enumerate(hand):
            if not tile.is_repeat:  # which asks for a move of its own, and so can only come last
                rest = hand[:place] + hand[place + 1 :]
                for move in self._known.get(tile.text) or self.moves([tile]):
                    rows += (self._further.get(move.key) or self._left_by(move))._rows(rest, count - 1)
        return tuple(rows)

    def _left_by(self, move: Move) -> Ends:
        ends = Ends(self._accepts, {move.at: move.tiles[-1].b}, move.tiles)
        if not self._row and not move.tiles[0].condition:  # longer rows are too many to remember
            self._further[move.key] = ends
        return ends


class KnownEnds:
    """The `Ends` of a line under some rules. Each is made when it is first asked for."""

    def __init__(self, accepts: Accepts, repeat: int, special_first: bool) -> None:
        self._accepts, self._repeat, self._special_first = accepts, repeat, special_first
        self._repeats: dict[Place, Ends] = {at: Ends(accepts, {at: Repeat()}) for at in ("left", "right")}
        self.made: dict[Face, dict[Face, Ends]] = {}  # by the left face, then by the right

    def of(self, left: Face, right: Face) -> Ends:
        if right in self.made.get(left, ()):
            return self.made[left][right]
        sides = open_sides(left, right, self._special_first)
        if left == right:
            del sides["left"]
        repeats = {at: face for at, face in sides.items() if isinstance(face, Repeat)}
        ends = Ends(self._accepts, {at: face for at, face in sides.items() if at not in repeats})
        ends.repeats = [(self._repeats[at], face.tiles_wanted(self._repeat)) for at, face in repeats.items()]
        if not isinstance(left, Condition) and not isinstance(right, Condition):
            self.made.setdefault(left, {})[right] = ends
        return ends

    def __reduce__(self) -> tuple[object, ...]:
        return KnownEnds, (self._accepts, self._repeat, self._special_first)  # a copy starts afresh


def open_sides(left: Face, right: Face, special_first: bool) -> dict[Place, Face]:
    """Both ends, unless the rule `special_first` closes a number while a special face is open."""
    sides: dict[Place, Face] = {"left": left, "right": right}
    special: dict[Place, Face] = {at: face for at, face in sides.items() if isinstance(face, Special)}
    return special if special_first and special else sides
