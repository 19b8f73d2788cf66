"""Learns Ludo by self-play with numpy alone, and lets the arena judge it against `leader`."""

import numpy as np
import podhradi

GAMES, ROUNDS, PIECES, TRACK, PLANE = 512, 25, 4, 40, 45
random = np.random.default_rng(0)


def features(observations: np.ndarray) -> np.ndarray:
    """Some facts about moving each piece: an array of games × pieces × facts."""
    mine, theirs = observations[:, :PLANE], observations[:, PLANE : 2 * PLANE]
    roll = observations[:, 2 * PLANE + 6, None].astype(int)
    # An action is a piece's rank, from the least advanced.
    at = (mine.cumsum(1)[:, None] <= np.arange(PIECES)[:, None]).sum(2)
    to = np.where(at == 0, 1, at + roll).clip(max=PLANE - 1)
    ring = theirs[:, 1 : TRACK + 1]
    chasers = np.sum([np.roll(ring, gap, 1) for gap in range(1, 7)], 0)
    prey = np.roll(chasers, -7, 1)

    def on(squares: np.ndarray, places: np.ndarray) -> np.ndarray:
        return np.take_along_axis(np.pad(squares, ((0, 0), (1, PIECES))), places, 1)

    facts = [
        at / TRACK,
        to > TRACK,
        at > TRACK,
        on(ring, to),
        on(prey, at),
        on(prey, to),
    ]
    facts += [on(chasers, at), on(chasers, to), on(chasers, at) * at / TRACK]
    return np.stack(facts, 2)


def learn() -> np.ndarray:
    """REINFORCE: after each round, make the winners' choices likelier and the losers' less so."""
    batch = podhradi.Batch("ludo", GAMES, "basic", seed=0)
    weights = np.zeros(features(batch.observations).shape[2])
    traces = np.zeros((GAMES, 2, len(weights)))
    for _ in range(ROUNDS):
        gradient = np.zeros_like(weights)
        for _ in range(100):
            facts = features(batch.observations)
            odds = np.exp(facts @ weights) * batch.masks[:, :PIECES]
            odds /= odds.sum(1, keepdims=True)
            actions = (odds / random.exponential(size=odds.shape)).argmax(1)
            usual = (odds[:, :, None] * facts).sum(1)
            traces[range(GAMES), batch.turns] += facts[range(GAMES), actions] - usual
            *_, rewards, done = batch.step(actions)
            gradient += np.einsum("gs,gsf->f", rewards, traces)
            traces[done] = 0
        weights += gradient / GAMES
    return weights


def main() -> None:
    weights = learn()

    def learner(position: dict, moves: list[dict]) -> int:
        game = podhradi.Game("ludo", position=position)
        values = features(game.observe()[None])[0] @ weights
        return int(values[game.actions()].argmax())

    standings = podhradi.tournament(
        "ludo", [learner, "leader"], "basic", games=1000, seed=1
    )
    print(
        "It wins {share:.1%} ({low:.1%} to {high:.1%})".format(
            **standings["players"][0]
        )
    )


if __name__ == "__main__":
    main()
