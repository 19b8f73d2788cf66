import os
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it forks and signals")

FORKS = """
import multiprocessing, podhradi

def future(game):
    game.advance()
    for _ in range(30):
        game.step(game.actions()[-1])
    return str(game.view())

def play(sent):
    env.reset(), gym.reset()
    for each in (batch, sent, seeded):
        for _ in range(30):
            each.step(each.masks.argmax(1))
    games = [podhradi.Game("ludo"), env.game, gym.game, root.clone()]
    standings = podhradi.tournament("ludo", ["leader", "random"], games=200, threads=2)
    rows = [each.observations.tobytes() for each in (batch, sent, seeded)]
    return *map(future, games), standings["seed"], *rows

env, gym = podhradi.env("ludo"), podhradi.gym_env("ludo")
batch, seeded = (podhradi.Batch("ludo", 500, seed=it, threads=2) for it in (None, 1))
root = podhradi.Game("ludo")
play(podhradi.Batch.from_games([root] * 9))
sent = [podhradi.Batch.from_games([root] * 9)] * 8
with multiprocessing.get_context("fork").Pool(4, maxtasksperchild=1) as pool:
    print([len(set(column)) for column in zip(*pool.map(play, sent, 1))])
"""


def start(code, **environment):
    return subprocess.Popen(
        [sys.executable, "-u", "-c", code],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
    )


def finish(process):
    try:
        return process.communicate(timeout=120)
    finally:
        process.kill()


def test_forked_workers_play_different_games_unless_seeded():
    said, complaints = finish(start(FORKS))
    assert said == "[8, 8, 8, 8, 8, 8, 8, 1]\n", complaints


@pytest.mark.parametrize(
    "call",
    [
        'Game("labyrinth").chances("expert", games=10**6)',
        'Game("ludo", position=RING).chances("perfect")',
    ],
)
def test_ctrl_c_ends_long_work(call):
    code = f"""
import signal
from podhradi import Game
rules = {{"base": "basic", "pieces": ["normal"] * 2}}
RING = {{"rules": rules, "pieces": [[2, 4], [0, 10]], "turn": 0, "roll": 3}}

signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.2)
try:
    {call}
except KeyboardInterrupt:
    print("stopped")
"""
    assert finish(start(code))[0].endswith("stopped\n")


def test_a_game_against_a_function_is_served_until_ctrl_c():
    code = 'import podhradi; podhradi.play("labyrinth", lambda position, moves: 0)'
    process = start(code, BROWSER="true")
    try:
        link = process.stdout.readline().split()[-1]
        open_page = build_opener(ProxyHandler({})).open
        assert "/labyrinth/" in link and "Python" in open_page(link).read().decode()
    finally:
        process.send_signal(signal.SIGINT)
        _, complaints = finish(process)
    assert (process.returncode, complaints) == (0, "")
    with pytest.raises(OSError):
        open_page(link)
