"""Random four-player `basic` games a second: `ludo tournament` beside OpenSpiel's C++.

    cargo build --release
    pip install open_spiel
    python benches/openspiel.py

The two take turns in one run, so a machine that slows down slows both.
"""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path

import pyspiel

PLAYERS = 4
RELEASE = Path(__file__).resolve().parent.parent / "target" / "release" / "podhradi"


def openspiel_rate(games: int, seed: int) -> float:
    """A search of one simulation evaluates its root once: `games` rollouts, all in C++."""
    game = pyspiel.load_game("maedn", {"players": PLAYERS})
    rollouts = pyspiel.RandomRolloutEvaluator(games, seed)
    search = pyspiel.MCTSBot(game, rollouts, 2.0, 1, 1000, False, seed, False)
    state = game.new_initial_state()
    # A search cannot start before a roll, so OpenSpiel is given the first one, a 1.
    state.apply_action(0)
    began = time.perf_counter()
    root = search.mcts_search(state)
    seconds = time.perf_counter() - began
    if root.explore_count != 1:
        raise SystemExit("OpenSpiel evaluated more than the root")
    return games / seconds


def podhradi_rate(program: Path, games: int, seed: int, threads: int) -> float:
    """The time is the whole command's, from its start to its last statistic."""
    command = [str(program), "ludo", "tournament", *["random"] * PLAYERS, "--json"]
    command += ["--rules=basic", f"--games={games}", f"--seed={seed}"]
    command += [f"--threads={threads}"]
    began = time.perf_counter()
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return json.loads(output)["games"] / (time.perf_counter() - began)


def show(label: str, values: list[float], digits: int) -> None:
    figures = statistics.median(values), min(values), max(values)
    median, low, high = (f"{figure:,.{digits}f}" for figure in figures)
    print(f"{label:<40}{median:>10}   ({low} to {high})")


def ratios(ours: list[float], theirs: list[float]) -> list[float]:
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=RELEASE)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    peer, one, two = [], [], []
    for seed in range(1, arguments.rounds + 1):
        peer.append(openspiel_rate(4_000, seed))
        one.append(podhradi_rate(arguments.program, 100_000, seed, threads=1))
        two.append(podhradi_rate(arguments.program, 200_000, seed, threads=2))
    print(f"Median of {arguments.rounds} rounds, with the least and the greatest")
    show("OpenSpiel, games a second", peer, 0)
    show("Podhradí, one thread, games a second", one, 0)
    show("Podhradí, two threads, games a second", two, 0)
    show("One thread over OpenSpiel", ratios(one, peer), 1)
    show("Two threads over one", ratios(two, one), 2)


if __name__ == "__main__":
    main()
