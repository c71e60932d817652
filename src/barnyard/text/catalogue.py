"""Turns a key and its arguments into a sentence. The head of `en.toml` explains the templates."""

import os
import string
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent.parent
LONGEST_QUOTE = 60

# Controls, line breaks, lone surrogates and direction overrides could all rewrite a screen.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence that is not yet in any language."""

    key: str
    arguments: Mapping[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.render()

    def render(self, names: Sequence[str] = ()) -> str:
        """The sentence, with seats called by `names` where those are given."""
        return _Writer(names).write(self.key, self.arguments)


def say(key: str, /, **arguments: object) -> str:
    """The sentence for `key`."""
    return Message(key, arguments).render()


def printable(text: str) -> str:
    """`text` with a question mark for each character that a screen would obey instead of show."""
    if text.isprintable():
        return text
    return "".join(
        "?"
        if unicodedata.category(char) in _UNSAFE_CATEGORIES or unicodedata.bidirectional(char) in _UNSAFE_DIRECTIONS
        else char
        for char in text
    )


@cache
def templates() -> dict[str, str]:
    """The catalogue by dotted key: the language in `BARNYARD_LANGUAGE`, and English where that is silent."""
    files = sorted(PACKAGE.glob("*/*.toml"))
    found: dict[str, str] = {}
    for language in dict.fromkeys(["en", os.environ.get("BARNYARD_LANGUAGE", "en")]):
        for file in files:
            if file.stem == language:
                found.update(_flatten(tomllib.loads(file.read_text(encoding="utf-8-sig"))))
    return found


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _parts(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(string.Formatter().parse(template))


class _Writer:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def write(self, key: str, arguments: Mapping[str, Any]) -> str:
        if key not in templates() and f"{key}.other" in templates():
            key += ".one" if arguments.get("count") == 1 else ".other"
        sentence = ""
        for words, name, form, _ in _parts(templates()[key]):
            sentence += words + self._fill(arguments[name], form or "") if name else words
        return sentence

    def _fill(self, value: Any, format_spec: str) -> str:
        form = format_spec.lower()
        text = self._in_form(value, form)
        return text if form == format_spec else text[:1].upper() + text[1:]

    def _in_form(self, value: Any, form: str) -> str:
        match form:
            case "":
                return value.render(self.names) if isinstance(value, Message) else printable(str(value))
            case "name":
                return printable(self.names[value]) if value < len(self.names) else say("word.seat", number=value)
            case "quoted":
                text = str(value)
                return say("word.quoted", text=text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")
            case "cards":
                return _listed([_counted(card, count) for card, count in Counter(value).items()], "word.and")
            case "each":
                return _listed([self._in_form(item, "the") for item in value], "word.and")
            case "or":
                return _listed([printable(str(item)) for item in value], "word.or")
        # An owner's own colours have no entry, and stand as they were typed.
        return templates().get(f"noun.{value}.{form}") or printable(str(value))


def _counted(card: str, count: int) -> str:
    return say("word.counted", count=count, card=card)


def _listed(items: Sequence[str], joiner: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return say(joiner, first=", ".join(items[:-1]), last=items[-1])
