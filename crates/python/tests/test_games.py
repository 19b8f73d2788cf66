import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from podhradi import Game, solve_maze

POSITION = {
    "rules": "basic",
    "pieces": [[0, 0, 5, 41], [0, 0, 0, 12]],
    "turn": 0,
    "roll": 3,
}


def ending(game):
    game.advance()
    while not game.over:
        game.step(game.actions()[-1])
    return game.view(0), game.winner


def test_a_position_has_its_moves_and_plays_on():
    game = Game("ludo", position=POSITION)
    assert [(move["from"], move["to"]) for move in game.moves()] == [(5, 8), (41, 44)]
    assert game.actions() == [2, 3]
    game.play(game.moves()[0])
    assert [piece["at"] for piece in game.view()["pieces"][0]] == [0, 0, 8, 41]
    assert (game.turn, game.must_roll, game.moves()) == (1, True, [])
    assert game.roll(6) == 6
    assert game.moves()[0]["to"] == 1


def test_an_observation_counts_squares_from_the_viewers_start():
    game = Game("ludo", position=POSITION)
    mine = {0: 2, 5: 1, 41: 1, 45: 3, 45 + 32: 1, 90 + 2: 1, 96: 3, 99: 1, 101: 1}
    theirs = {
        0: 3,
        12: 1,
        45: 2,
        45 + 25: 1,
        45 + 41: 1,
        90 + 2: 1,
        96: 3,
        100: 1,
        102: 1,
    }
    for seat, expected in enumerate([mine, theirs]):
        seen = game.observe(seat)
        assert {index: seen[index] for index in seen.nonzero()[0]} == expected


def test_each_move_has_an_action_of_its_own(kind, played):
    for seed in range(3):
        game = played(kind, 0, seed)
        for step in range(300):
            if game.over:
                break
            actions = game.actions()
            assert sorted(actions) == game.mask().nonzero()[0].tolist()
            twin, choice = game.clone(), step * 7 % len(actions)
            game.step(actions[choice])
            twin.play(choice)
            twin.advance()
            assert np.array_equal(game.observe(0), twin.observe(0))


def test_clones_pickles_and_saves_go_on_alike(kind, played, tmp_path):
    game = played(kind, 9).clone(seed=5)
    game.save(tmp_path / "save")
    loaded = Game.load(game.name, tmp_path / "save")
    twins = [
        game.clone(),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        loaded,
    ]
    expected = ending(game)
    assert [ending(twin) for twin in twins] == [expected] * 4


def test_a_clone_with_a_seed_rolls_otherwise(played):
    game = played(("ludo",), 5)
    assert ending(game.clone(seed=1)) != ending(game.clone(seed=2))


def test_a_view_starts_a_game_that_looks_the_same(kind, played):
    game = played(kind, 3)
    again = Game(game.name, position=game.view(), seed=3)
    assert again.moves() == game.moves()
    assert ending(pickle.loads(pickle.dumps(again))) == ending(again)


def test_no_observation_or_view_holds_anothers_card():
    shown = Game("labyrinth", "classic", 3, seed=1).view(0)
    games = [Game("labyrinth", position=shown, seed=seed) for seed in range(20)]
    assert len({str(game.view(1)["your_targets"]) for game in games}) > 5
    for game in games:
        assert game.view(1)["targets"] == []
        assert game.view(0) == games[0].view(0)
        assert np.array_equal(game.observe(0), games[0].observe(0))
        assert game._repr_svg_() == games[0]._repr_svg_()


def test_built_in_players_give_moves_and_chances():
    rules = {"track": 10, "pieces": ["normal"] * 2, "base": "basic"}
    game = Game(
        "ludo",
        position={"rules": rules, "pieces": [[2, 4], [0, 10]], "turn": 0, "roll": 3},
    )
    assert game.moves()[game.ask("leader")]["from"] == 4
    exact = game.chances("perfect")
    assert game.ask("perfect") == 0 and exact[0] > exact[1]
    assert game.chances("hunter", games=2000) == pytest.approx(exact, abs=0.08)
    assert game.chances("champion") == pytest.approx(exact, abs=0.15)


def test_a_labyrinth_puzzle_is_a_game_for_one():
    board = ["┌─┬─┐", "│││││", "├─┬─┤", "│││││", "└─┴─┘"]
    game = Game(
        "labyrinth",
        position={"board": board, "spare": "└", "pawn": [4, 0], "goal": [0, 4]},
    )
    game.play(game.ask("greedy"))
    assert max(game.chances("easy", games=1)) == 1
    game.play(game.ask())
    assert (game.winner, game.rewards) == (0, [1])


def test_a_position_draws_itself(kind, played):
    picture = ElementTree.fromstring(played(kind, 5)._repr_svg_())
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"


def test_a_maze_is_solved():
    assert solve_maze("4 3\n.&.#\nXX@^vv^X\nXX.X") == {
        "steps": 4,
        "walls": 0,
        "moves": "<>>>",
    }
    assert solve_maze(b"3 1\n&X#") is None
    assert solve_maze("3 1\n&X#", through_walls=True)["walls"] == 1


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Game("chess"), "no game `chess`"),
        (lambda: Game("ludo", "clasic"), "did you mean `classic`"),
        (lambda: Game("ludo", {"squares": {7: "cespit"}}), "did you mean `cesspit`"),
        (lambda: Game("ludo", players=9), "9"),
        (lambda: Game("ludo", players=-1), "-1 players"),
        (lambda: Game("labyrinth", {"sise": 9}), "unknown field `sise`"),
        (lambda: Game("labyrinth", {"size": 9}), "size 7"),
        (lambda: Game("ludo", position={"rules": "basic"}), "`pieces` is missing"),
        (lambda: Game("ludo", position=[]), "is missing"),
        (lambda: Game("ludo", "basic", position=POSITION), "give it alone"),
        (lambda: Game("ludo").play(0), "has to roll first"),
        (lambda: Game("ludo").roll(7), "and no 7"),
        (lambda: Game("ludo").view(2), "from 0 to 1"),
        (lambda: Game("labyrinth").roll(), "not roll"),
        (lambda: Game("ludo", position=POSITION).play(2), "neither one of the 2 moves"),
        (lambda: Game("ludo", position=POSITION).play({"to": 8}), "neither one"),
        (lambda: Game("ludo", position=POSITION).step(0), r"these are: \[2, 3\]"),
        (lambda: Game("ludo", position=POSITION).ask("nobody"), "no player `nobody`"),
        (lambda: Game("ludo", position=POSITION).ask("perfect"), "positions"),
        (lambda: Game("ludo", position=POSITION).save("unused"), "pickle it"),
        (lambda: Game.load("ludo", __file__), "not a saved game"),
        (lambda: solve_maze("2 1\n&."), "television"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


def test_a_rule_file_is_read_from_its_path(tmp_path):
    path = tmp_path / "krátká.toml"
    with pytest.raises(FileNotFoundError, match="krátká.toml"):
        Game("ludo", path)
    path.write_text("track = 12\nplayers = 2", encoding="utf-16")
    assert Game("ludo", path).view()["track"] == 12
