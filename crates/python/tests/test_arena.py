import json
import subprocess
import sys

import podhradi
import pytest


def command(*arguments):
    line = [sys.executable, "-m", "podhradi", *arguments]
    return subprocess.run(line, capture_output=True, text=True, check=False)


def furthest(position, moves):
    moves.sort(key=lambda move: move["from"])
    return -1 % len(moves)


def test_a_function_gets_the_results_of_its_built_in_twin():
    ours = podhradi.tournament("ludo", [furthest, "random"], "basic", games=60, seed=3)
    line = [
        "ludo",
        "tournament",
        "leader",
        "random",
        "--rules=basic",
        "--games=60",
        "--seed=3",
    ]
    theirs = json.loads(command(*line, "--json").stdout)
    assert ours["players"][0]["name"] == "furthest"
    assert ours["players"][0]["wins"] == theirs["players"][0]["wins"]
    assert ours["mean_length"] == pytest.approx(theirs["mean_rolls"])


def test_named_players_meet_at_labyrinth():
    def nearest(position, moves):
        return min(moves, key=lambda move: move["distance"])

    players = {"Ada": nearest, "Bo": "easy"}
    standings = podhradi.tournament("labyrinth", players, "2015", games=6, seed=1)
    assert [player["name"] for player in standings["players"]] == ["Ada", "Bo"]
    assert standings["players"][0]["wins"] >= 5


def test_a_players_mistake_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        podhradi.tournament("ludo", [lambda position, moves: 1 / 0, "leader"])
    with pytest.raises(ValueError, match="None is neither one of the"):
        podhradi.tournament("ludo", [lambda position, moves: None, "leader"])
    with pytest.raises(TypeError, match="a name or a function, not int"):
        podhradi.tournament("ludo", [3, "leader"])
    with pytest.raises(ValueError, match="no player `leeder`"):
        podhradi.tournament("ludo", ["leeder", "leader"])


def test_the_command_has_the_programs_exit_status():
    done = command("maze", "solve", "no-such-maze.txt")
    assert done.returncode == 2 and "no such file" in done.stderr
    assert podhradi.__version__ in command("--version").stdout
