"""The Gymnasium environment."""

from __future__ import annotations

import warnings
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._episodes import (
    METADATA,
    checked_render_mode,
    checked_seed,
    new_games,
    observation_box,
    render,
)
from ._native import Game

if TYPE_CHECKING:
    from ._native import _Player

Observation = NDArray[np.float32]


class OpponentsEnv(gymnasium.Env[Observation, np.int64]):
    """One agent against its opponents. `game` is the game itself, and `seat` the agent's."""

    def __init__(
        self,
        game: Game,
        opponents: list[_Player],
        seat: int | None,
        skip_forced: bool,
        render_mode: str | None,
    ) -> None:
        if seat is not None and not 0 <= seat < game.players:
            raise ValueError(
                f"the seat must be from 0 to {game.players - 1}, not {seat}"
            )
        self.game = game
        self.seat = seat or 0
        self.metadata = dict(METADATA)
        self.render_mode = checked_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(game.action_count)
        self.observation_space = observation_box(game)
        self._opponents = opponents
        self._draws_seat = seat is None
        self._skips_forced = skip_forced
        self._is_seeded = False
        self._has_warned = False
        self._is_playing = False

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, under the name that masking trainers look for."""
        return self.game.mask()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins a game, and plays it to the agent's first move."""
        super().reset(seed=None if seed is None else checked_seed(seed))
        # Gymnasium gives -1 as the seed of a generator that the caller has assigned.
        self._is_seeded |= seed is not None or self.np_random_seed == -1
        # A generator that nobody seeded would still be the same in forked workers.
        chance = self.np_random if self._is_seeded else np.random.default_rng()
        for _ in new_games(self.game, chance):
            if self._draws_seat:
                self.seat = int(chance.integers(self.game.players))
            self._let_opponents_play()
            if not self.game.over:
                break
        self._is_playing = True
        return self.game.observe(self.seat), self._info()

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action loses, since most trainers cannot be kept from trying one."""
        game = self.game
        if not self._is_playing or game.over:
            raise ValueError("no game is under way; call reset() first")
        if index(action) not in game.actions():
            self._is_playing = False
            self._warn_of(action)
            return game.observe(self.seat), -1.0, True, False, self._info(illegal=True)
        game.step(action)
        self._let_opponents_play()
        reward = game.rewards[self.seat] * game.over
        terminated, info = game.over and not game.truncated, self._info(illegal=False)
        return game.observe(self.seat), reward, terminated, game.truncated, info

    def render(self) -> Any:
        """The board as SVG or as text, if there is a `render_mode`."""
        return render(self.game, self.render_mode)

    def _info(self, **more: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), **self.game.info, **more}

    def _warn_of(self, action: SupportsIndex) -> None:
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(
                f"action {action} is illegal, which loses the game and sets"
                ' info["illegal"]; choose from info["action_mask"]',
                stacklevel=3,
            )

    def _let_opponents_play(self) -> None:
        game = self.game
        game.advance(skip_forced=self._skips_forced)
        while (seat := game.turn) is not None and seat != self.seat:
            game.play(game.ask(self._opponents[(seat - self.seat - 1) % game.players]))
            game.advance(skip_forced=self._skips_forced)
