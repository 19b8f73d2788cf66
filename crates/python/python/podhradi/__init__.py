"""Ludo, Labyrinth and White Lady for bots and learning agents.

>>> import podhradi
>>> game = podhradi.Game("ludo", "basic", seed=1)
>>> game.advance()
>>> game.play(game.ask("leader"))
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ._native import VERSION as __version__
from ._native import Batch, Game, solve_maze, tournament

if TYPE_CHECKING:
    from ._gymnasium import OpponentsEnv
    from ._pettingzoo import TurnsEnv

__all__ = ["Batch", "Game", "__version__", "env", "gym_env", "solve_maze", "tournament"]

_Rules = str | os.PathLike[str] | Mapping[str, Any] | None


def _lacking(extra: str) -> ImportError:
    return ImportError(f'this needs {extra}: pip install "podhradi[{extra}]"')


def env(
    game: str,
    rules: _Rules = None,
    players: int | None = None,
    *,
    render_mode: str | None = None,
) -> TurnsEnv:
    """A PettingZoo AEC environment. The die is rolled for the agents."""
    try:
        from ._pettingzoo import TurnsEnv
    except ModuleNotFoundError as error:
        raise _lacking("pettingzoo") from error
    return TurnsEnv(Game(game, rules, players, seed=0), render_mode)


def gym_env(
    game: str,
    rules: _Rules = None,
    opponents: str | Sequence[str] = "level-2",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
) -> OpponentsEnv:
    """A Gymnasium environment against built-in players, in a random seat unless one is given."""
    try:
        from ._gymnasium import OpponentsEnv
    except ModuleNotFoundError as error:
        raise _lacking("gymnasium") from error
    names = [opponents] if isinstance(opponents, str) else list(opponents)
    return OpponentsEnv(
        Game(game, rules, len(names) + 1, seed=0), names, seat, render_mode
    )
