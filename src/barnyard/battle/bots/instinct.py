# compiled
"""What `hard` has learnt from playing itself: which move to try first, and who is ahead."""

import math
from typing import Final, final

from mypy_extensions import i64

from barnyard.battle.bots.clues import note_move, note_seat
from barnyard.battle.bots.policy import SURE_WIN, NormalPolicy
from barnyard.battle.state import PLAYING, BattleState
from barnyard.core.search.network import Network, Weights, no_clues
from barnyard.core.search.policy import NEVER, Judge, Policy

# A score is a rating in hundredths.
POINTS: Final = 100.0


def is_settled(plain_score: i64) -> bool:
    """Shifts, the plays that win outright and a Block that helps the other side are left to `normal`'s judgement."""
    return plain_score == NEVER or plain_score > SURE_WIN * 3 // 4


@final
class Instinct(Policy[BattleState]):
    def __init__(self, weights: Weights) -> None:
        self.network = Network(weights)
        self.plain = NormalPolicy()
        self.clues = no_clues()

    def size_up(self, state: BattleState) -> None:
        self.clues.clear()
        note_seat(state, state.to_move, self.clues)
        self.network.look(self.clues)

    def score(self, state: BattleState, move: i64) -> i64:
        plain_score = self.plain.score(state, move)
        if is_settled(plain_score):
            return plain_score
        self.clues.clear()
        note_move(state, move, plain_score, self.clues)
        return int(POINTS * self.network.rate(self.clues))


@final
class BattleJudge(Judge[BattleState]):
    """Rates each seat with its hand in view, and shares the win out by those ratings."""

    def __init__(self, weights: Weights) -> None:
        self.network = Network(weights)
        self.clues = no_clues()

    def can_judge(self, state: BattleState) -> bool:
        return state.phase == PLAYING

    def chances(self, state: BattleState) -> list[float]:
        ratings = []
        for seat in range(state.players):
            self.clues.clear()
            note_seat(state, seat, self.clues)
            self.network.look(self.clues)
            self.clues.clear()
            ratings.append(self.network.rate(self.clues))
        return shares(ratings)


def shares(ratings: list[float]) -> list[float]:
    """The softmax."""
    best = max(ratings)
    parts = [math.exp(rating - best) for rating in ratings]
    whole = 0.0
    for part in parts:
        whole += part
    return [part / whole for part in parts]
