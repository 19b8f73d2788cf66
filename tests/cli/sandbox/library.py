"""Uses each module that a bot may import."""

import bisect
import collections
import copy
import dataclasses
import enum
import functools
import heapq
import itertools
import json
import math
import operator
import random
import re
import string
import typing
from collections.abc import Sequence


@dataclasses.dataclass(frozen=True, order=True)
class Spot:
    row: int
    column: int = 0


class Pair(typing.NamedTuple):
    left: int
    right: int


class Way(enum.Enum):
    UP = 1


@functools.cache
def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def run() -> str:
    heap = [3, 1, 2]
    heapq.heapify(heap)
    lists = collections.defaultdict(list)
    lists[1].append(2)
    deck = list(range(9))
    random.shuffle(deck)
    numbers = [
        math.sqrt(2),
        math.log(9, 3),
        math.atan2(-1, -2),
        math.dist((0, 0), (3, 4)),
    ]
    return repr(
        [
            [
                bisect.bisect([1, 3], 2),
                heapq.heappop(heap),
                collections.deque([1, 2]).popleft(),
            ],
            [
                collections.Counter("abb").most_common(1),
                dict(lists),
                copy.deepcopy({1: [2]}),
            ],
            [min(Spot(2), Spot(1)), Pair(1, 2), Way(1).name, fibonacci(40)],
            [
                list(itertools.pairwise("abc")),
                operator.itemgetter(1)("ab"),
                string.digits,
            ],
            [
                json.loads('{"a": [1.5]}'),
                re.findall(r"\d+", "a12 3"),
                isinstance([], Sequence),
            ],
            [round(number, 9) for number in numbers],
            [
                math.floor(-1.5),
                math.ceil(1.2),
                math.gcd(12, -18),
                math.lcm(4, 6),
                math.comb(6, 2),
            ],
            [
                math.isqrt(99),
                math.factorial(20),
                math.fmod(-7, 3),
                math.isclose(0.1 + 0.2, 0.3),
            ],
            [sorted(deck), random.choices("ab", [0, 1], k=2), random.randint(4, 4)],
            [
                random.Random(1).random() == random.Random(1).random(),
                len(random.sample(deck, 3)),
            ],
        ]
    )
