"""Teaches a linear policy quick Battle by REINFORCE, against a random player. It needs the `pettingzoo` extra."""

import argparse

import numpy as np

from barnyard.adapters.pettingzoo import env

STEP_SIZE = 0.03
GAMES_IN_A_STEP = 10
# A longer game counts as lost, or the agent would learn to shift a wild to and fro for ever instead of losing.
MOST_MOVES = 400


class Agent:
    """Actions of a kind, such as all the Poaches, share their weights, so that what one teaches helps the others."""

    def __init__(self, table, chance):
        kinds = [name if "feed" in name or "pay" in name else name.split()[0] for name in table.action_names]
        self.kind_of = np.unique(kinds, return_inverse=True)[1]
        self.weights = np.zeros((self.kind_of.max() + 1, len(table.observe("player_0")["observation"]) + 1))
        self.chance = chance

    def act(self, seen, slope):
        """Draws an action, and adds to `slope` the way to make it likelier."""
        features = np.append(np.minimum(seen["observation"], 10) / 30, 1)
        legal = np.flatnonzero(seen["action_mask"])
        scores = (self.weights @ features)[self.kind_of[legal]]
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        pick = min(odds.cumsum().searchsorted(self.chance.random()), len(legal) - 1)
        surprise = (np.arange(len(legal)) == pick) - odds
        slope += np.outer(np.bincount(self.kind_of[legal], surprise, len(slope)), features)
        return legal[pick]


def play(table, agent, seat):
    """One game. Returns whether the agent won, and the slope of the log of how likely its choices were."""
    table.reset()
    slope = np.zeros_like(agent.weights)
    for player in table.agent_iter(MOST_MOVES):
        seen, _, ended, _, _ = table.last()
        if ended:
            return table.rewards[f"player_{seat}"] > 0, slope
        if player == f"player_{seat}":
            table.step(agent.act(seen, slope))
        else:
            legal = np.flatnonzero(seen["action_mask"])
            table.step(legal[agent.chance.integers(len(legal))])
    return False, slope


def report(when, table, agent, games):
    share = np.mean([play(table, agent, game % 2)[0] for game in range(games)])
    print(f"{when} training it wins {share:.1%} ± {1.96 * np.sqrt(share * (1 - share) / games):.1%} of {games} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8_000, help="to learn from")
    parser.add_argument("--test-games", type=int, default=1_000)
    options = parser.parse_args()
    table = env("battle", rules="quick")
    table.reset(seed=1)
    agent = Agent(table, np.random.default_rng(1))
    report("Before", table, agent, options.test_games)
    spread = np.zeros_like(agent.weights)
    for _ in range(options.games // GAMES_IN_A_STEP):
        games = [play(table, agent, game % 2) for game in range(GAMES_IN_A_STEP)]
        usual = np.mean([won for won, _ in games])
        slope = sum((won - usual) * slope for won, slope in games)
        # RMSProp, so that rare actions learn as fast as common ones.
        spread = 0.99 * spread + 0.01 * slope**2
        agent.weights += STEP_SIZE * slope / (np.sqrt(spread) + 0.01)
    report("After", table, agent, options.test_games)


if __name__ == "__main__":
    main()
