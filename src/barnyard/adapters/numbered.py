"""A game whose moves are numbers and whose length has a cap: what both adapters need."""

from functools import lru_cache
from typing import Any

from barnyard.core.checking import whole_number
from barnyard.core.engine import Engine
from barnyard.core.errors import IllegalMove
from barnyard.core.events import Event
from barnyard.core.game import Game, state_of, steps_of
from barnyard.games import box_of

OBSERVATION_VERSION = 1
# Chance's included. Four random players take about a fifth of this.
MOST_STEPS = 5_000


class Numbering:
    """Actions and chance's outcomes are each numbered from 0, in the engine's own order."""

    def __init__(self, game: str, engine: Engine[Any]) -> None:
        encoding = box_of(game).encoding
        moves = sorted(engine.numbers.values())
        actions = [move for move in moves if encoding.is_action(move)]
        outcomes = [move for move in moves if encoding.is_chance(move)]
        self.action_names = tuple(engine.spell(move) for move in actions)
        self.outcome_names = tuple(engine.spell(move) for move in outcomes)
        self.numbers = {move: number for moves in (actions, outcomes) for number, move in enumerate(moves)}


_numbering = lru_cache(maxsize=64)(Numbering)


class NumberedGame:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.engine, self.state = state_of(game)
        self.numbering = _numbering(game.name, self.engine)
        self._encoding = box_of(game.name).encoding
        self._list_moves()

    def __reduce__(self) -> tuple[Any, ...]:
        return NumberedGame, (self.game,)

    def play(self, action: object) -> list[Event]:
        number = whole_number(action, "action")
        if number not in self.legal:
            raise IllegalMove("adapter.illegal", action=number)
        events = self.game.play(self.legal[number])
        self._list_moves()
        return events

    def action_for(self, move: str) -> int:
        for action, legal in self.legal.items():
            if legal == move:
                return action
        raise IllegalMove("adapter.illegal", action=move)

    def observe(self, seat: int) -> list[int]:
        return self._encoding.observe(self.state, seat)

    def odds(self) -> list[tuple[int, float]]:
        """When chance is to move, each outcome with its probability."""
        copies = {
            number: self._encoding.copies(self.state, self.engine.parse(move)) for number, move in self.legal.items()
        }
        return [(number, int(count) / sum(copies.values())) for number, count in sorted(copies.items())]

    def rewards(self) -> list[float]:
        """A Battle's add up to nothing. A game that is running, or was cut short, gives none."""
        players, winners = self.game.players, self.game.winners
        if self.game.to_move is not None:
            return [0.0] * players
        return [1.0 if seat in winners else -1 / (players - 1) if winners else -1.0 for seat in range(players)]

    def _list_moves(self) -> None:
        self.cut_short = self.game.to_move is not None and steps_of(self.game).count() >= MOST_STEPS
        numbers, moves, as_action = self.numbering.numbers, self.engine.numbers, self._encoding.as_action
        legal = () if self.cut_short else self.game.legal_moves()
        self.legal = {numbers[as_action(self.state, moves[move])]: move for move in legal}
