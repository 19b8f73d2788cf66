import copy
import pickle

import numpy as np
import pytest
from podhradi import Batch, Game


def same(arrays, others):
    return all(map(np.array_equal, arrays, others))


def last_actions(batch):
    return batch.masks.shape[1] - 1 - batch.masks[:, ::-1].argmax(1)


def history(kind, threads, steps=60):
    game, rules, players = kind
    batch = Batch(game, 300, rules, players, seed=4, threads=threads)
    chance = np.random.default_rng(0)
    for _ in range(steps):
        arrays = batch.step((chance.random(batch.masks.shape) + batch.masks).argmax(1))
        yield [array.tobytes() for array in arrays]


def test_a_seed_gives_the_same_games_on_any_number_of_threads(kind):
    assert all(
        one == three
        for one, three in zip(history(kind, 1), history(kind, 3), strict=True)
    )


def test_a_step_leaves_earlier_arrays_alone():
    kept, expected = (Batch("ludo", 5, seed=1, reuse=it) for it in (False, True))
    results = [kept.step(kept.masks.argmax(1)) for _ in range(20)]
    for arrays in results:
        assert same(arrays, expected.step(expected.masks.argmax(1)))


def test_a_batch_can_reuse_its_arrays_and_begins_finished_games_anew():
    batch = Batch("ludo", 200, "basic", seed=1, reuse=True)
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
    batch, twin = (Batch("ludo", 3, seed=2) for _ in range(2))
    with pytest.raises(ValueError, match="action 4 is not legal in game 2"):
        batch.step([0, 0, 4])
    with pytest.raises(ValueError, match="3 games need as many actions, not 1"):
        batch.step([0])
    assert np.array_equal(batch.step([0, 0, 0])[0], twin.step([0, 0, 0])[0])


def test_a_batch_has_limits():
    with pytest.raises(ValueError, match="games must be from 1 to 1048576"):
        Batch("ludo", 10**9)
    stuck = {"die": [2], "enter_on": [2], "again_on": [], "max_rolls": 1, "track": 10}
    assert Batch("ludo", 1, stuck).step([0])[-1].all()


def test_copies_and_pickles_go_on_alike(kind):
    game, rules, players = kind
    opponents = ["level-1"] * (players - 1)
    batch = Batch(game, 9, rules, players, opponents=opponents)
    for _ in range(25):
        arrays = batch.step(last_actions(batch))
    twins = [copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    for twin in twins:
        assert same(arrays, [twin.observations, twin.masks, twin.turns, twin.rewards])
    for _ in range(100):
        actions = last_actions(batch)
        arrays = batch.step(actions)
        assert all(same(arrays, twin.step(actions)) for twin in twins)


def test_games_go_in_and_come_out_as_they_look(kind, played):
    games = [played(kind, 1, seed) for seed in range(4)]
    games = [game for game in games if not game.over]
    batch = Batch.from_games(games)
    assert list(batch) == games and batch[-1] == games[-1]
    assert same(batch.observations, [game.observe() for game in games])
    assert list(batch[[1, 1, 0]]) == [games[1], games[1], games[0]]
    assert list(batch[1:]) == list(batch[np.arange(len(games)) > 0]) == games[1:]
    with pytest.raises(IndexError, match="no game 9"):
        batch[9]


def test_copies_of_one_game_in_a_batch_each_have_their_own_luck(played):
    game = played(("ludo", "basic"), 5)
    for batch in (Batch.from_games([game] * 50), Batch.from_games([game])[[0] * 50]):
        for _ in range(30):
            batch.step(last_actions(batch))
        assert len(np.unique(batch.observations, axis=0)) == 50

    game = played(("labyrinth", "classic"), 0)
    cards = {str(it.view(1)["your_targets"]) for it in Batch.from_games([game] * 20)}
    assert len(cards) > 5


def test_a_batch_gives_the_position_after_each_move(kind, played):
    games = [played(kind, 2, seed) for seed in range(4)]
    games = [game for game in games if not game.over]
    rows = list(zip(*Batch.from_games(games).after_moves(), strict=True))
    assert len(rows) == sum(len(game.moves()) for game in games)
    for nth, action, seen, rewards, done in rows:
        game = copy.copy(games[nth])
        mover = game.turn
        game.play(game.actions().index(action))
        assert np.array_equal(seen, game.observe(mover))
        assert (rewards.tolist(), done) == (game.rewards, game.over)


def test_opponents_take_the_other_seats():
    def share(opponent, **options):
        batch = Batch("ludo", 200, "basic", seed=1, opponents=opponent, **options)
        rewards, seats = [], set()
        for _ in range(300):
            _, masks, turns, reward, done = batch.step(last_actions(batch))
            assert masks.sum(1).min() > options.get("skip_forced", 0)
            rewards += reward[done, 0].tolist()
            seats |= set(turns.tolist())
        return np.mean(np.array(rewards) > 0), seats

    (weak, both), (strong, one) = share("straggler"), share("expert", seat=1)
    assert weak > 0.6 and strong < 0.45 and (both, one) == ({0, 1}, {1})
    assert share("straggler", skip_forced=True)[0] == pytest.approx(weak, abs=0.06)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Batch("ludo", 2, opponents="nobody"), "no player `nobody`"),
        (lambda: Batch("ludo", 2, opponents=[print]), "names of built-in players"),
        (
            lambda: Batch("ludo", 2, players=4, opponents=["leader"] * 2),
            "must number 3",
        ),
        (lambda: Batch("ludo", 2, opponents="leader", seat=2), "from 0 to 1"),
        (lambda: Batch("ludo", 2, seat=1), "name those too"),
        (lambda: Batch("ludo", 2, seed=-1), "the seed must be"),
        (lambda: Batch("ludo", 2).step(np.zeros((2, 1), int)), "one whole number"),
        (lambda: Batch("ludo", 2)[:0], "number of games"),
        (lambda: Batch.from_games([]), "empty"),
        (lambda: Batch.from_games([Game("ludo"), Game("maze")]), "game 1 has other"),
        (
            lambda: Batch.from_games([Game("ludo"), Game("ludo", "basic")]),
            "other rules",
        ),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()
