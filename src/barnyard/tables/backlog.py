"""A game's latest moves, for devices that have yet to be shown them. Nothing here grows with the game's length."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from barnyard.core.events import Event, TurnBegan, start_of_last_turns
from barnyard.core.game import Game
from barnyard.tables.moment import Frame, Line, Moment

# A device that has missed more moves than this skips to the present.
MOVES_KEPT = 64
MOST_RECENT_EVENTS = 300


@dataclass(slots=True)
class _Chapter:
    """A copy of the game has the same luck, so replaying `moves` on it gives every moment after `seq` again."""

    seq: int
    game: Game
    moves: list[str]


class Backlog:
    def __init__(self, game: Game, seq: int, names: list[str]) -> None:
        events = game.history()
        self.names = names
        self.turns = sum(isinstance(event, TurnBegan) for event in events)
        self._players = game.players
        self._chapters = [_Chapter(seq, game.copy(), [])]
        # A table's first moment is its deal. After an undo or a restart there is nothing to play out.
        self._first_seq, self._opening = seq, events if seq == 0 else []
        self.now = Moment(seq, game, self._opening)
        self._replayed: list[Moment] = []
        self._recent = [Line(event) for event in events[-MOST_RECENT_EVENTS:]]
        self._forget_old_turns()

    def add(self, game: Game, move: str, events: list[Event]) -> None:
        self.now = Moment(self.now.seq + 1, game, events)
        self._replayed = []
        self._chapters[-1].moves.append(move)
        if len(self._chapters[-1].moves) >= MOVES_KEPT:
            self._chapters = [self._chapters[-1], _Chapter(self.now.seq, game.copy(), [])]
        self._recent += self.now.lines
        del self._recent[:-MOST_RECENT_EVENTS]
        if turns := sum(isinstance(event, TurnBegan) for event in events):
            self.turns += turns
            self._forget_old_turns()

    def take_back(self) -> Game | None:
        """Forgets the last move and returns the game as it was before, unless that is too long ago to remember."""
        first, moves = self._chapters[0], [move for chapter in self._chapters for move in chapter.moves]
        if not moves:
            return None
        game = first.game.copy()
        for move in moves[:-1]:
            game.play(move)
        events, seq = game.copy().play(moves[-1]), self.now.seq + 1
        del self._recent[len(self._recent) - len(events) :]
        self.turns -= sum(isinstance(event, TurnBegan) for event in events)
        # Numbered as if the moves that stand had led up to the new `seq`. Nothing before it is shown again.
        self._chapters = [_Chapter(seq - len(moves) + 1, first.game, moves[:-1])]
        self._first_seq, self._opening, self._replayed = seq, [], []
        self.now = Moment(seq, game, [])
        return game

    def rename(self, names: list[str]) -> None:
        if names != self.names:
            self.names, self._replayed = names, []
            self.now.offers.clear()
            for line in self._recent + self.now.lines:
                line.told.clear()

    def recent(self, viewer: int | None) -> list[dict[str, Any]]:
        """The events of the last round."""
        return [line.told.get(viewer) or line.tell(viewer, self.names) for line in self._recent]

    def follows_on(self, since: int) -> bool:
        """Whether `frames` has every event after `since`, with nothing taken back."""
        return self._first_seq <= since and 0 <= self.now.seq - since <= MOVES_KEPT

    def frames(self, since: int, viewer: int | None, open_seats: Sequence[int]) -> list[Frame]:
        """The moves after `since`, if they are all still remembered."""
        missed = self.now.seq - since
        if not 0 < missed <= MOVES_KEPT or since < self._first_seq - 1:
            return []
        if len(self._replayed) < missed - 1:
            self._replayed = self._replay(since)
        moments = [*self._replayed, self.now][-missed:]
        return [moment.frame(viewer, open_seats, self.names) for moment in moments]

    def _replay(self, since: int) -> list[Moment]:
        """The moments between `since` and now."""
        first = self._chapters[0]
        game, moments = first.game.copy(), [Moment(first.seq, first.game, self._opening)] if since < first.seq else []
        moves = [move for chapter in self._chapters for move in chapter.moves]
        for seq, move in enumerate(moves[:-1], start=first.seq + 1):
            events = game.play(move)
            if seq > since:
                moments.append(Moment(seq, game.copy(), events if seq > self._first_seq else []))
        return moments

    def _forget_old_turns(self) -> None:
        del self._recent[: start_of_last_turns([line.event for line in self._recent], self._players + 1)]
