"""Tells events as a story, a paragraph for each turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from barnyard.core.events import Event, TurnBegan
from barnyard.text import Message

# These help an animation, and would only pad a story.
_UNTOLD = {"event.allowed", "event.action_settled.stands", "event.dealt.unseen", "event.drew.unseen"}
# When nobody blocks, these tell an action well enough alone.
_OUTCOMES = {"event.poached", "event.raided", "event.blown_away", "event.guarded"}
# A run of one of these becomes one sentence, about this argument of each.
_GATHERED = {
    "event.dealt.seen": "card",
    "event.drew.seen": "card",
    "event.laid.plain": "card",
    "event.released": "card",
    "event.discarded": "card",
    "event.moved.colour": "animal",
}


def paragraphs(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    turns: list[list[Message]] = [[]]
    for event in events:
        if isinstance(event, TurnBegan):
            turns.append([])
        elif event.message.key not in _UNTOLD:
            turns[-1].append(event.message)
    return [" ".join(message.render(names) for message in _gather(_trim(turn))) for turn in turns if turn]


def _trim(turn: list[Message]) -> list[Message]:
    told = [
        message
        for message, following in pairwise([*turn, Message("")])
        if message.key != "event.turn_ended"
        and not (message.key.startswith("event.action_played") and following.key in _OUTCOMES)
    ]
    return told or turn


def _gather(messages: list[Message]) -> Iterator[Message]:
    for (key, seat), group in groupby(messages, lambda message: (message.key, message.arguments["seat"])):
        run = list(group)
        if key in _GATHERED and len(run) > 1:
            items = [message.arguments[_GATHERED[key]] for message in run]
            yield Message(f"story.{key.split('.')[1]}", {"seat": seat, "items": items})
        else:
            yield from run
