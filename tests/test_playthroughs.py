"""Stored games, which catch any drift."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import barnyard

DATA = Path(__file__).parent / "data"
WHOLE_GAMES = [json.loads(line) for line in (DATA / "whole_games.jsonl").read_text(encoding="utf-8").splitlines()]

SIGNATURE = """
import barnyard, hashlib, json
digest = hashlib.sha256()
for seed in range(-3, 9):
    for name in ("battle", "bunch"):
        game = barnyard.new_game(name, 2 + seed % 3, seed << 60)
        bot = barnyard.new_bot("random", seed)
        while game.to_move is not None:
            events = game.play(bot.choose(game.view(game.to_move)))
            digest.update(json.dumps([[event.to_dict() for event in events], game.legal_moves()]).encode())
print(digest.hexdigest())
"""


def essentials(value):
    """A snapshot without zeros, empty parts, optional keys or meaningless order."""
    if isinstance(value, dict):
        parts = {key: sorted(part) if key in ("hand", "feed") else essentials(part) for key, part in value.items()}
        return {key: part for key, part in parts.items() if part and key not in ("pending", "drawing", "flipped")}
    return [essentials(part) for part in value] if isinstance(value, list) else value


@pytest.mark.parametrize("case", WHOLE_GAMES, ids=lambda case: case["name"])
def test_a_whole_game_has_the_stored_moves_and_states(case):
    game = barnyard.new_game(case["game"], case["players"], None, case.get("rules"), case.get("position"), True)
    for step in case["script"]:
        if isinstance(step, str):
            game.play(step)
            continue
        found = {"to_move": game.to_move, "legal": sorted(game.legal_moves()), "winners": list(game.winners)}
        found["snapshot"] = game.snapshot()
        wanted = {key: sorted(value) if key == "legal" else value for key, value in step.items()}
        assert essentials({key: found[key] for key in step}) == essentials(wanted)
    assert game.to_move is None


@pytest.mark.parametrize("hash_seed", ["0", "1", "12345"])
def test_a_seed_gives_one_game_in_any_process_compiled_or_not(hash_seed):
    """The suite runs on both engines against one stored signature."""
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", SIGNATURE], env=environment, text=True)
    assert printed == (DATA / "signature.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("sample", "players"), [("record-1-battle.json", 3), ("record-1-bunch.json", 2)])
def test_a_saved_game_of_format_1_opens_whole(sample, players):
    saved = json.loads((DATA / sample).read_text(encoding="utf-8"))
    game = barnyard.load(saved, manual_chance=True)
    assert (game.players, game.record()["steps"]) == (players, saved["steps"])
    assert game.record()["rules"].items() >= saved["rules"].items()


@pytest.mark.parametrize(("name", "key", "value"), [("battle", "barns_to_win", 2), ("bunch", "dog_cards", 8)])
def test_a_rules_file_of_format_1_opens(name, key, value):
    assert barnyard.new_game(name, rules=DATA / f"rules-1-{name}.toml").record()["rules"][key] == value
