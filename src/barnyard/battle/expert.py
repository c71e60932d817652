"""Gives `hard` its weights, which are read once."""

from functools import cache
from pathlib import Path

from barnyard.battle.instinct import BattleJudge, Instinct
from barnyard.core.network import Weights
from barnyard.core.trial import Expert


def expert(players: int) -> Expert:
    """It looks ahead until its own next turn begins. A network has room to work in, so each search gets its own."""
    return Expert(Instinct(_weights("instinct")), BattleJudge(_weights("judge")), turns=players, trust=0.5)


@cache
def _weights(name: str) -> Weights:
    return Weights().read(Path(__file__).with_name(f"{name}.txt").read_text(encoding="ascii"))
