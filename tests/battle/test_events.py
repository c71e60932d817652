"""Events say who did what, from where to where."""

from collections import Counter

from hypothesis import given
from playing import settings_of
from tables import battle, only, play, seat

from barnyard.battle import events as e


def test_a_blocked_raid():
    game = battle(seat("raid"), seat("block", pig="pig wild"))
    assert play(game, "raid 1 pig", "block", "allow") == [
        e.ActionPlayed(0, "raid", target=1, kind="pig", barn=0, stake=("wild", "pig")),
        e.Blocked(1, stands=False),
        e.Allowed(0),
        e.ActionSettled(0, "raid", blocked=True),
    ]


def test_a_poach_that_leaves_a_wild_alone():
    game = battle(seat("poach"), seat(pig="pig wild"))
    assert play(game, "poach 1 pig", "allow")[-2:] == [e.Poached(0, 1, "pig", "pig"), e.WildsStrayed(1, "pig", 1)]


def test_a_turn_that_ends_with_a_starved_barn_and_a_reshuffle():
    game = battle(
        seat(feed=[2], pig="pig pig pig dog"), rules={"deck": only(pig=3, dog=1, feed2=1), "draws_per_turn": 3}
    )
    assert play(game, "end", "release pig", "draw dog", "draw pig") == [
        e.TurnEnded(0),
        e.Released(0, "pig", "pig"),
        e.DogLeft(0, "pig"),
        e.TurnBegan(1),
        e.Reshuffled(1, count=2),
        e.Drew(1, "dog"),
        e.Drew(1, "pig"),
        e.PilesRanOut(1),
    ]


def test_an_event_is_json_and_a_sentence():
    event = e.BlownAway(0, 1, "pig", ("wild", "pig", "pig"))
    assert event.to_dict() == {
        "type": "blown_away",
        "seat": 0,
        "target": 1,
        "kind": "pig",
        "cards": ["wild", "pig", "pig"],
    }
    assert event.message.render(["Ann", "Bob"]) == "Ann's Tornado blows away a wild and 2 pigs from Bob's farm."


def card_moves(event):
    """Each card that an event moves, with where from and where to, as an animation would read it."""
    hand, farm = ("hand", event.seat), ("farm", event.seat)
    match event:
        case e.Dealt() | e.Drew():
            return [(event.card, "piles", hand)]
        case e.Laid():
            return [(event.card, hand, farm)]
        case e.ActionPlayed() | e.Discarded():
            return [(event.card, hand, "piles")]
        case e.Blocked():
            return [("block", hand, "piles")]
        case e.Guarded():
            return [("dog", "piles", farm)]
        case e.DogLeft():
            return [("dog", farm, "piles")]
        case e.Released():
            return [(event.card, farm, "piles")]
        case e.Paid():
            return [(card, farm, ("farm", event.receiver)) for card in event.cards]
        case e.Poached():
            return [(event.card, ("farm", event.target), farm)]
        case e.Raided() | e.BlownAway():
            return [(card, ("farm", event.target), farm if event.type == "raided" else "piles") for card in event.cards]
    return []


@given(settings_of("battle"))
def test_the_events_alone_account_for_every_hand_and_farm(setting):
    *_, game = setting.walk(400)
    places = Counter()
    for event in game.history():
        for card, source, destination in card_moves(event):
            places[source, card] -= 1
            places[destination, card] += 1
    found = Counter()
    for number, farm in enumerate(game.snapshot()["seats"]):
        found.update((("hand", number), card) for card in farm["hand"])
        found.update((("farm", number), f"feed{bags}") for bags in farm["feed"])
        for kind, herd in farm["herds"].items():
            cards = [kind] * herd["animals"] + ["wild"] * herd["wilds"] + ["dog"] * herd["dogs"]
            found.update((("farm", number), card) for card in cards)
    assert {place: count for place, count in places.items() if count and place[0] != "piles"} == found
