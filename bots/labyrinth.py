"""A Labyrinth bot to start from. It pushes and walks to come nearest to its target."""

import json
import random
import sys


def score(move: dict) -> float:
    """The higher, the better. Chance breaks ties, so that it does not go round in circles."""
    return random.random() - move["distance"]


for line in sys.stdin:
    moves = json.loads(line)["moves"]
    best = max(moves, key=score)
    print(moves.index(best), flush=True)
