"""Sets up tables for the tests of the rules, and reads them."""

import pytest

import barnyard

PATHS = {
    "pony": ["red", "blue", "green", "red", "yellow", "blue"],
    "cow": ["red", "yellow", "yellow", "green", "blue", "red"],
    "pig": ["green", "red", "blue", "yellow", "green", "red"],
}
CARDS = "pig cow sheep goat horse chicken wild feed1 feed2 feed3 feed4 feed5 feed10 poach take dog tornado raid block"


def seat(hand="", feed=(), **herds):
    """A herd is written as its cards, such as pig="pig pig wild dog", or as a number of its own kind."""
    cards = {kind: [kind] * herd if isinstance(herd, int) else herd.split() for kind, herd in herds.items()}
    counts = {
        kind: {
            "animals": 0 if kind == "wild" else herd.count(kind),
            "wilds": herd.count("wild"),
            "dogs": herd.count("dog"),
        }
        for kind, herd in cards.items()
    }
    return {"hand": hand.split(), "feed": list(feed), "herds": counts}


def battle(*seats, rules=None, **position):
    seats = [*seats, *[seat()] * (2 - len(seats))]
    return barnyard.new_game(
        "battle", len(seats), rules=rules, position={"seats": seats, **position}, manual_chance=True
    )


def bunch(players=2, rules=None, **position):
    return barnyard.new_game("bunch", players, rules=rules, position={"paths": PATHS, **position}, manual_chance=True)


def only(**cards):
    """A deck with nothing else in it."""
    return dict.fromkeys(CARDS.split(), 0) | cards


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def barns(game, number):
    """A farm's barns as they stand, such as ["wild pig pig dog", "pig"]."""
    return [
        " ".join([*barn, *["dog"] * (index < herd.dogs)])
        for herd in game.view(None).seats[number].herds.values()
        for index, barn in enumerate(herd.barns)
    ]


def feed(game, number):
    return game.snapshot()["seats"][number]["feed"]


def hand(game, number):
    return sorted(game.snapshot()["seats"][number]["hand"])


def discards(game):
    return game.snapshot()["discard"]


def out(game):
    """The Bunch animals that aren't at home."""
    return {animal: space for animal, space in game.snapshot()["at"].items() if space}


def phase(game):
    return game.snapshot()["phase"]


def moves(game, verb=""):
    return {move for move in game.legal_moves() if move.startswith(verb)}


def refused(game, move):
    """The reason that `move` is refused for."""
    before = game.record(), game.snapshot()
    with pytest.raises(barnyard.IllegalMove) as refusal:
        game.play(move)
    assert move not in game.legal_moves()
    assert (game.record(), game.snapshot()) == before
    return str(refusal.value)
