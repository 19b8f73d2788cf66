"""Trains sb3-contrib's MaskablePPO at Ludo, and lets the arena judge it.

pip install ".[gymnasium]" sb3-contrib
python crates/python/examples/maskable_ppo.py --steps 200000
"""

import argparse

import gymnasium
import podhradi
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv


def against_random() -> gymnasium.Env:
    return gymnasium.make(
        "podhradi/Ludo-v0", rules="basic", opponents="random", skip_forced=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000)
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([against_random] * 32),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        seed=0,
    )

    def agent(position: dict, moves: list[dict]) -> int:
        if len(moves) == 1:
            return 0
        game = podhradi.Game("ludo", position=position)
        action, _ = model.predict(
            game.observe(), action_masks=game.mask(), deterministic=True
        )
        return game.actions().index(int(action))

    model.learn(parser.parse_args().steps)
    for opponent in ("random", "leader"):
        standings = podhradi.tournament("ludo", [agent, opponent], "basic", seed=1)
        share = "{share:.1%} ({low:.1%} to {high:.1%})".format(
            **standings["players"][0]
        )
        print(f"Against {opponent} it wins {share}")


if __name__ == "__main__":
    main()
