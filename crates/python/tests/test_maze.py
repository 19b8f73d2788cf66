import numpy as np
import podhradi
import pytest
from podhradi import Batch, Game, solve_maze

LEFT, RIGHT, UP, DOWN = range(4)
SPY = "4 3\n.&.#\nXX@^vv^X\nXX.X"


def walked(rules, *actions):
    game = Game("maze", rules)
    for action in actions:
        game.step(action)
    return game


def test_only_a_best_path_earns_the_whole_reward():
    best = walked(SPY, LEFT, RIGHT, RIGHT, RIGHT)
    assert (best.winner, best.rewards) == (0, [1])
    assert best.info == {"steps": 4, "walls": 0, "optimum": 4, "optimum_walls": 0}
    assert walked(SPY, *[LEFT, RIGHT] * 3, RIGHT, RIGHT).rewards == [0.5]
    through = {"mazes": "3 2\n&X#\n...", "through_walls": True}
    assert walked(through, DOWN, RIGHT, RIGHT, UP).rewards == [1]
    assert walked(through, RIGHT, RIGHT).rewards == [0.5]


def test_the_mask_keeps_her_from_walls_but_not_from_spies():
    assert walked(SPY).actions() == [LEFT, RIGHT]
    caught = walked(SPY, RIGHT)
    assert (caught.over, caught.truncated, caught.rewards) == (True, False, [-1])


def test_the_planes_show_the_maze_and_where_the_spies_will_be():
    game = walked(SPY, LEFT)
    planes = game.observe().reshape(13, 3, 4)
    cells = [np.argwhere(plane).tolist() for plane in planes]
    assert cells[0] == [[1, 0], [1, 1], [1, 3], [2, 0], [2, 1], [2, 3]]
    assert cells[1:4] == [[], [[0, 0]], [[0, 3]]]
    assert [spy for (spy,) in cells[4:8]] == [[0, 2], [1, 2], [2, 2], [1, 2]]
    assert str(game).splitlines()[1:] == ["&.@#", "XX.X", "XX.X"]


@pytest.mark.parametrize(
    "rules", [None, "journey", {"size": 15, "through_walls": True}]
)
def test_each_episode_reports_what_the_solver_finds(rules):
    env, mazes = podhradi.gym_env("maze", rules), set()
    for seed in range(20):
        (_, info), over = env.reset(seed=seed), False
        view = env.game.view()
        best = solve_maze(view["maze"], view["through_walls"])
        assert (info["optimum"], info["optimum_walls"]) == (
            best["steps"],
            best["walls"],
        )
        while not over:
            _, reward, over, _, info = env.step(env.game.actions()[env.game.ask()])
        assert (reward, info["steps"]) == (1, best["steps"])
        mazes.add(view["maze"])
    assert len(mazes) > 10


def test_a_batch_reports_the_maze_that_has_ended(tmp_path):
    (tmp_path / "short.txt").write_text("2 1\n&#")
    batch = Batch("maze", 50, [tmp_path / "short.txt", "3 1\n&.#"], seed=1)
    optimum = batch.info["optimum"]
    *_, rewards, done = batch.step([RIGHT] * 50)
    assert set(optimum) == {1, 2} and np.array_equal(batch.info["optimum"], optimum)
    assert np.array_equal(done, optimum == 1) and np.array_equal(rewards[:, 0], done)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ([SPY, "3 1\n&X#"], "maze 1: no path"),
        ("2 1\n&.", "television"),
        ([], "empty"),
        ("jurney", "choose journey"),
        ({"spies": -1}, "`spies`"),
        (7, "texts, paths or names, not 7"),
        ({"sise": 9}, "unknown field `sise`"),
        ({"size": 999}, "at most 256"),
        ({"size": 3, "spies": 50}, "at most 3 spies"),
        ({"size": 9, "mazes": "journey"}, "for generated mazes"),
    ],
)
def test_bad_rules_name_their_cause(rules, cause):
    with pytest.raises(ValueError, match=cause):
        Game("maze", rules)
