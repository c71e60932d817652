"""U1 to U6."""

from collections import Counter

import pytest
from hypothesis import given
from playing import settings_of
from tables import bunch, moves, out, phase, play, refused

import barnyard
from barnyard.bunch import events as e

ANIMALS = ["pony", "cow", "pig", "sheep", "cat", "duck", "frog", "mouse"]


def paths(seed, **rules):
    return barnyard.new_game("bunch", seed=seed, rules=rules).snapshot()["paths"]


def test_the_assumed_deck_has_forty_cards():
    deck = barnyard.new_game("bunch").snapshot()["deck"]
    assert deck == {card: 2 for animal in ANIMALS for card in (animal, f"lure-{animal}")} | {"farmer": 4, "dog": 4}


@pytest.mark.parametrize(("preset", "counts"), [("easy", [1, 2, 8, 8]), ("hard", [3, 1, 4, 4])])
def test_the_presets_change_the_deck(preset, counts):
    deck = barnyard.new_game("bunch", rules=preset).snapshot()["deck"]
    assert [deck[card] for card in ("cat", "lure-cat", "farmer", "dog")] == counts


def test_the_assumed_board_has_two_starts_of_each_colour_and_eight_strips_of_five():
    laid = ["".join(colour[0] for colour in path) for path in paths(1).values()]
    assert [path[0] for path in laid] == list("rygbrygb")
    assert {path[1:] for path in laid} == {"rygby", "ygbrg", "gbryb", "brygr", "rgyrb", "ybgyr", "grbgy", "byrbg"}


def test_the_die_has_four_colours_the_farmer_and_the_dog():
    game = bunch()
    play(game, "roll")
    assert moves(game) == {f"die {face}" for face in ("red", "yellow", "green", "blue", "farmer", "dog")}


def test_u1_no_strip_begins_with_the_colour_of_its_start():
    assert all(path[0] != path[1] for seed in range(200) for path in paths(seed).values())


def test_u1_every_animal_begins_on_a_start_of_its_own():
    game = barnyard.new_game("bunch", seed=3)
    assert (sorted(game.snapshot()["paths"]), out(game)) == (sorted(ANIMALS), {})


def test_u1_every_arrangement_is_equally_likely():
    # The red strip may lie at any of the six starts that aren't red, and a cow may stand at any of the eight.
    rules = {"starts": ["red", "red"] + ["blue"] * 6, "strips": [["red"]] + [["green"]] * 7}
    layouts = [paths(seed, **rules) for seed in range(2400)]
    strip = Counter([path[1] for path in layout.values()].index("red") for layout in layouts)
    cow = Counter(list(layout).index("cow") for layout in layouts)
    assert sorted(strip) == [2, 3, 4, 5, 6, 7]
    assert all(abs(count - 400) < 75 for count in strip.values())
    assert all(abs(cow[place] - 300) < 65 for place in range(8))


def test_u1_strips_are_shuffled_even_if_they_fit_as_typed():
    rules = {"starts": ["red"] * 8, "strips": [["blue"] * length for length in range(1, 9)]}
    layouts = [barnyard.new_game("bunch", seed=seed, rules=rules).snapshot()["paths"] for seed in range(100)]
    assert {len(next(iter(paths.values()))) for paths in layouts} == set(range(2, 10))


def test_u2_a_copy_knows_that_its_card_has_been_turned():
    game = bunch(at={"cow": 2})
    play(game, "roll", "die blue", "flip", "card dog")
    copy = game.copy()
    play(copy, "home cow")
    assert (phase(copy), copy.to_move) == ("roll", 1)


def test_u2_a_turn_is_a_roll_and_then_a_card_and_turns_go_clockwise():
    game = bunch(players=3, turn=2)
    assert refused(game, "flip") == "Roll the dice first."
    play(game, "roll", "die blue")
    assert (game.to_move, moves(game)) == (2, {"flip"})
    play(game, "flip", "card pig")
    assert (game.to_move, moves(game)) == (0, {"roll"})


def test_u2_cards_are_not_reshuffled():
    game = bunch(deck={"pig": 1, "cow": 1})
    play(game, "roll", "die blue", "flip", "card pig", "roll", "die blue", "flip")
    assert refused(game, "card pig") == "That card isn't in the deck."


def test_u3_a_colour_moves_all_who_stand_on_it_starts_included():
    game = bunch(at={"pig": 1})
    play(game, "roll", "die red")
    assert out(game) == {"pony": 1, "cow": 1, "pig": 2}


def test_u3_nobody_moves_twice_on_one_roll():
    game = bunch(at={"cow": 1})
    play(game, "roll", "die yellow")
    assert out(game) == {"cow": 2}


def test_u4_an_animal_card_moves_it_one_space_out():
    game = bunch(at={"cow": 2})
    play(game, "roll", "die blue", "flip", "card cow")
    assert out(game) == {"cow": 3}


def test_u4_a_lure_moves_it_one_space_back():
    game = bunch(at={"cow": 2})
    play(game, "roll", "die blue", "flip", "card lure-cow")
    assert out(game) == {"cow": 1}


def test_u4_a_lure_does_nothing_at_the_start():
    game = bunch()
    assert e.NobodyMoved(0, "lure") in play(game, "roll", "die blue", "flip", "card lure-cow")
    assert (out(game), game.to_move) == ({}, 1)


@pytest.mark.parametrize("calling", [["die farmer"], ["die blue", "flip", "card farmer"]])
def test_u5_the_farmer_moves_a_chosen_animal_one_space_back(calling):
    game = bunch(at={"pony": 4, "cow": 2})
    play(game, "roll", *calling)
    assert (game.to_move, moves(game)) == (0, {"back pony", "back cow"})
    play(game, "back pony")
    assert (out(game), phase(game)) == ({"pony": 3, "cow": 2}, "flip" if len(calling) == 1 else "roll")


@pytest.mark.parametrize("calling", [["die dog"], ["die blue", "flip", "card dog"]])
def test_u5_the_dog_brings_a_chosen_animal_all_the_way_home(calling):
    game = bunch(at={"pony": 4, "cow": 2})
    play(game, "roll", *calling, "home pony")
    assert out(game) == {"cow": 2}


def test_u5_help_cannot_be_declined():
    game = bunch(at={"cow": 1})
    play(game, "roll", "die dog")
    assert refused(game, "home pig") == "The pig is already home."
    assert refused(game, "flip") == "Lilli is waiting. Choose an animal to bring home."


def test_u5_with_everybody_at_home_no_choice_is_asked():
    game = bunch()
    play(game, "roll", "die dog", "flip", "card farmer")
    assert (game.to_move, phase(game)) == (1, "roll")


def test_u5_an_animal_that_was_brought_home_can_leave_again():
    game = bunch(at={"pig": 3})
    play(game, "roll", "die dog", "home pig", "flip", "card pig")
    assert out(game) == {"pig": 1}


def test_u6_the_team_wins_when_the_cards_are_done_and_the_last_space_is_safe():
    game = bunch(players=3, at={"pony": 4}, deck={"pony": 1})
    assert play(game, "roll", "die green", "flip", "card pony")[-1] == e.TeamWon(0)
    assert (out(game)["pony"], game.winners, game.to_move) == (5, (0, 1, 2), None)


def test_u6_a_fatal_roll_ends_the_game_before_the_card():
    game = bunch(at={"cow": 5, "pig": 5}, deck={"lure-cow": 1})
    assert play(game, "roll", "die red") == [
        e.Rolled(0, "red"),
        e.Moved(0, "pony", 0, 1, "colour"),
        e.Moved(0, "cow", 5, 6, "colour"),
        e.Moved(0, "pig", 5, 6, "colour"),
        e.RanAway(0, ("cow", "pig")),
    ]
    assert (game.winners, game.to_move, game.snapshot()["deck"]) == ((), None, {"lure-cow": 1})


def test_u6_a_runaway_is_a_loss_whoever_else_moves_on_that_roll():
    game = bunch(at={"pony": 5, "cow": 4, "pig": 2})
    play(game, "roll", "die blue")
    assert (game.to_move, game.winners) == (None, ())


def test_u6_a_runaway_on_the_last_card_is_a_loss():
    game = bunch(at={"cow": 5}, deck={"cow": 1})
    play(game, "roll", "die blue", "flip", "card cow")
    assert (game.winners, game.to_move) == ((), None)


def test_u6_the_last_cards_choice_is_still_made():
    game = bunch(players=1, at={"cow": 2}, deck={"dog": 1})
    play(game, "roll", "die blue", "flip", "card dog")
    assert game.winners == ()
    play(game, "home cow")
    assert game.winners == (0,)


def test_an_owners_own_colours_and_strips_are_played_as_typed():
    rules = {"die": ["pink"], "starts": ["pink"] * 8, "strips": [["grün", "pink"]] * 8}
    game = barnyard.new_game("bunch", rules=rules)
    play(game, "roll")
    assert out(game) == dict.fromkeys(ANIMALS, 1)
    assert game.snapshot()["paths"]["cat"] == ["pink", "grün", "pink"]


def test_a_face_that_is_on_the_die_twice_comes_up_twice_as_often():
    rules = {"die": ["red", "dog", "red"]}
    faces = Counter(barnyard.new_game("bunch", seed=seed, rules=rules).play("roll")[0].face for seed in range(1500))
    assert abs(faces["red"] - 1000) < 75
    assert faces["dog"] == 1500 - faces["red"]


@given(settings_of("bunch"))
def test_the_deck_and_the_cards_that_were_turned_are_always_all_the_cards(setting):
    deck = Counter(setting.start(manual_chance=True).snapshot()["deck"])
    for game in setting.walk(400, manual_chance=True):
        turned = [step.removeprefix("card ") for step in game.record()["steps"] if step.startswith("card ")]
        assert Counter(game.snapshot()["deck"]) + Counter(turned) == deck
