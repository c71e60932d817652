"""What a game supplies to be played by libraries that want numbers."""

from typing import Generic

from mypy_extensions import i64

from barnyard.core.engine import S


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

    def observe(self, state: S, seat: i64) -> list[int]:
        """Only what the seat's view holds. The length depends on the rules and the number of players alone."""
        raise NotImplementedError


def one_hot(numbers: list[int], index: i64, length: i64) -> None:
    for place in range(length):
        numbers.append(1 if place == index else 0)
