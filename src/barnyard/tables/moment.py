"""A game just after one move, as each viewer may see it. Nothing is worked out twice, however many are shown it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from typing_extensions import TypedDict

from barnyard.core.events import Event, seen_by
from barnyard.core.game import Game, own_part
from barnyard.core.plain import plain
from barnyard.core.view import View


class Frame(TypedDict):
    """One move, for animating: what happened, and the view afterwards."""

    seq: int
    view: dict[str, Any]
    events: list[dict[str, Any]]
    hands: dict[str, list[str]]


@dataclass(slots=True)
class Line:
    """An event, and how each viewer who has asked was told it."""

    event: Event
    told: dict[int | None, dict[str, Any]] = field(default_factory=dict)

    def tell(self, viewer: int | None, names: list[str]) -> dict[str, Any]:
        """The sentence is always the spectator's, because it is read aloud."""
        if viewer not in self.told:
            public = seen_by(None, self.event)
            if viewer is None:
                self.told[None] = public.to_dict() | {"text": public.message.render(names)}
            elif (seen := seen_by(viewer, self.event)) is public:
                self.told[viewer] = self.tell(None, names)
            else:
                self.told[viewer] = self.tell(None, names) | seen.to_dict()
        return self.told[viewer]


class Moment:
    """`game` must not change while this is in use."""

    __slots__ = ("_game", "_plain_views", "_views", "lines", "offers", "seq")

    def __init__(self, seq: int, game: Game, events: Iterable[Event]) -> None:
        self.seq = seq
        self.lines = [Line(event) for event in events]
        self.offers: dict[int | None, Any] = {}
        """Room for what the seat to move is offered, which takes longest to work out."""
        self._game = game
        self._views: dict[int | None, View] = {}
        self._plain_views: dict[int | None, dict[str, Any]] = {}

    def view(self, viewer: int | None) -> View:
        if viewer not in self._views:
            game = self._game
            self._views[viewer] = (
                game.view(None) if viewer is None else replace(self.view(None), **own_part(game, viewer))
            )
        return self._views[viewer]

    def plain_view(self, viewer: int | None) -> dict[str, Any]:
        if viewer not in self._plain_views:
            self._plain_views[viewer] = (
                self.view(None).to_dict()
                if viewer is None
                else self.plain_view(None) | plain(own_part(self._game, viewer))
            )
        return self._plain_views[viewer]

    def hands(self, seats: Iterable[int]) -> dict[str, list[str]]:
        return {str(seat): self.plain_view(seat).get("hand", []) for seat in seats}

    def frame(self, viewer: int | None, open_seats: Sequence[int], names: list[str]) -> Frame:
        events = [line.tell(viewer, names) for line in self.lines]
        return {"seq": self.seq, "view": self.plain_view(viewer), "events": events, "hands": self.hands(open_seats)}
