"""Teaches a linear policy quick Battle by REINFORCE, against a random player. It needs the `pettingzoo` extra."""

import argparse

import numpy as np

from barnyard.adapters.pettingzoo import env

STEP_SIZE = 0.02
GAMES_IN_A_STEP = 10


def odds_of(weights, seen):
    """The features, the legal actions, and how likely each of those is."""
    features = np.append(np.minimum(seen["observation"], 3) / 10, 1)
    legal = np.flatnonzero(seen["action_mask"])
    scores = weights[legal] @ features
    odds = np.exp(scores - scores.max())
    return features, legal, odds / odds.sum()


def play(table, weights, learner, chance):
    """One game. Returns the learner's reward, and the slope of the log of how likely its choices were."""
    table.reset()
    slope, reward = np.zeros_like(weights), 0
    for agent in table.agent_iter():
        seen, gained, ended, cut_short, _ = table.last()
        if ended or cut_short:
            reward += gained if agent == learner else 0
            table.step(None)
        elif agent == learner:
            features, legal, odds = odds_of(weights, seen)
            pick = min(odds.cumsum().searchsorted(chance.random()), len(legal) - 1)
            slope[legal] += np.outer((np.arange(len(legal)) == pick) - odds, features)
            table.step(legal[pick])
        else:
            table.step(chance.choice(np.flatnonzero(seen["action_mask"])))
    return reward, slope


def report(when, table, weights, games, chance):
    share = np.mean([play(table, weights, f"player_{game % 2}", chance)[0] > 0 for game in range(games)])
    print(f"{when} training it wins {share:.1%} ± {1.96 * np.sqrt(share * (1 - share) / games):.1%} of {games} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="to learn from")
    parser.add_argument("--test-games", type=int, default=1_000)
    options = parser.parse_args()
    table, chance = env("battle", rules="quick"), np.random.default_rng(1)
    table.reset(seed=1)
    weights = np.zeros((table.action_space("player_0").n, len(table.observe("player_0")["observation"]) + 1))
    report("Before", table, weights, options.test_games, chance)
    spread = np.zeros_like(weights)
    for _ in range(options.games // GAMES_IN_A_STEP):
        games = [play(table, weights, f"player_{game % 2}", chance) for game in range(GAMES_IN_A_STEP)]
        usual = np.mean([reward for reward, _ in games])
        slope = sum((reward - usual) * slope for reward, slope in games)
        # RMSProp, so that rare actions learn as fast as common ones.
        spread = 0.99 * spread + 0.01 * slope**2
        weights += STEP_SIZE * slope / (np.sqrt(spread) + 0.1)
    report("After", table, weights, options.test_games, chance)


if __name__ == "__main__":
    main()
