"""How the lab scales with cores, in one run. Run it with `make bench-lab`."""

import json
import statistics
import subprocess
import sys

GAMES = 100_000
ROUNDS = 5


def seconds(jobs):
    command = [sys.executable, "-m", "barnyard", "simulate", "battle", "--games", str(GAMES), "--seed", "1", "--json"]
    return json.loads(subprocess.check_output([*command, "--jobs", str(jobs)]))["seconds"]


if __name__ == "__main__":
    gains = [seconds(1) / seconds(2) for _ in range(ROUNDS)]
    print(f"Two cores give {statistics.median(gains):.2f}x one ({min(gains):.2f} to {max(gains):.2f})")
