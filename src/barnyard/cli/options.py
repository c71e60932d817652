"""Options that several commands take."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from barnyard.core.box import AnyBox
from barnyard.core.errors import BarnyardError, nearest
from barnyard.games import box_of
from barnyard.text import say

RulesOption = Annotated[str | None, typer.Option("--rules", metavar="FILE", help=say("cli.help.rules_option"))]


def box_named(game: str) -> AnyBox:
    return box_of(game.strip().lower())


def rules_named(box: AnyBox, source: str) -> Any:
    """The rules that `--rules` names. A preset comes before a file of the same name."""
    if source.strip().lower() in box.presets:
        return box.rules(source.strip().lower())
    path = os.path.expanduser(source)  # noqa: PTH111
    if os.path.lexists(path):
        return box.rules(Path(path))
    if "." not in source and (guess := nearest(source, box.presets)):
        raise BarnyardError("cli.no_rules_source_guess", source=source, guess=guess)
    raise BarnyardError("cli.no_rules_source", source=source, presets=list(box.presets))
