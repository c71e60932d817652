"""What a device is shown of a table. Every fact about the game passes through `Game.view` on its way here."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from barnyard.core.events import Event, TurnBegan, start_of_last_turns
from barnyard.core.game import Game
from barnyard.core.view import View
from barnyard.games import box_of, load
from barnyard.seating import Player, names_of
from barnyard.tables.table import Conflict, Forbidden, Table
from barnyard.text import Message

MOST_FRAMES = 400
MOST_RECENT_EVENTS = 300

# Which seat's eyes to use. `None` leaves it to the table, and "public" is a screen that everybody can see.
Eyes = int | Literal["public"] | None


class Frame(TypedDict):
    """One move, for animating: what happened, and the view afterwards."""

    seq: int
    view: dict[str, Any]
    events: list[dict[str, Any]]
    hands: dict[str, list[str]]


class Choice(TypedDict):
    """A legal move as a gesture."""

    move: str
    source: str | None
    target: str
    cards: list[str]
    label: str
    warning: str | None


class Hint(TypedDict):
    """A lesson's next step. Only its moves are offered, so that the lesson's words stay true."""

    moves: list[str]
    text: str


class SeatShown(TypedDict):
    name: str
    avatar: str | None
    bot: str | None
    mine: bool


class TableShown(TypedDict):
    """A table as one device sees it."""

    id: str
    seq: int
    view: dict[str, Any]
    legal_moves: list[str]
    over: bool
    stalled: bool
    seats: list[SeatShown]
    open_hands: bool
    lesson: bool
    hands: dict[str, list[str]]
    choices: list[Choice]
    idle: dict[str, str]
    might_block: list[int]
    turns: int
    forced: str | None
    hint: Hint | None
    can_undo: bool
    recent: list[dict[str, Any]]
    frames: list[Frame]


def show(table: Table, device: int, eyes: Eyes = None, since: int | None = None) -> TableShown:
    """The table now. With `since`, also the moves after that `seq`, if they are all still remembered."""
    game, names, box = table.game, table.names, box_of(table.game.name)
    mine = table.seats_of(device)
    viewer = _viewer(table, mine, eyes)
    view = game.view(viewer)
    mover = game.to_move
    # A public screen may make a move for its seat only if no hand is needed to choose it.
    may_move = mover in mine and (mover == viewer or view.phase not in box.secret_phases or table.open_hands)
    deciding = game.view(mover if may_move else None)
    hint, choices = _hint(deciding) if table.lesson else None, _choices(deciding, names)
    open_seats = mine if table.open_hands else []
    recent = table.events[start_of_last_turns(table.events, game.players + 1) :][-MOST_RECENT_EVENTS:]
    return {
        "id": table.id,
        "seq": table.seq,
        "view": view.to_dict(),
        "legal_moves": list(deciding.legal_moves),
        "over": table.over,
        "stalled": table.stalled,
        "seats": seats_shown(table.seating, mine),
        "open_hands": table.open_hands,
        "lesson": table.lesson,
        "hands": _hands(game, open_seats),
        "choices": [choice for choice in choices if not hint or choice["move"] in hint["moves"]],
        "idle": {card: reason.render(names) for card, reason in box.idle_cards(deciding).items()},
        "might_block": list(box.might_block(view)),
        "turns": sum(isinstance(event, TurnBegan) for event in table.events),
        "forced": _forced(table, mine, deciding),
        "hint": hint,
        "can_undo": table.can_undo(device),
        "recent": _told(game, viewer, recent, names),
        "frames": [
            _frame(moment.seq, moment.game, moment.events, viewer, open_seats, names)
            for moment in table.moments
            if since is not None and moment.seq > since >= table.moments[0].seq - 1
        ],
    }


def look_back(table: Table, start: int) -> list[Frame]:
    """A finished game from its move number `start`, with every hand open. Move 0 is the deal."""
    record, frames = finished_record(table), list[Frame]()
    game = load(record | {"steps": []}, manual_chance=True)
    events, number = game.history(), 0
    for step in [*record["steps"], None]:
        if game.to_move != "chance":
            if number >= start:
                frames.append(_frame(number, game, events, None, range(game.players), table.names))
            events, number = [], number + 1
        if step is None or len(frames) == MOST_FRAMES:
            break
        events += game.play(step)
    return frames


def finished_record(table: Table) -> dict[str, Any]:
    """The record, with who played. It shows every hand, so a game that has secrets must be over."""
    if box_of(table.game.name).secret_phases and not (table.over or table.stalled):
        raise Conflict("table.still_running")
    return table.game.record() | {"seating": [player.to_dict() for player in table.seating]}


def seats_shown(seating: Sequence[Player], mine: Sequence[int]) -> list[SeatShown]:
    return [
        {"name": name, "avatar": player.avatar, "bot": player.bot, "mine": seat in mine}
        for seat, (player, name) in enumerate(zip(seating, names_of(seating), strict=True))
    ]


def _viewer(table: Table, mine: list[int], eyes: Eyes) -> int | None:
    if eyes == "public":
        return None
    if eyes is None:
        return next((seat for seat in mine if seat == table.game.to_move or len(mine) == 1), None)
    if eyes not in mine:
        raise Forbidden("table.not_your_seat")
    return eyes


def _frame(
    seq: int, game: Game, events: list[Event], viewer: int | None, open_seats: Iterable[int], names: list[str]
) -> Frame:
    view = game.view(viewer).to_dict()
    return {"seq": seq, "view": view, "events": _told(game, viewer, events, names), "hands": _hands(game, open_seats)}


def _told(game: Game, viewer: int | None, events: list[Event], names: list[str]) -> list[dict[str, Any]]:
    """The sentence is always the spectator's, because it is read aloud."""
    seen, public = game.view(viewer, events).events, game.view(None, events).events
    return [event.to_dict() | {"text": told.message.render(names)} for event, told in zip(seen, public, strict=True)]


def _hands(game: Game, seats: Iterable[int]) -> dict[str, list[str]]:
    return {str(seat): list(getattr(game.view(seat), "hand", ())) for seat in seats}


def _choices(view: View, names: list[str]) -> list[Choice]:
    box = box_of(view.game)
    return [
        {
            "move": gesture.move,
            "source": gesture.source,
            "target": gesture.target,
            "cards": list(gesture.cards),
            "label": box.describe(view, gesture.move).render(names),
            "warning": gesture.warning.render(names) if gesture.warning else None,
        }
        for gesture in box.gestures(view)
    ]


def _forced(table: Table, mine: list[int], view: View) -> str | None:
    """A move out of turn that the page may make unasked: there is no other, and skipping the question tells nobody."""
    box, only_move = box_of(view.game), view.legal_moves[0] if len(view.legal_moves) == 1 else None
    if not box.waiting(view):
        return only_move if view.seat != view.turn else None
    if view.to_move in mine and not set(mine) & set(box.might_block(view)):
        return "allow"
    people = [device for device in table.devices if device is not None]
    nothing_to_hide = len(people) == 1 or (table.open_hands and len(set(people)) == 1)
    return only_move if nothing_to_hide else None


def _hint(view: View) -> Hint | None:
    for start, key in box_of(view.game).lesson.hints:
        if moves := [move for move in view.legal_moves if move.startswith(start)]:
            return {"moves": moves, "text": Message(key).render()}
    return None
