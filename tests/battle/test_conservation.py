"""No card comes from nowhere, or goes there."""

from collections import Counter

from hypothesis import given
from playing import settings_of


def cards_in(snapshot):
    cards = Counter(snapshot["draw"]) + Counter(snapshot["discard"])
    cards.update([snapshot["pending"]["card"]] if snapshot["phase"] == "block" else [])
    for seat in snapshot["seats"]:
        cards.update(seat["hand"] + [f"feed{bags}" for bags in seat["feed"]])
        for kind, herd in seat["herds"].items():
            cards += Counter({kind: herd["animals"]}) + Counter(wild=herd["wilds"], dog=herd["dogs"])
    return cards


@given(settings_of("battle"))
def test_cards_are_conserved(setting):
    deck = cards_in(setting.start(manual_chance=True).snapshot())
    assert all(cards_in(game.snapshot()) == deck for game in setting.walk(400, manual_chance=True))
