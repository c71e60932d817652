"""`barnyard rules`."""

import json
import textwrap
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from barnyard.cli.options import RulesOption, box_named, rules_named
from barnyard.core.box import AnyBox
from barnyard.core.house_rules import FORMAT, HouseRules
from barnyard.text import say

_WIDTH = 79


def rules(
    game: Annotated[str, typer.Argument(help=say("cli.help.game"))],
    template: Annotated[bool, typer.Option("--template", help=say("cli.help.template"))] = False,
    source: RulesOption = None,
) -> None:
    box = box_named(game)
    house_rules = box.rules(None) if source is None else rules_named(box, source)
    print(*(template_of if template else _explanation)(box, house_rules), sep="\n")


def _explanation(box: AnyBox, house_rules: HouseRules) -> Iterator[str]:
    yield say("cli.title", game=box.name) + "\n"
    for paragraph in say(f"how_to_play.{box.name}").split("\n"):
        yield textwrap.fill(paragraph, _WIDTH, subsequent_indent="  " if paragraph.startswith("- ") else "")
    if changes := changes_in(house_rules.to_dict(), box.rules(None).to_dict()):
        yield "\n" + say("cli.changed_rules")
        yield from (f"  {change}" for change in changes)
    yield "\n" + say("cli.presets", game=box.name)
    for name in box.presets:
        yield f"  {name:<10}{say(f'presets.{box.name}.{name}')}"
    yield "\n" + say("cli.own_rules", game=box.name)


def changes_in(chosen: dict[str, Any], standard: dict[str, Any], prefix: str = "") -> list[str]:
    changes = []
    for key, value in chosen.items():
        if isinstance(value, dict):
            changes += changes_in(value, standard[key], f"{key}.")
        elif value != standard[key]:
            changes.append(_assignment(prefix + key, value))
    return changes


def template_of(box: AnyBox, house_rules: HouseRules) -> Iterator[str]:
    yield textwrap.indent(say("rules_file.head", game=box.name), "# ")
    yield f"\n# {say('rules_file.format')}\nformat = {FORMAT}"
    for key, value in house_rules.to_dict().items():
        comment = say(f"rules_file.{box.name}.{key}")
        if bounds := house_rules.bounds(key):
            comment = say("rules_file.range", text=comment, least=bounds[0], most=bounds[1])
        yield f"\n# {comment}"
        if isinstance(value, dict):
            yield f"[{key}]"
            yield from (_assignment(*entry) for entry in value.items())
        else:
            yield _assignment(key, value)


def _assignment(key: str, value: Any) -> str:
    """A line of TOML. For numbers, booleans, strings and lists of them, JSON's spelling is also TOML's."""
    if isinstance(value, list) and isinstance(value[0], list):
        return "\n".join([f"{key} = [", *(f"    {json.dumps(row, ensure_ascii=False)}," for row in value), "]"])
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"
