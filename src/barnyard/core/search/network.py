# compiled
"""A small neural network with one hidden layer. Its inputs are *clues*: facts that hold, such as "two barns to go"."""

from typing import Final, final

from mypy_extensions import i64

from barnyard.core.piles import vec, zeros

UNITS: Final[i64] = 24
# A clue is a topic and a value. Row 0 of the weights is the output layer, so topics start from 1.
TOPICS: Final[i64] = 30
VALUES: Final[i64] = 160
ROWS: Final[i64] = TOPICS * VALUES
MOST_CLUES: Final = 40
# A file holds the weights as whole thousandths.
SCALE: Final = 1000.0


def blank(length: i64) -> vec[float]:
    return vec[float]([0.0] * length)


@final
class Clues:
    def __init__(self, rows: vec[i64], size: i64 = 0) -> None:
        self.rows = rows
        self.size = size

    def copy(self) -> "Clues":
        return Clues(self.rows[: self.size], self.size)

    def clear(self) -> None:
        self.size = 0

    def note(self, topic: i64, value: i64) -> None:
        self.rows[self.size] = topic * VALUES + value
        self.size += 1


def no_clues() -> Clues:
    return Clues(zeros(MOST_CLUES))


@final
class Weights:
    def __init__(self) -> None:
        self.numbers = blank(ROWS * UNITS)

    def read(self, text: str) -> "Weights":
        """Each line has a topic, a value and their row. A clue that has no line counts for nothing."""
        for line in text.splitlines():
            topic, value, *row = [int(word) for word in line.split()]
            for unit, number in enumerate(row):
                self.numbers[(topic * VALUES + value) * UNITS + unit] = number / SCALE
        return self

    def line(self, row: i64) -> str:
        numbers = [round(self.numbers[row * UNITS + unit] * SCALE) for unit in range(UNITS)]
        return " ".join([str(number) for number in [row // VALUES, row % VALUES, *numbers]])


@final
class Network:
    """Many moves share the clues of one position, so `look` adds those up once for all the calls of `rate`."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.seen = blank(UNITS)
        self.hidden = blank(UNITS)

    def look(self, clues: Clues) -> None:
        seen = self.seen
        for unit in range(UNITS):
            seen[unit] = 0.0
        self._add(seen, clues)

    def rate(self, clues: Clues) -> float:
        seen, hidden, numbers = self.seen, self.hidden, self.weights.numbers
        for unit in range(UNITS):
            hidden[unit] = seen[unit]
        self._add(hidden, clues)
        rating = 0.0
        for unit in range(UNITS):
            # Twice the positive part, without a branch that the processor would guess wrong half the time.
            rating += (hidden[unit] + abs(hidden[unit])) * numbers[unit]
        return rating

    def _add(self, sums: vec[float], clues: Clues) -> None:
        numbers = self.weights.numbers
        for index in range(clues.size):
            start = clues.rows[index] * UNITS
            for unit in range(UNITS):
                sums[unit] += numbers[start + unit]
