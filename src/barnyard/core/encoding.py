# compiled
"""What a game supplies to be played by libraries that want numbers."""

from typing import Final, Generic, final

from mypy_extensions import i64

from barnyard.core.engine import S
from barnyard.core.piles import zeros

# Bunch with its longest paths has under 500.
MOST_NUMBERS: Final = 512


@final
class Numbers:
    """Room for an observation. NumPy can read `values` in place."""

    def __init__(self) -> None:
        self.values = zeros(MOST_NUMBERS)
        self.size: i64 = 0

    def add(self, number: i64) -> None:
        self.values[self.size] = number
        self.size += 1

    def choose(self, index: i64, options: i64) -> None:
        """A 1 for the option that holds, if any does, and a 0 for each other."""
        for option in range(options):
            self.add(1 if option == index else 0)


class Encoding(Generic[S]):
    def is_chance(self, move: i64) -> bool:
        raise NotImplementedError

    def is_action(self, move: i64) -> bool:
        """Whether `as_action` can give this."""
        return not self.is_chance(move)

    def as_action(self, state: S, move: i64) -> i64:  # noqa: ARG002
        """The move as it would be if the mover sat in seat 0."""
        return move

    def copies(self, state: S, chance_move: i64) -> i64:
        """How many cards or faces give this outcome."""
        raise NotImplementedError

    def observe(self, state: S, seat: i64, numbers: Numbers) -> None:
        """Adds only what the seat's view holds. The length depends on the rules and the number of players alone."""
        raise NotImplementedError
