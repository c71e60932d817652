"""Draws a Battle. Colour only repeats what the characters say."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from barnyard.battle.farm import BARN_SIZE
from barnyard.battle.view import BattleView, Herd, Seat
from barnyard.text import Message, say

_STYLES = {
    "pig": "magenta",
    "cow": "blue",
    "sheep": "cyan",
    "goat": "green",
    "horse": "red",
    "chicken": "yellow",
    "wild": "bold italic",
}
_INDENT = "    "
_NAME_COLUMN = 14


def draw_battle(view: BattleView, names: Sequence[str], width: int) -> list[Text]:
    goal = view.rules.barns_to_win
    piles = {"draw": view.draw_size, "discard": sum(view.discard.values()), "count": goal, "bags": BARN_SIZE * goal}
    lines = [Text(say("terminal.battle.piles", **piles), "dim")]
    for number, seat in enumerate(view.seats):
        lines.append(_heading(names[number], seat, goal, on_turn=number == view.turn))
        barns = [_barn(herd, index) for herd in seat.herds.values() for index in range(len(herd.barns))]
        lines += _flow(barns, width)
    if view.seat is not None:
        lines += [Text(), Text(Message("terminal.battle.hand", {"seat": view.seat}).render(names), "bold")]
        held = [_held(card, count) for card, count in Counter(view.hand).items()]
        lines += _flow(held or [Text(say("terminal.battle.empty_hand"), "dim")], width)
    return lines


def _heading(name: str, seat: Seat, goal: int, on_turn: bool) -> Text:
    line = Text(f"{'>' if on_turn else ' '} {name}", "bold" if on_turn else "")
    line.pad_right(max(0, _NAME_COLUMN - line.cell_len))
    feed = "+".join(map(str, seat.feed))
    line += "  " + say(
        "terminal.battle.summary",
        barns=seat.full_barns,
        goal=goal,
        cards=seat.hand_size,
        mouths=seat.mouths,
        feed=f"{seat.bags} ({feed})" if len(seat.feed) > 1 else seat.bags,
    )
    if seat.mouths > seat.bags:
        line.append("  " + say("terminal.battle.hungry", count=seat.mouths - seat.bags), "bold red")
    return line


def _barn(herd: Herd, index: int) -> Text:
    """`[pig pig pig]` is full, and `(pig _ _)` is not."""
    cards = herd.barns[index]
    stalls = [_card(card) for card in cards] + [Text("_", "dim")] * (BARN_SIZE - len(cards))
    if index < herd.dogs:
        stalls.append(Text(say("terminal.battle.dog"), "bold green"))
    left, right = "[]" if len(cards) == BARN_SIZE else "()"
    return Text.assemble(left, Text(" ").join(stalls), right)


def _card(card: str) -> Text:
    return Text(say("word.card", card=card), _STYLES.get(card, ""))


def _held(card: str, count: int) -> Text:
    return Text.assemble("<", _card(card), ">", f"x{count}" if count > 1 else "")


def _flow(items: Iterable[Text], width: int) -> list[Text]:
    """The items in indented lines, none of them split."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + 1 + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], " ", item)
        else:
            lines.append(Text.assemble(_INDENT, item))
    return lines
