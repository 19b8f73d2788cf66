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


def test_a_tournament_takes_what_the_command_takes(tmp_path):
    (tmp_path / "bo.js").write_text("function choose() { return 0; }")
    (tmp_path / "cy.py").write_text("def choose(position, moves): return 0")
    files = {name: tmp_path / name for name in ("report.html", "log", "save", "loss")}
    standings = podhradi.tournament(
        "ludo",
        [furthest, tmp_path / "bo.js", str(tmp_path / "cy.py")],
        "basic",
        games=12,
        seed=1,
        gauntlet=True,
        move_time=30_000,
        report=files["report.html"],
        log=files["log"],
        save_game={2: files["save"]},
        save_loss={"bo": files["loss"]},
    )
    played = [(it["name"], it["games"], it["faults"]) for it in standings["players"]]
    assert played == [("furthest", 12, 0), ("bo", 6, 0), ("cy", 6, 0)]
    assert "furthest" in files["report.html"].read_text(encoding="utf-8")
    assert len(files["log"].read_text().splitlines()) == 12
    assert all(podhradi.Game.load("ludo", files[it]).over for it in ("save", "loss"))

    duel = podhradi.tournament("ludo", ["hunter", "straggler"], seed=1, sprt=True)
    assert duel["games"] < 1000


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ("leader", {}, "the players are a list"),
        (["leader"] * 2, {"seed": -1}, "the seed must be"),
        (["leader"] * 2, {"games": 0}, "--games"),
        (["leader"] * 2, {"gmes": 5}, "--gmes"),
    ],
)
def test_a_tournament_names_what_is_wrong(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        podhradi.tournament("ludo", players, **options)


def test_the_command_has_the_programs_exit_status():
    done = command("maze", "solve", "no-such-maze.txt")
    assert done.returncode == 2 and "no such file" in done.stderr
    assert podhradi.__version__ in command("--version").stdout
