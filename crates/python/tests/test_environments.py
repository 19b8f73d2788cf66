import warnings

import gymnasium
import numpy as np
import podhradi
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def test_pettingzoo_accepts_the_environment(kind):
    api_test(podhradi.env(*kind), num_cycles=400)
    seed_test(lambda: podhradi.env(*kind), num_cycles=100)


def test_every_agent_hears_how_the_game_ended():
    env, rewards = podhradi.env("ludo", rules="basic", players=3), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].argmax())
    assert sorted(rewards.values()) == [-0.5, -0.5, 1]
    assert rewards[f"player_{env.game.winner}"] == 1


@pytest.mark.parametrize("title", ["Ludo", "Labyrinth", "WhiteLady"])
def test_gymnasium_knows_and_accepts_the_environment(title):
    check_env(gymnasium.make(f"podhradi/{title}-v0").unwrapped)


def test_moving_the_leader_beats_random_opponents_from_any_seat():
    env, total, seats = podhradi.gym_env("ludo", "basic", "random"), 0, set()
    for seed in range(200):
        (_, info), over = env.reset(seed=seed), False
        while not over:
            _, reward, over, _, info = env.step(info["action_mask"].nonzero()[0][-1])
            total += reward
        seats.add(env.seat)
    assert total > 20 and seats == {0, 1}


def test_an_illegal_action_loses_in_gymnasium_and_warns_once():
    env = podhradi.gym_env("ludo")
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        for seed in range(3):
            _, info = env.reset(seed=seed)
            _, reward, over, _, info = env.step(info["action_mask"].argmin())
            assert (reward, over, info["illegal"]) == (-1, True, True)
    with pytest.raises(ValueError, match="call reset"):
        env.step(info["action_mask"].argmax())
    assert len(heard) == 1 and "illegal" in str(heard[0].message)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("ludo", {"max_rolls": 40}),
        ("labyrinth", {"turn_limit": 3}),
        ("maze", {"spies": 0, "max_steps": 2}),
    ],
)
def test_the_limit_truncates_in_all_three(game, rules):
    env = podhradi.gym_env(game, rules)
    (_, info), ended = env.reset(seed=1), [False]
    while not any(ended):
        _, _, *ended, info = env.step(info["action_mask"].argmax())
    assert ended == [False, True]

    env, endings = podhradi.env(game, rules), []
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, _, *ended, _ = env.last()
        endings += [ended] * any(ended)
        env.step(None if any(ended) else seen["action_mask"].argmax())
    assert endings == [[False, True]] * env.game.players

    batch = podhradi.Batch(game, 1, rules, seed=1)
    while not batch.done[0]:
        batch.step(batch.masks.argmax(1))
    assert [batch.terminated[0], batch.truncated[0]] == [False, True]


def test_the_space_holds_every_observation(kind):
    game, rules, players = kind
    space = podhradi.env(*kind).observation_space("player_0")["observation"]
    batch, chance = podhradi.Batch(game, 50, rules, players), np.random.default_rng(0)
    batch.reset(seed=1)
    for _ in range(300):
        seen, *_ = batch.step(
            (chance.random(batch.masks.shape) + batch.masks).argmax(1)
        )
        assert (space.low <= seen).all() and (seen <= space.high).all()


def test_the_bounds_are_tight():
    space = podhradi.gym_env("ludo", "basic").observation_space
    assert not space.low.any()
    assert space.high.tolist() == ([4] + [1] * 44) * 2 + [1] * 6 + [6] + [1] * 8


def test_a_function_is_an_opponent_and_forced_moves_are_skipped():
    choices = []

    def last(position, moves):
        choices.append((position["you"], len(moves)))
        return moves[-1]

    env = podhradi.gym_env("ludo", "basic", [last, "hunter"], seat=0, skip_forced=True)
    (_, info), over = env.reset(seed=1), False
    while not over:
        assert info["action_mask"].sum() > 1
        _, _, over, _, info = env.step(info["action_mask"].argmax())
    assert choices and all(seat == 1 and count > 1 for seat, count in choices)

    env = podhradi.env("ludo", "basic", skip_forced=True)
    env.reset(seed=1)
    while not env.game.over:
        assert len(env.game.actions()) > 1
        env.step(env.game.actions()[0])
