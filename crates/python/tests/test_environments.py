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


@pytest.mark.parametrize("game", ["ludo", "labyrinth"])
def test_gymnasium_accepts_the_environment(game):
    check_env(podhradi.gym_env(game, opponents=["level-1", "level-2"]))


def test_moving_the_leader_beats_random_opponents_from_any_seat():
    env, total, seats = podhradi.gym_env("ludo", "basic", "random"), 0, set()
    for seed in range(200):
        (_, info), over = env.reset(seed=seed), False
        while not over:
            _, reward, over, _, info = env.step(info["action_mask"].nonzero()[0][-1])
            total += reward
        seats.add(env.seat)
    assert total > 20 and seats == {0, 1}


def test_an_illegal_action_loses_in_gymnasium():
    env = podhradi.gym_env("ludo")
    _, info = env.reset(seed=0)
    _, reward, over, _, info = env.step(info["action_mask"].argmin())
    assert (reward, over, info["illegal"]) == (-1, True, True)


def history(kind, threads, steps=60):
    game, rules, players = kind
    batch = podhradi.Batch(game, 300, rules, players, seed=4, threads=threads)
    chance = np.random.default_rng(0)
    for _ in range(steps):
        arrays = batch.step((chance.random(batch.masks.shape) + batch.masks).argmax(1))
        yield [array.tobytes() for array in arrays]


def test_a_seed_gives_the_same_games_on_any_number_of_threads(kind):
    assert all(
        one == three
        for one, three in zip(history(kind, 1), history(kind, 3), strict=True)
    )


def test_a_batch_reuses_its_arrays_and_begins_finished_games_anew():
    batch = podhradi.Batch("ludo", 200, "basic", seed=1)
    observations, wins = batch.observations, np.zeros(2)
    for _ in range(400):
        seen, masks, _, rewards, done = batch.step(
            batch.masks.argmax(1).astype(np.uint8)
        )
        assert seen is observations and masks.any(1).all()
        assert np.array_equal(np.abs(rewards).sum(1), 2 * done)
        assert (seen[done, 0] == 4).all() and (seen[:, :90].sum(1) == 8).all()
        wins += (rewards == 1).sum(0)
    assert wins.min() > 150


def test_one_illegal_action_changes_no_game():
    batch, twin = (podhradi.Batch("ludo", 3, seed=2) for _ in range(2))
    with pytest.raises(ValueError, match="action 4 is not legal in game 2"):
        batch.step([0, 0, 4])
    with pytest.raises(ValueError, match="3 games need as many actions, not 1"):
        batch.step([0])
    assert np.array_equal(batch.step([0, 0, 0])[0], twin.step([0, 0, 0])[0])


def test_a_batch_has_limits():
    with pytest.raises(ValueError, match="games must be from 1 to 1048576"):
        podhradi.Batch("ludo", 10**9)
    stuck = {"die": [2], "enter_on": [2], "again_on": [], "max_rolls": 1, "track": 10}
    assert podhradi.Batch("ludo", 1, stuck).step([0])[-1].all()
