"""`barnyard simulate`."""

import json

import pytest
from keyboard import flat, run
from playing import play_bots

import barnyard
from barnyard.lab.simulation import MOST_DECISIONS, game_seed


def simulate(*arguments):
    result = json.loads(run("simulate", *arguments, "--json").stdout)
    del result["seconds"]
    return result


@pytest.mark.parametrize("name", ["battle", "bunch"])
def test_it_counts_the_games_that_the_public_interface_plays(name):
    wins, decisions = [0, 0], 0
    for number in range(12):
        game = barnyard.new_game(name, 2, game_seed(5, number))
        decisions += len(play_bots(game, [barnyard.new_bot("normal", game_seed(5, number))] * 2))
        wins = [count + (seat in game.winners) for seat, count in enumerate(wins)]
    result = simulate(name, "--games", 12, "--seats", "normal, Normal", "--seed", 5)
    assert (result["games"], result["wins"], result["decisions"], result["unfinished"]) == (12, wins, decisions, 0)


@pytest.mark.parametrize(("seats", "games"), [("random,easy", 1100), ("hard,normal", 2)])
def test_the_result_depends_on_the_seed_and_not_on_the_jobs(seats, games):
    arguments = "battle", "--games", games, "--seats", seats, "--rules", "quick"
    alone = simulate(*arguments, "--seed", 1, "--jobs", 1)
    assert alone == simulate(*arguments, "--seed", 1, "--jobs", 2)
    assert alone["signature"] != simulate(*arguments, "--seed", 2)["signature"]


def test_a_game_that_cannot_end_is_unfinished_and_not_lost(tmp_path):
    (rules := tmp_path / "rules.toml").write_text("barns_to_win = 20", encoding="utf-8")
    result = simulate("battle", "--games", 2, "--rules", rules)
    assert (result["wins"], result["unfinished"], result["decisions"]) == ([0, 0], 2, 2 * MOST_DECISIONS)


def test_it_reports_in_words_with_the_seed_that_repeats_it():
    words = flat(run("simulate", "bunch", "--games", 20, "--seats", "easy").stdout)
    seed = words.split("with seed ")[1].split()[0]
    wins = simulate("bunch", "--games", 20, "--seats", "easy", "--seed", seed)["wins"][0]
    assert f"The team won {5 * wins}.0% ±" in words


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--seats", "Ann,normal"], 'no bot level "ann"'),
        (["--seats", "normal"], "2 to 4 players"),
        (["--games", "0"], "--games"),
        (["--jobs", "1000"], "--jobs"),
    ],
)
def test_bad_arguments_are_refused(arguments, reason):
    result = run("simulate", "battle", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert reason in result.stderr
