"""`random`. Its functions draw on the run's seed, and `Random(seed)` on a seed of its own."""

import _podhradi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_BITS = 2**64


class Random:
    def __init__(self, seed: object = None) -> None:
        self.seed(seed)

    def seed(self, seed: object = None) -> None:
        self._state = None if seed is None else hash(seed) % _BITS

    def random(self) -> float:
        if self._state is None:
            return float(_podhradi.random())
        # SplitMix64.
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) % _BITS
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _BITS
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _BITS
        return ((mixed ^ mixed >> 31) >> 11) / 2**53

    def getrandbits(self, k: int) -> int:
        bits = 0
        for _ in range(0, k, 32):
            bits = bits << 32 | int(self.random() * 2**32)
        return bits & ((1 << k) - 1)

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        radius = _podhradi.sqrt(-2 * _podhradi.ln(1 - self.random()))
        return float(
            mu + sigma * radius * _podhradi.cos(6.283185307179586 * self.random())
        )

    def randrange(self, *bounds: int) -> int:
        numbers = range(*bounds)
        if not numbers:
            raise ValueError(f"empty range in randrange{bounds}")
        return int(self.choice(numbers))

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: "Sequence[Any]") -> "Any":
        if not seq:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[int(self.random() * len(seq))]

    def choices(
        self,
        population: "Sequence[Any]",
        weights: "Sequence[float] | None" = None,
        *,
        cum_weights: "Sequence[float] | None" = None,
        k: int = 1,
    ) -> "list[Any]":
        if cum_weights is not None:
            weights = [now - last for now, last in zip(cum_weights, [0, *cum_weights])]
        if weights is None:
            return [self.choice(population) for _ in range(k)]
        if len(weights) != len(population) or not sum(weights) > 0:
            raise ValueError(
                "each item needs a weight, and their total must be above zero"
            )
        return [population[self._weighted(weights)] for _ in range(k)]

    def _weighted(self, weights: "Sequence[float]") -> int:
        left = self.random() * sum(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        return len(weights) - 1

    def shuffle(self, x: "list[Any]") -> None:
        for last in range(len(x) - 1, 0, -1):
            other = int(self.random() * (last + 1))
            x[last], x[other] = x[other], x[last]

    def sample(self, population: "Sequence[Any]", k: int) -> "list[Any]":
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        items = list(population)
        self.shuffle(items)
        return items[:k]


def seed(_: object = None) -> None:
    """The run's seed already makes a bot repeatable."""


_shared = Random()
random = _podhradi.random
getrandbits, uniform, gauss = _shared.getrandbits, _shared.uniform, _shared.gauss
normalvariate, randrange, randint = _shared.gauss, _shared.randrange, _shared.randint
choice, choices, shuffle, sample = (
    _shared.choice,
    _shared.choices,
    _shared.shuffle,
    _shared.sample,
)
