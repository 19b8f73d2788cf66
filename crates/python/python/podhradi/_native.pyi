import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self

_Path: TypeAlias = str | os.PathLike[str]
_Rules: TypeAlias = _Path | Mapping[str, Any] | None
_Move: TypeAlias = dict[str, Any]
_Player: TypeAlias = (
    str | Callable[[dict[str, Any], list[_Move]], _Move | SupportsIndex]
)
_Arrays: TypeAlias = tuple[
    NDArray[np.float32],
    NDArray[np.bool_],
    NDArray[np.int8],
    NDArray[np.float32],
    NDArray[np.bool_],
]

__all__ = [
    "VERSION",
    "Batch",
    "Game",
    "install_sandbox",
    "run",
    "solve_maze",
    "tournament",
]

VERSION: str

@final
class Game:
    """A game of "ludo" or "labyrinth" in progress. Bad input raises ValueError, and changes nothing."""

    def __new__(
        cls,
        game: str,
        rules: _Rules = None,
        players: int | None = None,
        *,
        seed: int | None = None,
        position: Mapping[str, Any] | str | None = None,
    ) -> Self:
        """`rules` is a preset, a Ludo rule file or a dict. `position` is one as `view` gives."""
    @staticmethod
    def load(game: str, path: _Path) -> Game:
        """Reads a save, such as the page makes."""
    def save(self, path: _Path) -> None:
        """Writes a save that the page and the commands read."""
    @property
    def name(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def turn(self) -> int | None:
        """The seat to roll or move, from 0, or None once the game is over."""
    @property
    def must_roll(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def die(self) -> list[int]:
        """The equally likely faces. Labyrinth has none."""
    @property
    def rewards(self) -> list[float]:
        """1 for the winner, and the others share -1. All are 0 while there is no winner."""
    @property
    def action_count(self) -> int: ...
    @property
    def observation_size(self) -> int: ...
    def roll(self, face: int | None = None) -> int:
        """Rolls once, or plays the given face. With no legal move, the turn passes by itself."""
    def advance(self) -> None:
        """Rolls until somebody has to move, or the game is over."""
    def moves(self) -> list[_Move]:
        """The legal moves, as a bot's `choose` gets them. There are none before a roll."""
    def play(self, move: _Move | SupportsIndex) -> None:
        """Plays one of `moves()`, or the one with this index."""
    def actions(self) -> list[int]:
        """The action of each of `moves()`, in the fixed action space."""
    def mask(self) -> NDArray[np.int8]:
        """1 for each legal action."""
    def step(self, action: SupportsIndex) -> None:
        """Plays an action, and advances."""
    def observe(self, seat: int | None = None) -> NDArray[np.float32]:
        """What a seat sees, as numbers. By default it is the seat to act."""
    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat sees, as a bot's `choose` gets it. By default it is the seat to act."""
    def ask(self, player: str | None = None) -> int:
        """The index of the move that a built-in player picks. By default it is the strongest."""
    def chances(self, player: str | None = None, *, games: int = 100) -> list[float]:
        """The mover's chance of winning after each move.

        Ludo's champion, expert and perfect judge it. Any other player plays `games` games on
        from each move, in every seat.
        """
    def restart(self, seed: int | None = None) -> None:
        """Begins a new game under the same rules."""
    def clone(self, seed: int | None = None) -> Game:
        """A copy. It will roll the same as this game, unless it gets a seed of its own."""
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, _memo: object) -> Game: ...
    def _repr_svg_(self) -> str: ...

@final
class Batch:
    """Many games stepped in one call. Each step overwrites the same five arrays."""

    def __new__(
        cls,
        game: str,
        games: int,
        rules: _Rules = None,
        players: int | None = None,
        *,
        seed: int | None = None,
        threads: int | None = None,
    ) -> Self: ...
    @property
    def observations(self) -> NDArray[np.float32]:
        """For each game, what the seat to act sees."""
    @property
    def masks(self) -> NDArray[np.bool_]:
        """For each game, which actions are legal."""
    @property
    def turns(self) -> NDArray[np.int8]:
        """For each game, the seat to act."""
    @property
    def rewards(self) -> NDArray[np.float32]:
        """For each game that the last step ended, each seat's reward. Otherwise zeros."""
    @property
    def done(self) -> NDArray[np.bool_]:
        """Whether the last step ended a game. Its row then shows the next one."""
    def reset(self, seed: int | None = None) -> _Arrays:
        """Begins all games anew. Returns observations, masks, turns, rewards and done."""
    def step(self, actions: ArrayLike) -> _Arrays:
        """Plays one action in each game. If any is illegal, no game changes."""
    def __len__(self) -> int: ...

class _MazePath(TypedDict):
    steps: int
    walls: int
    moves: str

def solve_maze(text: str | bytes, through_walls: bool = False) -> _MazePath | None:
    """The best path through the maze of this file's text, or None if there is none."""

def tournament(
    game: str,
    players: Sequence[_Player] | Mapping[str, _Player],
    rules: _Rules = None,
    *,
    games: int = 1000,
    seats: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Plays built-in names and `choose(position, moves)` functions, and returns the standings."""

def run(arguments: Sequence[str]) -> int: ...
def install_sandbox(program: str, arguments: Sequence[str]) -> None: ...
