"""How often each visitor may ask, and may guess."""

from __future__ import annotations

from time import monotonic
from typing import NamedTuple

from .refusals import NO_MORE_GUESSES, TOO_FAST, WRONG_TILES, Refusal

_MOST_REMEMBERED = 10_000
_ONE_BACK = 1 / 600  # a try at her tiles every ten minutes


class Throttle:
    """Each visitor starts with `burst` tries, and gets them back at `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left: dict[str, tuple[float, float]] = {}

    def allows(self, who: str) -> bool:
        return self._tries(who) >= 1

    def check(self, who: str) -> None:
        if not self.allows(who):
            raise Refusal(429, TOO_FAST)

    def spend(self, who: str) -> None:
        self.check(who)
        if len(self._left) > _MOST_REMEMBERED:
            self._left = {
                other: left for other, left in self._left.items() if self._tries(other) < self._burst
            }
        self._left[who] = (self._tries(who) - 1, monotonic())

    def _tries(self, who: str) -> float:
        now = monotonic()
        tries, then = self._left.get(who, (self._burst, now))
        return min(self._burst, tries + (now - then) * self._per_second)


class Visitor(NamedTuple):
    device: str  # her browser's own word, which a private tab changes
    address: str  # which a whole class may share, behind a router


class Limits:
    """A class's. A seated pupil is counted by her seat, since her address may be everyone's."""

    def __init__(self) -> None:
        self.addresses = Throttle(1000, per_second=100)
        self.seats = Throttle(60, per_second=10)
        self.codes = Throttle(20, per_second=0.2)
        self.knocks = Throttle(60, per_second=0.2)
        self._by_device = Throttle(5, _ONE_BACK)
        self._by_address = Throttle(10, _ONE_BACK)
        self._by_anyone = Throttle(30, _ONE_BACK)

    def guess(self, pupil: str, visitor: Visitor, *, is_right: bool, is_her_device: bool) -> None:
        """Refuses wrong tiles, and past a limit right ones too. A classmate cannot use up her device's."""
        limits = {self._by_device: f"{pupil} {visitor.device}"}
        if not is_her_device:
            limits |= {self._by_address: f"{pupil} {visitor.address}", self._by_anyone: pupil}
        if not all(limit.allows(who) for limit, who in limits.items()):
            raise Refusal(429, NO_MORE_GUESSES)
        if not is_right:
            for limit, who in limits.items():
                limit.spend(who)
            raise Refusal(403, WRONG_TILES)
