"""Barnyard Battle, as the rest of Barnyard sees it."""

from typing import Any

from barnyard.battle.census import BattleCensus
from barnyard.battle.certain import BY_SHIFTING, certain_win
from barnyard.battle.encoding import BattleEncoding
from barnyard.battle.engine import ENGINE
from barnyard.battle.expert import expert
from barnyard.battle.gestures import gestures, idle_cards
from barnyard.battle.hints import fit_to_suggest
from barnyard.battle.lesson import LESSON
from barnyard.battle.moves import MOST_SEATS
from barnyard.battle.policy import EasyPolicy, NormalPolicy, useful_shift
from barnyard.battle.position import read_position, snapshot
from barnyard.battle.reasons import reason
from barnyard.battle.refusals import why_not
from barnyard.battle.rules import PRESETS, BattleRules, can_be_won, table_for
from barnyard.battle.sketch import BattleSketch
from barnyard.battle.state import BattleState
from barnyard.battle.view import BattleView, hand_of, imagine, might_block, view_of
from barnyard.battle.wording import TELLING, describe, warning
from barnyard.core.box import Box, Start
from barnyard.core.chance import Chance
from barnyard.core.engine import NO_MOVE, Engine
from barnyard.core.errors import BarnyardError
from barnyard.core.guidance import Gesture
from barnyard.core.trial import Expert
from barnyard.text import Message


class BattleBox(Box[BattleRules, BattleState, BattleView]):
    name = "battle"
    player_counts = range(2, MOST_SEATS + 1)
    presets = PRESETS
    policies = {"easy": EasyPolicy(), "normal": NormalPolicy()}
    set_up_by_chance = False
    secret_phases = ("play", "block", "discard")
    lesson = LESSON
    telling = TELLING
    sketch = BattleSketch()
    encoding = BattleEncoding()

    def set_up(self, rules: BattleRules, players: int, seed: int | None) -> Start[BattleState]:  # noqa: ARG002
        state = table_for(rules, players)
        if state.draw.size < players * rules.start_hand:
            raise BarnyardError("battle.too_few_cards", cards=state.draw.size, hand=rules.start_hand, players=players)
        return Start(ENGINE, state, needs_position=False)

    def set_up_position(self, rules: BattleRules, players: int, position: object) -> Start[BattleState]:
        return Start(ENGINE, read_position(rules, players, position), needs_position=True)

    def snapshot(self, state: BattleState) -> dict[str, Any]:
        return snapshot(state)

    def view(self, state: BattleState, given: dict[str, Any]) -> BattleView:
        return view_of(state, given)

    def secrets(self, state: BattleState, seat: int | None) -> dict[str, Any]:
        return {"hand": hand_of(state, seat)}

    def imagine(self, view: BattleView, chance: Chance) -> tuple[Engine[BattleState], BattleState]:
        return ENGINE, imagine(view, chance)

    def census(self) -> BattleCensus:
        return BattleCensus()

    def expert(self, players: int) -> Expert:
        return expert(players)

    def calls_for_thought(self, view: BattleView) -> bool:
        if view.phase == "play":
            return view.plays < view.rules.plays_per_turn and bool(view.hand)
        # Not by its moves, which would show who has a Block. Only the seat on turn may have a win to look for.
        if view.phase == "block":
            return view.seat == view.turn
        return view.phase == "discard" or len(view.legal_moves) > 1

    def obvious_move(self, state: BattleState, deadline: float) -> int:
        win = certain_win(state, deadline)
        return useful_shift(state) if win in (NO_MOVE, BY_SHIFTING) else win

    def fit_to_suggest(self, state: BattleState, legal: list[int]) -> list[int]:
        return fit_to_suggest(state, legal)

    def reason(self, state: BattleState, move: int) -> Message:
        return reason(state, move)

    def why_not(self, state: BattleState, move: str) -> Message | None:
        return why_not(state, move)

    def describe(self, view: BattleView, move: str) -> Message:
        return describe(view, move)

    def gestures(self, view: BattleView) -> list[Gesture]:
        return gestures(view)

    def idle_cards(self, view: BattleView) -> dict[str, Message]:
        return idle_cards(view)

    def waiting(self, view: BattleView) -> tuple[int, ...]:
        return view.pending.waiting if view.pending else ()

    def might_block(self, view: BattleView) -> tuple[int, ...]:
        return might_block(view)

    def defender(self, view: BattleView) -> int | None:
        if not view.pending:
            return None
        return view.turn if view.pending.blocks % 2 else view.pending.target

    def doubt(self, rules: BattleRules) -> Message | None:
        return None if can_be_won(rules) else Message("battle.warning.cannot_be_won")

    def warning(self, view: BattleView, move: str) -> Message | None:
        return warning(view, move)
