"""Asks everybody about a card at once, where the rules ask one seat after another.

Answers are kept here until all are in, so that their order and their speed show nothing of anybody's hand.
"""

import time
from dataclasses import dataclass, field

SECONDS_TO_BLOCK = 4.0
# Bots move at once, and a page needs time to play their moves out before it can ask.
SECONDS_TO_SHOW_A_MOVE = 1.5
MOST_MOVES_WAITED_FOR = 8
# A tap at the last moment still has to arrive.
SECONDS_OF_GRACE = 0.4
# How often to check that those who said "wait" are still there.
SECONDS_BETWEEN_ROLL_CALLS = 10.0


@dataclass(slots=True)
class Asking:
    since: int
    """The `seq` at which the card was played."""
    ends: float
    """When the bystanders' time is up, by `time.monotonic`."""
    allowed: set[int] = field(default_factory=set)
    holding: set[int] = field(default_factory=set)
    """The bystanders who said "wait"."""

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.ends - time.monotonic())

    @property
    def seconds_to_close(self) -> float:
        return self.ends + SECONDS_OF_GRACE - time.monotonic()

    def all_allow(self, answerers: set[int], bystanders: set[int]) -> bool:
        silent = bystanders - self.allowed
        return answerers <= self.allowed and not silent & self.holding and (not silent or self.seconds_to_close <= 0)


def start_asking(seq: int, moves_to_show: int) -> Asking:
    showing = SECONDS_TO_SHOW_A_MOVE * min(moves_to_show, MOST_MOVES_WAITED_FOR)
    return Asking(seq, time.monotonic() + showing + SECONDS_TO_BLOCK)
