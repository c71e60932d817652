"""B1 to B3, and B6: herds, barns and wilds."""

import pytest
from tables import barns, battle, discards, moves, play, refused, seat


def test_the_deck_has_the_102_printed_cards():
    deck = battle().snapshot()["draw"]
    assert deck == {
        **dict.fromkeys(["pig", "cow", "sheep", "goat", "horse", "chicken", "wild"], 6),
        **{"feed1": 10, "feed2": 5, "feed3": 4, "feed4": 2, "feed5": 2, "feed10": 1},
        **{"poach": 10, "take": 10, "dog": 5, "tornado": 5, "raid": 3, "block": 3},
    }
    assert sum(deck.values()) == 102


def test_b1_a_farm_is_open_and_a_hand_is_secret():
    game = battle(seat("raid pig", feed=[1, 4], cow=2))
    theirs = game.view(1)
    assert (theirs.seats[0].feed, theirs.seats[0].herds["cow"].animals, theirs.seats[0].hand_size) == ((1, 4), 2, 2)
    assert (game.view(0).hand, theirs.hand, game.view(None).hand) == (("pig", "raid"), (), ())


def test_b1_cards_are_never_traded_or_taken_back():
    game = battle(seat("pig", feed=[1], cow=1), seat("goat"))
    assert moves(game) == {"play pig", "end"}
    assert "no move called" in refused(game, "trade 1 pig")


def test_b2_a_wild_joins_only_a_barn_that_is_begun_and_not_full():
    game = battle(seat("wild", pig=3, cow=1, horse=4))
    assert moves(game, "play") == {"play wild", "play wild cow", "play wild horse"}
    assert refused(game, "play wild pig") == "That barn is full, so the wild won't fit."
    assert refused(game, "play wild goat") == "You have no goats for the wild to join."


def test_b2_a_wild_may_stand_on_its_own():
    game = battle(seat("wild", pig=1))
    play(game, "play wild")
    assert barns(game, 0) == ["pig", "wild"]


def test_b2_wilds_beyond_two_for_each_animal_go_to_stand_on_their_own():
    game = battle(seat("poach"), seat(pig="pig pig wild wild wild"))
    play(game, "poach 1 pig", "allow")
    assert barns(game, 1) == ["wild wild pig", "wild"]


@pytest.mark.parametrize(
    ("herd", "standing"),
    [
        ("pig pig pig pig wild", ["wild pig pig", "pig pig"]),
        ("pig pig pig pig wild wild wild", ["wild wild pig", "wild pig pig", "pig"]),
        ("pig pig wild wild wild", ["wild wild pig", "wild pig"]),
        ("pig pig pig pig pig pig dog", ["pig pig pig dog", "pig pig pig"]),
    ],
)
def test_b3_each_barn_takes_wilds_first_and_dogs_guard_the_first_barns(herd, standing):
    assert barns(battle(seat(pig=herd)), 0) == standing


def test_b3_three_wilds_are_a_full_barn():
    game = battle(seat("dog", wild=4))
    play(game, "dog wild", "allow")
    assert barns(game, 0) == ["wild wild wild dog", "wild"]


def test_b6_a_wild_moves_as_often_as_you_like_and_is_not_a_play():
    game = battle(seat(pig="pig wild", cow=1), plays=4)
    play(game, "shift pig cow", "shift cow wild", "shift wild pig", "shift pig cow")
    assert (barns(game, 0), game.snapshot()["plays"], discards(game)) == (["pig", "wild cow"], 4, {})


def test_b6_a_wild_moves_only_where_it_could_be_laid():
    game = battle(seat(pig="pig wild", cow=3, goat=2))
    assert moves(game, "shift") == {"shift pig goat", "shift pig wild"}
    assert refused(game, "shift pig pig") == "The wild is already there."
    assert refused(game, "shift goat pig") == "There is no wild in that barn."


def test_b6_a_guarded_barn_stays_full():
    game = battle(seat("pig", pig="pig pig wild dog", cow=1))
    assert refused(game, "shift pig cow") == "The dog's barn has to stay full, so that wild can't leave."
    play(game, "play pig", "shift pig cow")
    assert barns(game, 0) == ["pig pig pig dog", "wild cow"]


def test_b6_wilds_move_only_in_your_own_play_phase():
    game = battle(seat(pig="pig wild"))
    play(game, "end")
    assert refused(game, "shift pig wild") == "Some animals have no feed. Choose one to let go first."


def test_b2_both_wilds_go_to_stand_on_their_own_when_their_only_animal_is_released():
    game = battle(seat(feed=[2], pig="pig wild wild"))
    play(game, "end", "release pig")
    assert game.snapshot()["seats"][0]["herds"] == {"wild": {"animals": 0, "wilds": 2, "dogs": 0}}
