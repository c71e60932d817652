"""Options that several commands take."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from barnyard.core.box import AnyBox
from barnyard.core.errors import BarnyardError, nearest
from barnyard.games import BOXES, box_of
from barnyard.text import say

GAME_HELP = say("cli.help.game", games=list(BOXES))
RulesOption = Annotated[str | None, typer.Option("--rules", metavar="FILE", help=say("cli.help.rules_option"))]


def box_named(game: str) -> AnyBox:
    return box_of(game.strip().lower())


def voice_doubts(box: AnyBox, variants: Mapping[str, Any]) -> None:
    """Says, beside the output, which of these rules are legal but hardly what was meant."""
    for name, rules in variants.items():
        if doubt := box.doubt(rules):
            print(say("input.within", place=name, reason=doubt), file=sys.stderr)


def rules_named(box: AnyBox, source: str) -> Any:
    """The rules that `--rules` names. A preset comes before a file of the same name."""
    if source.strip().lower() in box.presets:
        return box.rules(source.strip().lower())
    path = os.path.expanduser(source)  # noqa: PTH111
    if os.path.lexists(path) or os.path.lexists(f"{path}.txt"):
        return box.rules(Path(path))
    if "." not in source and (guess := nearest(source, box.presets)):
        raise BarnyardError("cli.no_rules_source_guess", source=source, guess=guess)
    raise BarnyardError("cli.no_rules_source", source=source, presets=list(box.presets))
