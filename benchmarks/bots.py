"""How the bots do against each other, through the public interface. Run it with `make bots`."""

import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from rivals import ATTACKS

import barnyard

# Far from the seeds of the tests, and from those that the bots were tuned on.
SEEDS = range(1_000_000, 1_010_000)
MOST_DECISIONS = 10_000


def play(name, levels, rules, seed):
    """One game with the seats rotated by the seed, and what the first of `levels` did in it."""
    ours = seed % len(levels)
    game = barnyard.new_game(name, len(levels), seed, rules)
    bots = [barnyard.new_bot(levels[seat - ours], seed * 4 + seat) for seat in range(len(levels))]
    tally = Counter()
    while (seat := game.to_move) is not None and tally["decisions"] < MOST_DECISIONS:
        move = bots[seat].choose(game.view(seat))
        game.play(move)
        tally.update(
            decisions=1, attacks=seat == ours and move.startswith(ATTACKS), turns=seat == ours and move == "end"
        )
    tally.update(wins=ours in game.winners, unfinished=game.to_move is not None)
    return tally


def row(match):
    name, levels, rules = match
    tally = sum((play(name, levels, rules, seed) for seed in SEEDS), Counter())
    share = tally["wins"] / len(SEEDS)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(SEEDS))
    attacks = f"{tally['attacks'] / tally['turns']:.2f}" if tally["turns"] else ""
    return f"| {name} {rules} | {' v '.join(levels)} | {share:.1%} ± {margin:.1%} | {attacks} | {tally['unfinished']} |"


if __name__ == "__main__":
    matches = [("battle", pair, "standard") for pair in (("normal", "random"), ("normal", "easy"), ("easy", "normal"))]
    matches += [("bunch", (level,), rules) for rules in ("easy", "standard", "hard") for level in ("normal", "easy")]
    print("| rules | bots | the first wins | its attacks a turn | unfinished |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        print(*pool.map(row, matches), sep="\n")
