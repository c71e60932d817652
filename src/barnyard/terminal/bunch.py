"""Bunch at a terminal. Every space is named, so the paths read without colour too."""

from rich.text import Text

from barnyard.bunch.view import BunchView
from barnyard.terminal.sitting import Sitting
from barnyard.text import Message, say

_STYLES = {"red": "red", "yellow": "yellow", "green": "green", "blue": "bright_blue"}
_LABEL_COLUMN = 8
_REMARK_COLUMN = 16


class BunchSitting(Sitting[BunchView]):
    has_hands = False

    def draw(self, view: BunchView) -> list[Text]:
        colours = {colour: say("word.card", card=colour) for path in view.paths.values() for colour in path}
        longest = max(len(path) for path in view.paths.values())
        # Long paths or long names of colours are cut down to fit.
        room = (self.screen.width - _LABEL_COLUMN - _REMARK_COLUMN) // longest - 2
        letters = max(1, min(room, max(len(name) for name in colours.values())))
        names = {colour: name[:letters] for colour, name in colours.items()}
        heading = [Text(say("terminal.bunch.cards", count=sum(view.deck.values())), "dim")]
        if len(set(names.values())) < len(names):
            names = {colour: str(number) for number, colour in enumerate(sorted(colours), start=1)}
            heading.append(Text(", ".join(f"{number} = {colours[colour]}" for colour, number in names.items())))
        names = {colour: name.center(letters) for colour, name in names.items()}
        return [*heading, *(_path(animal, path, view.at[animal], names) for animal, path in view.paths.items())]

    def choices(self, view: BunchView) -> dict[str, str]:
        words = super().choices(view)
        fetches = {
            move: say("terminal.bunch.fetch", words=words[move], count=len(path) - view.at[animal])
            for animal, path in view.paths.items()
            for move in words
            if move.endswith(f" {animal}")
        }
        return fetches or words

    def question(self, view: BunchView) -> Message:
        return Message(f"terminal.bunch.ask.{view.phase}", {"seat": view.seat})


def _path(animal: str, path: tuple[str, ...], at: int, names: dict[str, str]) -> Text:
    line = Text(say("word.card", card=animal).rjust(_LABEL_COLUMN - 2) + " |")
    for space, colour in enumerate(path):
        style = _STYLES.get(colour, "")
        if space == at:
            line.append(f"[{names[colour].upper()}]", f"bold reverse {style}")
        else:
            line.append(f" {names[colour]} ", style)
    line.append("| ")
    if remark := {len(path): "gone", len(path) - 1: "last_space"}.get(at):
        line.append(say(f"terminal.bunch.{remark}"), "bold red")
    return line
