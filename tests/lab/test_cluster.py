"""A real Dask scheduler and two worker processes, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from keyboard import run

# The first worker to start its twentieth game is killed, by itself so that this is certain to be in mid-run.
DOOMED = """
import os, signal

class Doomed:
    games = 0
    def __init__(self):
        Doomed.games += 1
        if Doomed.games == 20 and "DEATH_NOTE" in os.environ:
            try:
                open(os.environ["DEATH_NOTE"], "x").close()
                os.kill(os.getpid(), signal.SIGKILL)
            except FileExistsError:
                pass
    def choose(self, view):
        return view.legal_moves[0]
"""


def test_a_cluster_that_loses_a_worker_gives_what_one_process_gives(lab, tmp_path):
    Path("doomed.py").write_text(DOOMED, encoding="utf-8")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    environment = os.environ | {"PYTHONPATH": path, "DEATH_NOTE": str(tmp_path / "died")}
    shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", "dask"]
    command = "compare bunch standard easy --seats doomed:Doomed --games 60 --seed 1 --json"
    with ExitStack() as running:

        def start(part, *options):
            line = [sys.executable, "-m", f"distributed.cli.dask_{part}", *shared, *options]
            process = running.enter_context(subprocess.Popen(line, env=environment, stderr=subprocess.DEVNULL))
            running.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path))
        while not (Path("dask").exists() and Path("dask").read_text(encoding="utf-8").endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.1)
        clustered = run(*command.split(), "--scheduler", json.loads(Path("dask").read_bytes())["address"])
    assert Path("died").exists(), clustered.stderr
    assert json.loads(clustered.stdout)["variants"] == json.loads(lab(command))["variants"]
