"""`barnyard rules`."""

import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from barnyard.cli.options import GAME_HELP, RulesOption, box_named, rules_named, voice_doubts
from barnyard.core.box import AnyBox
from barnyard.core.house_rules import HouseRules
from barnyard.core.rules_text import explanation, template_of
from barnyard.text import say

_WIDTH = 79


def rules(
    game: Annotated[str, typer.Argument(help=GAME_HELP)],
    template: Annotated[bool, typer.Option("--template", help=say("cli.help.template"))] = False,
    source: RulesOption = None,
) -> None:
    box = box_named(game)
    house_rules = box.rules(None) if source is None else rules_named(box, source)
    print(*(template_of if template else _explanation)(box, house_rules), sep="\n")
    voice_doubts(box, {source or "standard": house_rules})


def _explanation(box: AnyBox, house_rules: HouseRules) -> Iterator[str]:
    yield say("cli.title", game=box.name) + "\n"
    for paragraph in explanation(box, house_rules).split("\n"):
        yield textwrap.fill(paragraph, _WIDTH, subsequent_indent="  " if paragraph.startswith("- ") else "")
    yield "\n" + say("cli.presets", game=box.name)
    for name in box.presets:
        yield f"  {name:<10}{say(f'presets.{box.name}.{name}')}"
    yield "\n" + say("cli.own_rules", game=box.name)
