"""A Ludo bot to start from. It moves the piece that lands furthest on."""

import json
import sys


def score(move: dict) -> float:
    """The higher, the better. A pass lands on 0."""
    return move["to"]


for line in sys.stdin:
    moves = json.loads(line)["moves"]
    best = max(moves, key=score)
    print(moves.index(best), flush=True)
