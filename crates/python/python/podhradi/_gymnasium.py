"""The Gymnasium environment."""

from operator import index
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._episodes import METADATA, checked_render_mode, new_games, observation_box
from ._native import Game

Observation = NDArray[np.float32]


class OpponentsEnv(gymnasium.Env[Observation, np.int64]):
    """One agent against built-in players. `game` is the game itself, and `seat` the agent's."""

    def __init__(
        self,
        game: Game,
        opponents: list[str],
        seat: int | None,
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

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, under the name that masking trainers look for."""
        return self.game.mask()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in new_games(self.game, self.np_random):
            if self._draws_seat:
                self.seat = int(self.np_random.integers(self.game.players))
            self._let_opponents_play()
            if not self.game.over:
                break
        return self.game.observe(self.seat), {"action_mask": self.action_masks()}

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action loses, since most trainers cannot be kept from trying one."""
        game = self.game
        illegal = not game.over and index(action) not in game.actions()
        if not illegal:
            game.step(action)
            self._let_opponents_play()
        reward = -1.0 if illegal else game.rewards[self.seat] * game.over
        info = {"action_mask": self.action_masks(), "illegal": illegal}
        return game.observe(self.seat), reward, illegal or game.over, False, info

    def render(self) -> Any:
        return self.game._repr_svg_() if self.render_mode else None

    def _let_opponents_play(self) -> None:
        game = self.game
        while (seat := game.turn) is not None and seat != self.seat:
            game.play(game.ask(self._opponents[(seat - self.seat - 1) % game.players]))
            game.advance()
