import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self

_Path: TypeAlias = str | os.PathLike[str]
_Rules: TypeAlias = _Path | Mapping[str, Any] | Sequence[_Path] | None
_Move: TypeAlias = dict[str, Any]
_Choose: TypeAlias = Callable[[dict[str, Any], list[_Move]], _Move | SupportsIndex]
_Player: TypeAlias = str | _Choose
_Arrays: TypeAlias = tuple[
    NDArray[np.float32],
    NDArray[np.bool_],
    NDArray[np.int8],
    NDArray[np.float32],
    NDArray[np.bool_],
]
_AfterMoves: TypeAlias = tuple[
    NDArray[np.int64],
    NDArray[np.int64],
    NDArray[np.float32],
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
    """A game of "ludo", "labyrinth" or "maze" in progress.

    `rules` is a preset, a file or a dict. `position` is one as `view` gives. Two games are equal
    if they look the same to the seat to act. Bad input raises ValueError, and changes nothing.
    """

    def __new__(
        cls,
        game: str,
        rules: _Rules = None,
        players: int | None = None,
        *,
        seed: int | None = None,
        position: Mapping[str, Any] | str | None = None,
    ) -> Self: ...
    @staticmethod
    def load(game: str, path: _Path) -> Game:
        """Reads a save, such as the page makes."""
    def save(self, path: _Path) -> None:
        """Writes a save that the page and the commands read."""
    @property
    def name(self) -> str:
        """ "ludo", "labyrinth" or "maze"."""
    @property
    def players(self) -> int:
        """The number of seats."""
    @property
    def turn(self) -> int | None:
        """The seat to roll or move, from 0, or None once the game is over."""
    @property
    def must_roll(self) -> bool:
        """Whether a roll comes next, and not a move."""
    @property
    def over(self) -> bool:
        """Whether the game has ended, in any way."""
    @property
    def truncated(self) -> bool:
        """Whether the limit on its length has ended the game, with no winner."""
    @property
    def winner(self) -> int | None:
        """The seat that has won, if any."""
    @property
    def die(self) -> list[int]:
        """The equally likely faces. Only Ludo has any."""
    @property
    def rewards(self) -> list[float]:
        """Each seat's reward: 1 for the winner, and the others share -1. All are 0 until then."""
    @property
    def info(self) -> dict[str, int]:
        """A maze's `steps` and `walls` so far, and a best path's `optimum` and `optimum_walls`."""
    @property
    def action_count(self) -> int:
        """The size of the action space."""
    @property
    def observation_size(self) -> int:
        """The length of an observation."""
    @property
    def observation_bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The least and the greatest value of each number of an observation."""
    def roll(self, face: int | None = None) -> int:
        """Rolls once, or plays the given face. With no legal move, the turn passes by itself."""
    def advance(self, *, skip_forced: bool = False) -> None:
        """Rolls until somebody has to move, or the game is over. `skip_forced` also plays each move
        that is the only one.
        """
    def moves(self) -> list[_Move]:
        """The legal moves, as a bot's `choose` gets them. There are none before a roll."""
    def play(self, move: _Move | SupportsIndex) -> None:
        """Plays one of `moves()`, or the one with this index."""
    def actions(self) -> list[int]:
        """The action of each of `moves()`, in the fixed action space."""
    def mask(self, seat: int | None = None) -> NDArray[np.int8]:
        """1 for each legal action. A seat that is not to act has none."""
    def step(self, action: SupportsIndex) -> None:
        """Plays an action, and advances."""
    def observe(self, seat: int | None = None) -> NDArray[np.float32]:
        """What a seat sees, as numbers. By default it is the seat to act."""
    def view(self, seat: int | None = None) -> dict[str, Any]:
        """All that a seat can know, as a bot's `choose` gets it. By default it is the seat to act."""
    def ask(self, player: _Player | None = None) -> int:
        """The index of the move that a player picks: a built-in one, by default the strongest, or a
        function `choose(position, moves)`.
        """
    def chances(self, player: str | None = None, *, games: int = 100) -> list[float]:
        """The mover's chance of winning after each move.

        Ludo's champion, expert and perfect judge it. Any other player plays `games` games on from
        each move, in every seat.
        """
    def restart(self, seed: int | None = None) -> None:
        """Begins a new game under the same rules."""
    def clone(self, seed: int | None = None) -> Game:
        """The same position for a search: with new dice, and with the cards that the seat to act
        cannot see dealt again. Each clone differs, repeatably, unless it gets the same `seed`.
        """
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, _memo: object) -> Game: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _movers_observation(self) -> dict[str, NDArray[Any]] | None: ...
    def _repr_svg_(self) -> str: ...
    def _save_text(self, computer: str | None) -> str: ...

@final
class Batch:
    """Many games under one set of rules, stepped together. A game that ends is followed by the next.

    With `opponents`, built-in players take the other seats, and the agent's reward comes first.
    `skip_forced` plays each move that is the only one. With `reuse`, each step overwrites the same
    arrays. `batch[3]` is a clone of a game, and `batch[[3, 3, 7]]` a batch of clones.
    """

    def __new__(
        cls,
        game: str,
        games: int,
        rules: _Rules = None,
        players: int | None = None,
        *,
        seed: int | None = None,
        threads: int | None = None,
        opponents: str | Sequence[str] | None = None,
        seat: int | None = None,
        skip_forced: bool = False,
        reuse: bool = False,
    ) -> Self: ...
    @staticmethod
    def from_games(
        games: Sequence[Game],
        *,
        seed: int | None = None,
        threads: int | None = None,
        opponents: str | Sequence[str] | None = None,
        skip_forced: bool = False,
        reuse: bool = False,
    ) -> Batch:
        """A batch with a clone of each of these games, which have the same rules. With `opponents`,
        the agent is the seat to act.
        """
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
        """Whether the last step ended a game, in any way. Its row then shows the next one."""
    @property
    def truncated(self) -> NDArray[np.bool_]:
        """Whether the last step ended a game by the limit on its length."""
    @property
    def terminated(self) -> NDArray[np.bool_]:
        """Whether the last step ended a game in any other way."""
    @property
    def info(self) -> dict[str, NDArray[np.int64]]:
        """An array for each number of `Game.info`. Where `done` is set, it is the finished game's."""
    def reset(self, seed: int | None = None) -> _Arrays:
        """Begins all games anew. Returns observations, masks, turns, rewards and done."""
    def step(self, actions: ArrayLike) -> _Arrays:
        """Plays one action in each game, and returns what `reset` does. If any is illegal, no game
        changes.
        """
    def after_moves(self) -> _AfterMoves:
        """The position after each legal move, before any roll. Returns five arrays with a row for
        each move: its game's index, its action, what the mover then sees, rewards and done.
        """
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int | np.integer[Any], /) -> Game: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any], /) -> Batch: ...
    def __copy__(self) -> Batch: ...
    def __deepcopy__(self, _memo: object) -> Batch: ...

class _MazePath(TypedDict):
    steps: int
    walls: int
    moves: str

def solve_maze(text: str | bytes, through_walls: bool = False) -> _MazePath | None:
    """The best path through the maze of this file's text, or None if there is none."""

def tournament(
    game: str,
    players: Iterable[_Path | _Choose] | Mapping[str, _Path | _Choose],
    rules: _Rules = None,
    **options: Any,
) -> dict[str, Any]:
    """Plays strategies against each other, and returns the standings.

    A player is a function `choose(position, moves)`, or anything that the command takes. The
    options are the command's too, such as `games=200`, `seed=1`, `sprt=True` or `report="a.html"`.
    """

def run(arguments: Sequence[str]) -> int:
    """Runs a command line, and returns its exit status."""

def install_sandbox(program: str, arguments: Sequence[str]) -> None:
    """Names our Python, and the arguments with which it starts a sandboxed bot's process."""
