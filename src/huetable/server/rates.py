"""How often something may be done."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from huetable.tables.errors import RefusedError

_REMEMBERED = 50_000


class Rate:
    """A token bucket for each key: `burst` at once, and then `per_second`."""

    def __init__(self, burst: float, per_second: float, enforced: bool) -> None:
        self._burst = burst
        self._per_second = per_second
        self._enforced = enforced
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        self.require(key)
        self.charge(key, 1)

    def require(self, key: Hashable) -> None:
        if self._enforced and self._left(key) < 1:
            raise RefusedError("rate_limited", "Too many requests. Wait a moment, then try again.")

    def charge(self, key: Hashable, amount: float) -> None:
        """For what is done already, so it may leave a debt. A negative amount is a refund."""
        if self._enforced:
            self._buckets[key] = (self._left(key) - amount, time.monotonic())
            self._buckets.move_to_end(key)
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)

    def _left(self, key: Hashable) -> float:
        now = time.monotonic()
        left, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)
