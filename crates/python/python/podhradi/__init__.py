"""Ludo, Labyrinth and White Lady for bots and learning agents.

>>> import podhradi
>>> game = podhradi.Game("ludo", "basic", seed=1)
>>> game.advance()
>>> game.play(game.ask("leader"))
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from . import _native
from ._native import VERSION as __version__
from ._native import Batch, Game, solve_maze, tournament

if TYPE_CHECKING:
    from ._gymnasium import OpponentsEnv
    from ._native import _Choose, _Player, _Rules
    from ._pettingzoo import TurnsEnv

__all__ = [
    "Batch",
    "Game",
    "__version__",
    "env",
    "gym_env",
    "play",
    "solve_maze",
    "tournament",
]

# A bot's process gets no environment, so it is told where the package is.
_SANDBOX = """
import sys
sys.path.insert(0, sys.argv[1])
import _native
sys.exit(_native.run(["podhradi", "sandbox"]))
"""


def _lacking(extra: str) -> ImportError:
    return ImportError(f'this needs {extra}: pip install "podhradi[{extra}]"')


def env(
    game: str,
    rules: _Rules = None,
    players: int | None = None,
    *,
    skip_forced: bool = False,
    render_mode: str | None = None,
) -> TurnsEnv:
    """A PettingZoo AEC environment. The die is rolled for the agents.

    `skip_forced` plays each move that is the only one.
    """
    try:
        from ._pettingzoo import TurnsEnv
    except ModuleNotFoundError as error:
        raise _lacking("pettingzoo") from error
    return TurnsEnv(Game(game, rules, players, seed=0), skip_forced, render_mode)


def gym_env(
    game: str,
    rules: _Rules = None,
    opponents: _Player | Sequence[_Player] | None = None,
    *,
    seat: int | None = None,
    skip_forced: bool = False,
    render_mode: str | None = None,
) -> OpponentsEnv:
    """A Gymnasium environment for one agent, in a random seat unless one is given.

    An opponent is a built-in name or a function `choose(position, moves)`. By default it is
    "level-2", and a maze has none. `skip_forced` plays each move that is the only one.
    """
    try:
        from ._gymnasium import OpponentsEnv
    except ModuleNotFoundError as error:
        raise _lacking("gymnasium") from error
    if opponents is None:
        opponents = [] if game.lower() == "maze" else "level-2"
    if isinstance(opponents, str) or callable(opponents):
        opponents = [opponents]
    first = Game(game, rules, len(opponents) + 1, seed=0)
    return OpponentsEnv(first, list(opponents), seat, skip_forced, render_mode)


def play(
    game: str, choose: _Choose, rules: _Rules = None, players: int | None = None
) -> None:
    """Opens a game in the browser, where `choose(position, moves)` plays the other seats.

    It has a second for each move. This returns on Ctrl-C, and keeps nothing.
    """
    from . import _browser

    if not callable(choose):
        raise TypeError(f"the opponent is a function, not {type(choose).__name__}")
    if game.lower() == "maze":
        raise ValueError("a maze is for one player, and has no opponent")
    _browser.play(Game(game, rules, players), choose)


def _register_environments() -> None:
    from gymnasium import register

    games = {"WhiteLady": "maze", "Ludo": "ludo", "Labyrinth": "labyrinth"}
    for title, game in games.items():
        register(f"podhradi/{title}-v0", "podhradi:gym_env", kwargs={"game": game})


_native.install_sandbox(
    # On Windows, a virtual environment's Python would start the real one as a further process.
    getattr(sys, "_base_executable", sys.executable),
    ["-I", "-S", "-c", _SANDBOX, str(Path(__file__).parent)],
)
if find_spec("gymnasium"):
    _register_environments()
