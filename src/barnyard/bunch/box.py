"""Barnyard Bunch, as the rest of Barnyard sees it."""

from functools import lru_cache
from typing import Any

from barnyard.bunch.census import BunchCensus
from barnyard.bunch.components import HELPER_NAMES
from barnyard.bunch.encoding import BunchEncoding
from barnyard.bunch.engine import BunchEngine
from barnyard.bunch.layout import lay_out
from barnyard.bunch.lesson import LESSON
from barnyard.bunch.odds import Odds, is_small
from barnyard.bunch.policy import EasyPolicy, NormalPolicy
from barnyard.bunch.position import read_position, snapshot, table_for
from barnyard.bunch.reasons import reason
from barnyard.bunch.refusals import why_not
from barnyard.bunch.rules import PRESETS, BunchRules, deck_for, decks_like
from barnyard.bunch.sketch import BunchSketch
from barnyard.bunch.state import BunchState
from barnyard.bunch.view import BunchView, imagine, view_of
from barnyard.core.box import Box, Start
from barnyard.core.chance import Chance, seeded
from barnyard.core.engine import Engine
from barnyard.core.guidance import Gesture, Telling
from barnyard.core.trial import Expert
from barnyard.text import Message


class BunchBox(Box[BunchRules, BunchState, BunchView]):
    name = "bunch"
    player_counts = range(1, 5)
    presets = PRESETS
    policies = {"easy": EasyPolicy(), "normal": NormalPolicy()}
    one_team = True
    set_up_by_chance = True
    lesson = LESSON
    telling = Telling(gathered={"event.moved.colour": "animal"})
    sketch = BunchSketch()
    encoding = BunchEncoding()

    def set_up(self, rules: BunchRules, players: int, seed: int | None) -> Start[BunchState]:
        paths = lay_out(rules.starts, rules.strips, seeded(seed, "layout"))
        return _start(table_for(rules, players, paths, {}, deck_for(rules, paths)))

    def set_up_position(self, rules: BunchRules, players: int, position: object) -> Start[BunchState]:
        return _start(read_position(rules, players, position))

    def snapshot(self, state: BunchState) -> dict[str, Any]:
        return snapshot(state)

    def view(self, state: BunchState, given: dict[str, Any]) -> BunchView:
        return view_of(state, given)

    def imagine(self, view: BunchView, chance: Chance) -> tuple[Engine[BunchState], BunchState]:  # noqa: ARG002
        state = imagine(view)
        return _engine(state.board.face_names), state

    def census(self) -> BunchCensus:
        return BunchCensus()

    def other_decks(self, rules: BunchRules) -> list[BunchRules]:
        return decks_like(rules)

    def expert(self, players: int) -> Expert:  # noqa: ARG002
        # Whole games are won or lost, which is far noisier than a judge's estimate.
        return Expert(NormalPolicy(), trust=10.0)

    def exact_odds(self, state: BunchState, moves: list[int], deadline: float) -> list[float] | None:
        if not is_small(state):
            return None
        odds = Odds(_engine(state.board.face_names), deadline)
        try:
            return [min(1.0, odds.after(state, move)) for move in moves]
        except TimeoutError:
            return None

    def reason(self, state: BunchState, move: int) -> Message:
        return reason(state, move)

    def why_not(self, state: BunchState, move: str) -> Message | None:
        return why_not(state, move)

    def describe(self, view: BunchView, move: str) -> Message:  # noqa: ARG002
        verb, _, animal = move.partition(" ")
        return Message(f"bunch.move.{verb}", {"animal": animal})

    def doubt(self, rules: BunchRules) -> Message | None:
        known = {*rules.starts, *(colour for strip in rules.strips for colour in strip), *HELPER_NAMES}
        blanks = [face for face in dict.fromkeys(rules.die) if face not in known]
        return Message("bunch.blank_faces", {"faces": blanks}) if blanks else None

    def gestures(self, view: BunchView) -> list[Gesture]:
        spots = {"roll": "die", "flip": "deck"}
        return [Gesture(move, None, spots.get(move, f"animal:{move.split()[-1]}")) for move in view.legal_moves]


def _start(state: BunchState) -> Start[BunchState]:
    return Start(_engine(state.board.face_names), state, needs_position=True)


@lru_cache(maxsize=64)
def _engine(face_names: tuple[str, ...]) -> BunchEngine:
    return BunchEngine(face_names)
