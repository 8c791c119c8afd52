"""Short ways to write an exercise's cases."""

from compino.engine.tiles import Tile, plain_set

PLAIN = plain_set(6)


def hand_of(text: str) -> list[Tile]:
    """The tiles in a text such as "1-2 3-AND(2,6)"."""
    return [Tile(tile) for tile in text.split()]


def hands_of(*texts: str) -> list[list[Tile]]:
    """A hand for each text."""
    return [hand_of(text) for text in texts]
