"""`barnyard simulate`."""

import json
import os
import secrets
import time
from contextlib import closing
from typing import Annotated

import typer

from barnyard.bots.analysis import margin_of
from barnyard.cli.options import RulesOption, box_named, rules_named
from barnyard.lab import simulation
from barnyard.lab.simulation import MOST_DECISIONS, MOST_GAMES, Experiment, Tally
from barnyard.seating import bot
from barnyard.text import say

MOST_JOBS = 60


def simulate(
    game: Annotated[str, typer.Argument(help=say("cli.help.game"))],
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help=say("cli.help.games"))] = 10_000,
    seats: Annotated[str, typer.Option(metavar="LEVELS", help=say("cli.help.levels"))] = "normal,normal",
    seed: Annotated[int | None, typer.Option(metavar="N", help=say("cli.help.seed"))] = None,
    rules: RulesOption = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, max=MOST_JOBS, help=say("cli.help.jobs"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.help.results_as_json"))] = False,
) -> None:
    box, levels = box_named(game), tuple(word.strip().lower() for word in seats.split(","))
    for level in levels:
        bot(level)
    box.check_players(len(levels))
    house_rules = box.rules(None) if rules is None else rules_named(box, rules)
    experiment = Experiment(box.name, levels, house_rules, secrets.randbelow(10**9) if seed is None else seed)
    total, start = Tally([0] * len(levels)), time.perf_counter()
    try:
        with closing(simulation.simulate(experiment, games, jobs or min(MOST_JOBS, os.cpu_count() or 1))) as batches:
            for batch in batches:
                total.add(batch)
    finally:
        # After Ctrl-C, the games that were finished are still worth having.
        if total.games:
            (_print_json if as_json else _print_words)(experiment, total, time.perf_counter() - start)


def _print_json(experiment: Experiment, tally: Tally, seconds: float) -> None:
    counts = {name: getattr(tally, name) for name in ("games", "wins", "unfinished", "decisions", "signature")}
    print(json.dumps({**counts, "seed": experiment.seed, "seconds": round(seconds, 6)}))


def _print_words(experiment: Experiment, tally: Tally, seconds: float) -> None:
    def share(wins: int) -> str:
        return f"{wins / tally.games:.1%} ± {margin_of(wins / tally.games, tally.games):.1%}"

    print(say("simulate.head", game=experiment.game, count=tally.games, seed=experiment.seed))
    if box_named(experiment.game).one_team:
        print(say("simulate.team", share=share(tally.wins[0])))
    else:
        for seat, level in enumerate(experiment.levels):
            print(say("simulate.seat", seat=seat, level=level, share=share(tally.wins[seat])))
    if tally.unfinished:
        print(say("simulate.unfinished", count=tally.unfinished, most=f"{MOST_DECISIONS:,}"))
    length, speed = f"{tally.decisions / tally.games:,.0f}", f"{tally.decisions / seconds:,.0f}"
    print(say("simulate.foot", length=length, speed=speed, signature=tally.signature))
