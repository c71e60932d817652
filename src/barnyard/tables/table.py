"""One table: whose device may do what, the bots' moves, and undo."""

from collections import deque
from dataclasses import dataclass, field

from barnyard.bots import new_bot
from barnyard.core.errors import BarnyardError, IllegalMove
from barnyard.core.events import Event
from barnyard.core.game import Game
from barnyard.games import box_of, load
from barnyard.seating import Player, names_of

MOST_STEPS = 50_000
MOST_BOT_MOVES_IN_A_ROW = 10_000
# Bots move in batches, so that a table of them holds up no other.
BOT_BATCH = 50
# A device that has missed more moves than this skips to the present.
MOMENTS_KEPT = 64


class Forbidden(BarnyardError):  # noqa: N818
    """That is not this device's to see or to do."""


class Conflict(BarnyardError):  # noqa: N818
    """The table isn't in the state that the request was made for."""


@dataclass(frozen=True, slots=True)
class Moment:
    """The game just after a move."""

    seq: int
    game: Game
    events: list[Event]


@dataclass(slots=True, kw_only=True)
class Table:
    id: str
    game: Game
    seating: list[Player]
    devices: list[int | None]
    """The device that plays each seat. A bot has none."""
    owner: int
    open_hands: bool = False
    lesson: bool = False
    seq: int = 0
    """Grows with every change, an undo too."""
    undoable: list[int] = field(default_factory=list)
    """Who made each of the last steps that can still be taken back."""
    bot_moves: int = 0
    """How many moves the bots have made since a person last did."""
    events: list[Event] = field(init=False)
    moments: deque[Moment] = field(init=False)

    def __post_init__(self) -> None:
        self._remember_only_now()

    @property
    def names(self) -> list[str]:
        return names_of(self.seating)

    @property
    def over(self) -> bool:
        return self.game.to_move is None

    @property
    def stalled(self) -> bool:
        return not self.over and self.bot_moves >= MOST_BOT_MOVES_IN_A_ROW

    @property
    def bot_to_move(self) -> str | None:
        seat = self.game.to_move
        return self.seating[seat].bot if isinstance(seat, int) and not self.stalled else None

    def seats_of(self, device: int) -> list[int]:
        return [seat for seat, holder in enumerate(self.devices) if holder == device]

    def can_undo(self, device: int) -> bool:
        return bool(self.undoable) and self.devices[self.undoable[-1]] == device

    def play(self, device: int, seq: int, move: str) -> None:
        seat = self._seat_to_move(device, seq)
        steps = self._count_steps()
        own_turn = seat == self.game.view(None).turn and not self._waiting()
        self._make(move)
        # Once the others are asked, their faces tell. More than one new step means that chance has shown its hand.
        if own_turn and not self.over and not self._waiting() and self._count_steps() == steps + 1:
            self.undoable.append(seat)
        else:
            self.undoable.clear()
        self.bot_moves = 0

    def answer(self, device: int, seq: int, blocker: int | None) -> None:
        """Answers the latest card for all of this device's seats at once: `blocker` blocks, and the others allow."""
        self._seat_to_move(device, seq)
        waiting = self._waiting()
        if not waiting:
            raise IllegalMove("table.nothing_to_answer")
        if blocker is not None:
            if blocker not in waiting or self.devices[blocker] != device:
                raise Forbidden("table.not_your_seat")
            trial = self.game.copy()
            for move in ["allow"] * waiting.index(blocker) + ["block"]:
                trial.play(move)
        for seat in waiting:
            if self.devices[seat] == device:
                move = "block" if seat == blocker else "allow"
                self.play(device, self.seq, move)
            elif level := self.bot_to_move:
                move = self._move_bot(level)
            else:
                return
            if move == "block":
                return

    def undo(self, device: int, seq: int) -> None:
        self._check_seq(seq)
        if not self.can_undo(device):
            raise IllegalMove("table.cannot_undo")
        record = self.game.record()
        self.game = load(record | {"steps": record["steps"][:-1]})
        self.undoable.pop()
        self.seq += 1
        self._remember_only_now()

    def move_bots(self) -> None:
        """Makes one batch of the bots' moves, or as many as are due."""
        for _ in range(BOT_BATCH):
            if not (level := self.bot_to_move):
                return
            self._move_bot(level)

    def _move_bot(self, level: str) -> str:
        move = new_bot(level).choose(self.game.view(self.game.to_move))
        self._make(move)
        self.undoable.clear()
        self.bot_moves += 1
        return move

    def _make(self, move: str) -> None:
        events = self.game.play(move)
        self.seq += 1
        self.events += events
        self.moments.append(Moment(self.seq, self.game.copy(), events))

    def _seat_to_move(self, device: int, seq: int) -> int:
        self._check_seq(seq)
        seat = self.game.to_move
        if not isinstance(seat, int):
            raise IllegalMove("refusal.over")
        if self.devices[seat] != device:
            raise Forbidden("table.not_your_move")
        if self._count_steps() >= MOST_STEPS:
            raise IllegalMove("table.too_long", most=MOST_STEPS)
        return seat

    def _waiting(self) -> tuple[int, ...]:
        return box_of(self.game.name).waiting(self.game.view(None))

    def _check_seq(self, seq: int) -> None:
        if seq != self.seq:
            raise Conflict("table.stale")

    def _count_steps(self) -> int:
        return len(self.game.record()["steps"])

    def _remember_only_now(self) -> None:
        self.events = self.game.history()
        opening = self.events.copy() if self.seq == 0 else []
        self.moments = deque([Moment(self.seq, self.game.copy(), opening)], MOMENTS_KEPT)
