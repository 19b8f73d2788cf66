"""A Labyrinth bot to start from. It pushes at random, then walks towards its target."""

import json
import math
import random
import sys

for line in sys.stdin:
    question = json.loads(line)
    moves, goal = question["moves"], question["position"]["target"]["at"]
    if "to" in moves[0] and goal != "spare":
        best = min(moves, key=lambda walk: math.dist(walk["to"], goal))
    else:
        best = random.choice(moves)
    print(moves.index(best), flush=True)
