"""What both environments share."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import Game

METADATA = {"render_modes": ["svg"], "render_fps": 2}
# Rules can end a game before anybody decides. Such games are skipped, so many in a row at most.
MOST_EMPTY_GAMES = 1000


def observation_box(game: Game) -> spaces.Space[Any]:
    """The extremes are a die's lowest face and the greatest sum of sixes."""
    return spaces.Box(-20, 32767, (game.observation_size,), np.float32)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "svg"):
        raise ValueError(f"the only render mode is 'svg', not {mode!r}")
    return mode


def new_games(game: Game, seeds: np.random.Generator) -> Iterator[None]:
    """Restarts the game each time that it is asked, until that is hopeless."""
    for _ in range(MOST_EMPTY_GAMES):
        game.restart(int(seeds.integers(2**63)))
        game.advance()
        yield
    raise ValueError("under these rules the games end before the agent has a move")
