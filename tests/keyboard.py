"""Runs the command line as a user does."""

import json
import subprocess
import sys

from barnyard.bots import LEVELS
from barnyard.core.sketch import WIDTH

COMMAND = [sys.executable, "-m", "barnyard"]


def run(*arguments, typed=""):
    """Runs a command with `typed` on its input, and checks what holds for any run."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", timeout=120, check=False
    )
    assert "Traceback" not in result.stderr
    assert all(len(line) <= WIDTH for line in result.stdout.splitlines() if ".json" not in line and line[:1] != "{")
    return result


def saved(tmp_path, game, *seats):
    """A file that holds `game`, with these people and bots at it."""
    seating = [{"bot" if word in LEVELS else "name": word} for word in seats]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game.record() | {"seating": seating, "seed": 1}), encoding="utf-8")
    return path


def steps_in(path):
    return json.loads(path.read_text(encoding="utf-8"))["steps"]


def flat(text):
    return " ".join(text.split())
