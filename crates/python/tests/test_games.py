import copy
import json
import pickle
import random
from pathlib import Path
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
            twin, choice = copy.copy(game), step * 7 % len(actions)
            game.step(actions[choice])
            twin.play(choice)
            twin.advance()
            assert np.array_equal(game.observe(0), twin.observe(0))


def test_copies_and_pickles_go_on_alike(kind, played):
    for game in (played(kind, 9), played(kind, 9).clone()):
        twins = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
        expected = ending(game.clone()), ending(game)
        for twin in twins:
            assert (ending(twin.clone()), ending(twin)) == expected


@pytest.mark.parametrize("name", ["ludo", "labyrinth"])
def test_a_save_goes_on_alike(name, played, tmp_path):
    kind = (name, "2015" if name == "labyrinth" else "stars")
    for game in (played(kind, 9), played(kind, 9).clone()):
        game.save(tmp_path / "save")
        loaded = Game.load(name, tmp_path / "save")
        for _ in range(50):
            assert loaded.moves() == game.moves()
            loaded.step(game.actions()[-1])
            game.step(game.actions()[-1])


def test_the_released_pickles_open():
    folder = Path(__file__).with_name("fixtures")
    cases = json.loads((folder / "pickles-1.json").read_text(encoding="utf-8"))
    assert len(cases) == 3
    for case in cases:
        game = pickle.loads(case["pickle"].encode("latin-1"))
        assert game.observe().tolist() == case["observation"]
        for _ in range(20):
            game.step(game.actions()[-1])
        assert game.observe().tolist() == case["after 20 steps"]


def test_a_newer_pickle_is_refused():
    newer = pickle.dumps(Game("ludo")).replace(b'{"version":2', b'{"version":9')
    with pytest.raises(ValueError, match="newer release"):
        pickle.loads(newer)


def rolls(game):
    faces = []
    while len(faces) < 30:
        faces.append(game.roll()) if game.must_roll else game.play(0)
    return tuple(faces)


def test_each_clone_has_dice_of_its_own_and_they_repeat():
    def futures():
        game = Game("ludo", seed=1)
        clones = [game.clone(), game.clone(), game.clone(seed=1), game.clone().clone()]
        return [rolls(each) for each in [game, *clones]]

    assert len(set(futures())) == 5
    assert futures() == futures()
    assert futures()[0] == rolls(Game("ludo", seed=1))


def test_a_chosen_seed_never_gives_the_real_dice():
    real = Game("ludo", seed=3).clone(3)
    assert rolls(real.clone(3)) == rolls(real.clone(3)) != rolls(real)


def test_a_clone_deals_the_unseen_cards_again():
    game = Game("labyrinth", "classic", 3, seed=1)
    for clones in ([game.clone() for _ in range(20)], map(game.clone, range(20))):
        clones = list(clones)
        assert len({str(clone.view(1)["your_targets"]) for clone in clones}) > 5
        assert all(clone.view() == game.view() for clone in clones)


def test_a_view_holds_all_that_the_seat_knows(kind):
    game, chance = Game(*kind, seed=2), random.Random(1)
    for _ in range(40 if game.name == "labyrinth" else 500):
        again = Game(game.name, position=game.view(), seed=3)
        assert again == game and again.view() == game.view()
        assert again.moves() == game.moves()
        assert np.array_equal(again.observe(), game.observe())
        if game.over:
            assert (again.winner, again.truncated) == (game.winner, game.truncated)
            game.restart(chance.randrange(99))
        elif game.must_roll:
            again.roll(game.roll())
            assert again == game
        else:
            game.play(chance.randrange(len(game.moves())))
    assert ending(pickle.loads(pickle.dumps(again))) == ending(again)


def test_a_bot_gets_the_view(kind, played):
    game, asked = played(kind, 3), []
    game.ask(lambda position, moves: asked.append((position, moves)) or 0)
    assert asked == [(game.view(), game.moves())]


def test_games_compare_by_their_position():
    def reached(*faces):
        game = Game("ludo", position={**POSITION, "roll": None})
        for face in faces:
            game.roll(face)
            game.play(0)
        return game

    assert len({reached(1, 2, 2, 1), reached(2, 1, 1, 2)}) == 1
    assert reached(1, 2) != reached(2, 1)
    assert Game("ludo", "basic") != Game("ludo", "classic") != Game("labyrinth") != 3


def test_a_game_draws_itself_as_text():
    rules = {"base": "basic", "track": 12, "pieces": ["normal", "tank"]}
    pieces = [[0, {"at": 3, "kind": "tank"}], [2, {"at": 14, "kind": "tank"}]]
    game = Game(
        "ludo", position={"rules": rules, "pieces": pieces, "turn": 0, "roll": 2}
    )
    assert str(game).splitlines() == [
        "<podhradi.Game ludo for 2, seat 0 to move>",
        "o  .  0t .  .",
        ".           .",
        ".  .  .  1  o",
        "",
        "Seat 0: start 1, 1 in the yard, home . .",
        "Seat 1: start 7, 0 in the yard, home . 1t",
        "Roll: 2",
    ]
    assert "Spare" in str(Game("labyrinth")) and "\x1b" not in str(Game("labyrinth"))


def test_ranges_and_sets_are_lists():
    assert Game("ludo", {"die": range(1, 9), "again_on": {8}}).die == [*range(1, 9)]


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
        (lambda: Game("ludo", seed=-1), "the seed must be .* not -1"),
        (lambda: Game("ludo").clone(seed="a"), "the seed must be .* not 'a'"),
        (lambda: Game("ludo", {"die": range(10**30)}), "larger than the limit"),
        (lambda: Game("ludo", {"die": print}), "no builtin_function"),
        (lambda: Game("ludo", position={**POSITION, "kept_sixes": 6}), "`kept_sixes`"),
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
