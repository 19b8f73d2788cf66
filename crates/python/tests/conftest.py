import random

import podhradi
import pytest

INVENTED = {
    "track": 16,
    "pieces": ["normal", "normal", "helicopter", "crab"],
    "die": [1, 2, 3, 6, -2],
    "enter_on": [1, 6],
    "may_pass": True,
    "sum_sixes": True,
    "squares": {3: "upgrade", 5: "armoury", 7: "bumper", 12: "jail"},
    "square": {"armoury": {"become": ["gunner"]}, "jail": {"miss": 2}},
    "piece": {"crab": {"both_ways": True}, "gunner": {"blast": 1}},
    "max_rolls": 600,
}
JAIL = {
    "track": 12,
    "pieces": ["normal", "normal"],
    "three_tries": True,
    "three_sixes": True,
    "sum_sixes": True,
    "play_on": True,
    "squares": {3: "jail", 7: "jail"},
    "square": {"jail": {"miss": 2}},
}
KINDS = {
    "basic": ("ludo", "basic", 2),
    "stars": ("ludo", "stars", 3),
    "classroom": ("ludo", "classroom", 6),
    "english": ("ludo", "english", 4),
    "jail": ("ludo", JAIL, 3),
    "wild": ("ludo", {"base": "wild", "seed": 7}, 4),
    "either way": ("ludo", {"track": 12, "direction": "choose", "max_rolls": 400}, 2),
    "invented": ("ludo", INVENTED, 2),
    "boxed": ("labyrinth", {"turn_limit": 40}, 3),
    "2015": (
        "labyrinth",
        {"base": "2015", "size": 5, "treasures": 4, "any_order": True},
        2,
    ),
    "mazes": ("maze", {"size": (9, 7), "spies": 1, "max_steps": 30}, 1),
    "given mazes": ("maze", ["first-steps", "walled-in", "night-watch"], 1),
}


@pytest.fixture(params=KINDS.values(), ids=KINDS.keys())
def kind(request):
    """A game's name, rules and players."""
    return request.param


@pytest.fixture
def played():
    def play(kind, steps, seed=1):
        game, chance = podhradi.Game(*kind, seed=seed), random.Random(seed)
        game.advance()
        for _ in range(steps):
            if not game.over:
                game.step(chance.choice(game.actions()))
        return game

    return play
