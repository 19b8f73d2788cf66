"""What both environments share."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import Game

METADATA = {"render_modes": ["svg", "ansi"], "render_fps": 2}
# Rules can end a game before anybody decides. Such games are skipped, so many in a row at most.
MOST_EMPTY_GAMES = 1000


def observation_box(game: Game) -> spaces.Space[Any]:
    return spaces.Box(*game.observation_bounds, dtype=np.float32)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "svg", "ansi"):
        raise ValueError(f"the render modes are 'svg' and 'ansi', not {mode!r}")
    return mode


def checked_seed(seed: int) -> int:
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise ValueError(f"the seed must be a whole number from 0, not {seed!r}")
    return int(seed)


def render(game: Game, mode: str | None) -> str | None:
    return mode and (game._repr_svg_() if mode == "svg" else str(game))


def new_games(game: Game, seeds: np.random.Generator | None) -> Iterator[None]:
    """Restarts the game each time that it is asked, until that is hopeless.

    With no `seeds`, each comes from the system, so that forked workers differ.
    """
    for _ in range(MOST_EMPTY_GAMES):
        game.restart(None if seeds is None else int(seeds.integers(2**63)))
        yield
    raise ValueError("under these rules the games end before the agent has a move")
