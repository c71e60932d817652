"""B10 to B14: the action cards."""

import pytest
from tables import barns, battle, discards, feed, hand, moves, phase, play, refused, seat


def asked(game):
    """Lets everybody allow, and returns who was asked."""
    seats = []
    while phase(game) == "block":
        seats.append(game.to_move)
        game.play("allow")
    return seats


def test_an_action_that_would_do_nothing_is_not_legal():
    game = battle(seat("take poach raid tornado dog", feed=[2], pig=2), seat("feed10 cow"))
    assert moves(game) == {"end"}
    assert refused(game, "take 1") == "Seat 1 has no feed to take."
    assert refused(game, "raid 1 cow") == "Seat 1 has no barn of cows."
    assert refused(game, "poach 0 pig") == "That's your own farm. Pick somebody else's."
    assert refused(game, "take 2") == refused(game, "take 7") == "Nobody is sitting there."


@pytest.mark.parametrize(
    ("has", "payments"),
    [
        ([1, 1, 2, 5], {"pay 1 1", "pay 2", "pay 5"}),
        ([1, 4], {"pay 4"}),
        ([1, 1], {"pay 1 1"}),
        ([1], {"pay 1"}),
        ([10], {"pay 10"}),
    ],
)
def test_b10_the_target_chooses_what_to_give(has, payments):
    game = battle(seat("take"), seat(feed=has))
    play(game, "take 1", "allow")
    assert (game.to_move, moves(game)) == (1, payments)


def test_b10_no_change_is_given():
    game = battle(seat("take"), seat(feed=[1, 4]))
    play(game, "take 1", "allow")
    assert refused(game, "pay 1").endswith("Nobody gets change.")
    play(game, "pay 4")
    assert (feed(game, 0), feed(game, 1), hand(game, 0), game.to_move) == ([4], [1], [], 0)


def test_b10_robbed_animals_stay_until_the_end_of_their_owners_next_turn():
    game = battle(seat("take"), seat(feed=[3], pig=3))
    play(game, "take 1", "allow", "pay 3", "end", "draw feed2", "draw cow")
    assert barns(game, 1) == ["pig pig pig"]
    play(game, "play feed2", "end", "release pig")
    assert (barns(game, 1), phase(game)) == (["pig pig"], "draw")


def test_b11_a_poached_animal_goes_from_farm_to_farm_for_one_play():
    game = battle(seat("poach", cow=1), seat(cow=2))
    play(game, "poach 1 cow", "allow")
    assert (barns(game, 0), barns(game, 1), game.snapshot()["plays"]) == (["cow cow"], ["cow"], 1)


def test_b11_a_full_barn_cannot_be_poached_but_its_overflow_can():
    game = battle(seat("poach"), seat(pig=3, cow="cow cow cow wild"))
    assert moves(game, "poach") == {"poach 1 cow"}
    assert refused(game, "poach 1 pig") == "That barn is full, so it can't be poached."
    assert refused(game, "poach 1 cow wild") == "That barn is full, so it can't be poached."


def test_b11_a_wild_can_be_poached_and_arrives_on_its_own():
    game = battle(seat("poach", pig=1), seat(pig="pig wild", wild=1))
    assert moves(game, "poach") == {"poach 1 pig", "poach 1 pig wild", "poach 1 wild"}
    play(game, "poach 1 pig wild", "allow")
    assert (barns(game, 0), barns(game, 1)) == (["pig", "wild"], ["pig", "wild"])


@pytest.mark.parametrize("chickens", [1, 2, 3])
def test_b12_a_tornado_discards_one_barn_full_or_not(chickens):
    game = battle(seat("tornado"), seat(pig=1, chicken=chickens))
    play(game, "tornado 1 chicken", "allow")
    assert (barns(game, 0), barns(game, 1), discards(game)) == ([], ["pig"], {"chicken": chickens, "tornado": 1})


def test_b12_a_tornado_takes_three_cards_at_most_with_the_wilds_among_them():
    game = battle(seat("tornado"), seat(pig="pig pig pig pig wild"))
    play(game, "tornado 1 pig", "allow")
    assert (barns(game, 1), discards(game)) == (["pig pig"], {"pig": 2, "wild": 1, "tornado": 1})


def test_b12_a_raid_takes_the_same_barn_into_your_own_herd():
    game = battle(seat("raid", pig=1), seat(pig="pig pig pig pig wild"))
    play(game, "raid 1 pig", "allow")
    assert (barns(game, 0), barns(game, 1)) == (["wild pig pig", "pig"], ["pig pig"])


def test_b12_it_is_the_first_unguarded_barn_that_goes():
    game = battle(seat("raid"), seat(pig="pig pig pig pig wild wild wild dog"))
    play(game, "raid 1 pig", "allow")
    assert (barns(game, 0), barns(game, 1)) == (["wild pig pig"], ["wild wild pig dog", "pig"])


def test_b13_a_dog_guards_only_a_full_barn_and_only_once():
    game = battle(seat("dog dog", pig=3, cow=2))
    assert refused(game, "dog cow") == "A Farm Dog only guards a full barn of three."
    play(game, "dog pig", "allow")
    assert (barns(game, 0), discards(game)) == (["pig pig pig dog", "cow cow"], {})
    assert refused(game, "dog pig") == "That barn already has a dog."


@pytest.mark.parametrize("attack", ["poach", "raid", "tornado"])
def test_b13_a_guarded_barn_and_its_dog_are_safe(attack):
    game = battle(seat(attack), seat(pig="pig pig pig dog"))
    assert moves(game) == {"end"}
    assert refused(game, f"{attack} 1 pig") == "A dog is guarding that barn."


def test_b14_a_block_stops_an_action_and_the_play_is_spent():
    game = battle(seat("raid"), seat("block", pig=3))
    play(game, "raid 1 pig", "block", "allow")
    assert (barns(game, 1), discards(game), game.snapshot()["plays"]) == (["pig pig pig"], {"raid": 1, "block": 1}, 1)


def test_b14_blocks_stack():
    game = battle(seat("raid block"), seat("block block", pig=3))
    play(game, "raid 1 pig", "block", "block")
    stopped = game.copy()
    play(game, "allow")
    play(stopped, "block", "allow")
    assert (barns(game, 0), barns(stopped, 0)) == (["pig pig pig"], [])


def test_b14_a_seat_is_asked_whether_or_not_it_holds_a_block():
    game = battle(seat("raid"), seat("cow", pig=3))
    play(game, "raid 1 pig")
    assert (game.to_move, moves(game)) == (1, {"allow"})


def test_b14_nothing_else_happens_while_an_action_waits():
    game = battle(seat("raid pig"), seat(pig=3))
    play(game, "raid 1 pig")
    assert refused(game, "play pig") == "Wait: seat 1 has to say first whether to block."
    assert (discards(game), hand(game, 0), barns(game, 1)) == ({}, ["pig"], ["pig pig pig"])


def test_b14_the_asking_starts_at_the_target_and_goes_clockwise():
    game = battle(seat(), seat("tornado"), seat(), seat(cow=1), turn=1)
    play(game, "tornado 3 cow")
    assert game.view(None).pending.waiting == (3, 0, 2)
    assert asked(game) == [3, 0, 2]


def test_b14_anybody_may_block_and_the_asking_starts_again_at_the_seat_on_turn():
    game = battle(seat("block"), seat("tornado"), seat(), seat(cow=1), turn=1)
    play(game, "tornado 3 cow", "allow", "block")
    assert (asked(game), barns(game, 3)) == ([1, 2, 3], ["cow"])


def test_b14_a_target_who_blocks_a_block_is_left_out_of_the_next_asking():
    game = battle(seat("tornado"), seat("block", cow=1), seat("block"))
    play(game, "tornado 1 cow", "allow", "block", "allow", "block")
    assert (asked(game), barns(game, 1)) == ([2, 0], [])


def test_b14_a_farm_dog_can_be_blocked():
    game = battle(seat("dog", pig=3), seat(), seat("block"))
    play(game, "dog pig", "allow", "block")
    assert (asked(game), barns(game, 0), discards(game)) == ([0, 1], ["pig pig pig"], {"dog": 1, "block": 1})


def test_b14_a_block_on_your_own_turn_is_a_play():
    game = battle(seat("raid block block"), seat("block block", pig=3), plays=2, rules={"deck": {"block": 4}})
    play(game, "raid 1 pig", "block", "block", "block")
    assert (game.snapshot()["plays"], game.to_move, moves(game)) == (4, 0, {"allow"})
    assert refused(game, "block") == "On your own turn a Block counts as a play, and you have none left."


def test_b14_with_no_play_left_the_refusal_is_the_same_with_a_block_or_without():
    games = [battle(seat(f"raid {card}"), seat("block", pig=3), plays=3) for card in ("block", "cow")]
    for game in games:
        play(game, "raid 1 pig", "block")
    assert refused(games[0], "block") == refused(games[1], "block")


def test_b14_the_card_is_discarded_before_the_payment():
    game = battle(seat("take"), seat(feed=[2]))
    play(game, "take 1", "allow")
    assert (phase(game), discards(game)) == ("pay", {"take": 1})


def test_b14_a_block_is_only_ever_an_answer():
    game = battle(seat("block"))
    assert refused(game, "play block") == "Keep your Farmer's Block for when somebody plays an action card."
    assert refused(game, "block").startswith("There is nothing to answer.")


def test_house_rule_only_the_target_blocks():
    game = battle(seat("raid dog", cow=3), seat("block"), seat("block", pig=3), rules={"blockers": "target"})
    play(game, "dog cow")
    assert (phase(game), barns(game, 0)) == ("play", ["cow cow cow dog"])
    play(game, "raid 2 pig")
    assert asked(game.copy()) == [2]
    play(game, "block")
    assert asked(game) == [0]


def test_house_rule_free_blocks():
    game = battle(seat("raid block"), seat("block", pig=3), plays=3, rules={"free_blocks": True})
    play(game, "raid 1 pig", "block", "block", "allow")
    assert (barns(game, 0), game.snapshot()["plays"]) == (["pig pig pig"], 4)


def test_b13_a_herds_second_full_barn_takes_a_second_dog():
    game = battle(seat("dog", pig="pig pig pig pig pig pig dog"))
    play(game, "dog pig", "allow")
    assert barns(game, 0) == ["pig pig pig dog"] * 2


def test_b14_a_block_does_nothing_to_the_next_action():
    game = battle(seat("raid raid"), seat("block", pig=3))
    play(game, "raid 1 pig", "block", "allow", "raid 1 pig", "allow")
    assert (barns(game, 0), barns(game, 1)) == (["pig pig pig"], [])


def test_b14_a_copy_made_between_answers_goes_on_with_the_asking():
    game = battle(seat("raid"), seat("cow"), seat("block", pig=3), seat("cow"))
    play(game, "raid 2 pig", "block")
    copy = game.copy()
    assert asked(copy) == [0, 1, 3]
    assert barns(copy, 2) == ["pig pig pig"]
