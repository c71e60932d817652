"""From sums to figures with intervals, and which differences are real."""

import math
from dataclasses import dataclass
from statistics import NormalDist

from barnyard.bots.analysis import margin_of
from barnyard.games import box_of
from barnyard.lab.experiment import Experiment
from barnyard.lab.tally import Tally
from barnyard.text import say

DOUBT = 0.05
# With fewer games than this, a mean is too far from normal for its interval to call anything real.
FEWEST_GAMES_TO_BE_SURE = 30
_COUNTS = ("turns", "decisions", "attacks", "blocks", "starved")


@dataclass(frozen=True, slots=True)
class Figure:
    """One measure under one set of rules. A margin is the furthest that a 95% interval reaches from its figure."""

    rules: str
    measure: str
    label: str
    mean: float
    margin: float
    difference: float | None = None
    """From the first rules, game by game."""
    difference_margin: float | None = None
    real: bool | None = None
    """Whether the difference would still be one if allowance is made for all the others that were looked at."""

    @property
    def is_share(self) -> bool:
        return self.measure not in _COUNTS

    def show(self, number: float, sign: str = "") -> str:
        return f"{number:{sign}.1%}" if self.is_share else f"{number:{sign},.2f}"


def figures_of(experiment: Experiment, tallies: list[Tally]) -> list[Figure]:
    labels = _labels(experiment)
    if len(tallies) > 1:
        # Which animal runs is the layout's luck, so comparing that would only dilute the other comparisons.
        labels = {measure: label for measure, label in labels.items() if not measure.startswith("ran_away")}
    # Bonferroni's correction: luck alone makes anything in a report real only one time in twenty.
    usual, strict = (
        NormalDist().inv_cdf(1 - DOUBT / 2 / looks) for looks in (1, max(1, len(labels) * (len(tallies) - 1)))
    )
    figures = []
    for rules, tally in zip(experiment.variants, tallies, strict=True):
        sums, differences = tally.sums, tally.differences
        for measure, label in labels.items():
            mean = sums.mean(measure)
            margin = usual * sums.error(measure) if measure in _COUNTS else margin_of(mean, sums.games)
            if not differences.games:
                figures.append(Figure(rules, measure, label, mean, margin))
                continue
            difference, error = differences.mean(measure), differences.error(measure)
            real = sums.games >= FEWEST_GAMES_TO_BE_SURE and math.fabs(difference) > strict * error
            # The rule of three: a share that never differed may still differ in three games of as many again.
            least = 0 if measure in _COUNTS else min(1, 3 / sums.games)
            figures.append(Figure(rules, measure, label, mean, margin, difference, max(least, usual * error), real))
    return figures


def _labels(experiment: Experiment) -> dict[str, str]:
    box, labels = box_of(experiment.game), {}
    if box.one_team:
        labels["team"] = say("lab.measure.team")
    else:
        for seat, bot in enumerate(experiment.bots):
            labels[f"seat.{seat}"] = say(
                "lab.measure.seat" if experiment.rotate else "lab.measure.seat_of", seat=seat, bot=bot
            )
        for place, bot in enumerate(experiment.bots if experiment.rotate else ()):
            twins = experiment.bots.count(bot) > 1
            labels[f"bot.{place}"] = say(
                "lab.measure.numbered_bot" if twins else "lab.measure.bot", bot=bot, number=place
            )
    for measure in ("unfinished", "decisions", *box.census().names):
        kind, _, animal = measure.partition(".")
        labels[measure] = say(f"lab.measure.{kind}", animal=animal)
    return labels
