"""Random two-player `basic` games a second from Python, with observations, beside OpenSpiel.

    pip install . pettingzoo open_spiel
    python benches/python.py

Each way fetches an observation and the legal actions at every decision, and picks one at random.
They take turns in one run, on one core, and the time is the process's CPU time.
"""

import argparse
import random
import time
from collections.abc import Callable

import numpy as np
import podhradi
import pyspiel
from openspiel import ratios, show


def openspiel(games: int) -> int:
    game = pyspiel.load_game("maedn", {"players": 2})
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                # The faces are equally likely, so it is spared listing them.
                state.apply_action(random.randrange(6))
            else:
                state.observation_tensor()
                state.apply_action(random.choice(state.legal_actions()))
    return games


def one_at_a_time(games: int) -> int:
    game = podhradi.Game("ludo", "basic", 2)
    for seed in range(games):
        game.restart(seed)
        game.advance()
        while not game.over:
            game.observe()
            game.step(random.choice(game.actions()))
    return games


def pettingzoo(games: int) -> int:
    env = podhradi.env("ludo", "basic", 2)
    for _ in range(games):
        env.reset()
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            assert seen is not None
            env.step(
                None
                if over
                else random.choice(seen["action_mask"].nonzero()[0].tolist())
            )
    return games


def batched(games: int) -> int:
    """Games still under way at the end do not count."""
    batch = podhradi.Batch("ludo", 1024, "basic", 2, threads=1)
    chance, finished = np.random.default_rng(), 0
    while finished < games:
        lots = chance.random(batch.masks.shape, np.float32)
        *_, done = batch.step((lots + batch.masks).argmax(1))
        finished += int(np.count_nonzero(done))
    return finished


def rate(play: Callable[[int], int], games: int) -> float:
    began = time.process_time()
    return play(games) / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    ways = {openspiel: 1000, one_at_a_time: 5000, pettingzoo: 2000, batched: 60_000}
    rates = [[rate(way, games) for way, games in ways.items()] for _ in range(rounds)]
    columns = [list(column) for column in zip(*rates, strict=True)]
    print(f"Median of {rounds} rounds, with the least and the greatest")
    for way, column in zip(ways, columns, strict=True):
        show(f"{way.__name__}, games a second", column, 0)
        if way is not openspiel:
            show("  over OpenSpiel", ratios(column, columns[0]), 1)


if __name__ == "__main__":
    main()
