"""What `simulate` and `compare` share: their options, running the games, and showing the report."""

import json
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from barnyard.core.box import AnyBox
from barnyard.core.errors import BarnyardError, within
from barnyard.core.files import write_atomically
from barnyard.core.game import referee_of
from barnyard.core.house_rules import HouseRules
from barnyard.core.record import read_record_file
from barnyard.games import load
from barnyard.lab import formats
from barnyard.lab.crews import Crew, cluster_crew, local_crew
from barnyard.lab.experiment import MOST_GAMES, Experiment
from barnyard.lab.own_bots import Fault, bot_class, is_own
from barnyard.lab.report import Report
from barnyard.lab.simulation import BotFault, simulate
from barnyard.seating import bot
from barnyard.terminal.screen import Screen
from barnyard.text import printable, say

# Windows allows no more processes in a pool.
MOST_JOBS = 60
_OUR_PAGE = b'content="Barnyard\'s lab"'

Game = Annotated[str, typer.Argument(help=say("cli.help.game"))]
Games = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help=say("cli.help.games"))]
Seats = Annotated[str | None, typer.Option(metavar="BOTS", help=say("cli.help.bots"))]
Rotate = Annotated[bool, typer.Option("--rotate", help=say("cli.help.rotate"))]
Seed = Annotated[int | None, typer.Option(metavar="N", help=say("cli.help.seed"))]
From = Annotated[Path | None, typer.Option("--from", metavar="FILE", help=say("cli.help.start_from"))]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, max=MOST_JOBS, help=say("cli.help.jobs"))]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help=say("cli.help.scheduler"))]
Json = Annotated[bool, typer.Option("--json", help=say("cli.help.results_as_json"))]
Csv = Annotated[bool, typer.Option("--csv", help=say("cli.help.results_as_csv"))]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help=say("cli.help.results_as_html"))]


@dataclass(frozen=True, slots=True)
class Start:
    """Where the games begin, as far as a file says."""

    rules: HouseRules
    players: int = 2
    position: Any = None
    steps: tuple[str, ...] = ()

    @classmethod
    def read(cls, box: AnyBox, path: Path | None) -> "Start":
        if path is None:
            return cls(box.rules(None))
        with within(path):
            content = read_record_file(path)
            if "steps" not in content:
                seats = content.get("seats")
                return cls(box.rules(None), len(seats) if isinstance(seats, list) else 2, content)
            game = load(content, manual_chance=True)
            if game.name != box.name:
                raise BarnyardError("cli.resume_other_game", found=game.name, wanted=box.name)
        return cls(
            game.view(None).rules, game.players, game.record()["position"], tuple(referee_of(game).steps.after(0))
        )

    def experiment(
        self, box: AnyBox, variants: dict[str, HouseRules], seats: str | None, rotate: bool, seed: int | None
    ) -> Experiment:
        words = ["normal"] * self.players if seats is None else [word.strip() for word in seats.split(",")]
        box.check_players(len(words))
        if self.steps and len(words) != self.players:
            raise BarnyardError("seats.wrong_count", players=self.players, given=len(words))
        bots = tuple(map(_bot_named, words))
        seed = secrets.randbelow(10**9) if seed is None else seed
        return Experiment(box.name, bots, variants, seed, rotate, self.position, self.steps)


class Output:
    """Whatever could be refused is refused here, before the games are played."""

    def __init__(self, as_json: bool, as_csv: bool, html: Path | None, compared: bool) -> None:
        if as_json and as_csv:
            raise BarnyardError("lab.one_format")
        self.as_json, self.as_csv, self.html, self.compared = as_json, as_csv, html, compared
        if html:
            check_writable(html, may_replace=_OUR_PAGE)
            from barnyard.lab.web_page import page_of  # noqa: PLC0415

            self._page_of = page_of

    def show(self, report: Report) -> None:
        # First, because whoever reads the rest may close the pipe.
        if self.html:
            write_file(self.html, self._page_of(report))
        if self.as_json:
            formats.write_json(report, sys.stdout, self.compared)
        elif self.as_csv:
            formats.write_csv(report, sys.stdout)
        else:
            _show_tables(report)


@contextmanager
def at_work(jobs: int | None, scheduler: str | None) -> Iterator[Crew]:
    if jobs and scheduler is not None:
        raise BarnyardError("lab.jobs_or_scheduler")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        with local_crew(jobs or min(MOST_JOBS, cores)) if scheduler is None else cluster_crew(scheduler) as crew:
            yield crew
    except BotFault as failure:
        raise _keep_evidence(failure.fault) from None


@contextmanager
def progress_bar(words: str) -> Iterator[Callable[[float], None]]:
    """On standard error, and only at a terminal."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal) as bar:
        task = bar.add_task(words, total=1)
        yield lambda share: bar.update(task, completed=share)


def run(experiment: Experiment, games: int, crew: Crew, output: Output) -> None:
    tallies, start = [], time.perf_counter()
    try:
        with progress_bar(say("lab.playing")) as progress:
            for tallies in simulate(experiment, games, crew):
                progress(tallies[0].sums.games / games)
    except KeyboardInterrupt:
        # The games that were finished are still worth having.
        if tallies:
            output.show(Report(experiment, tallies, time.perf_counter() - start))
        raise
    output.show(Report(experiment, tallies, time.perf_counter() - start))


def check_writable(path: Path, may_replace: bytes | None = None) -> None:
    """A file that is there already is kept, unless it has the mark of one that this command made."""
    try:
        if os.path.lexists(path):
            if not (may_replace and path.is_file()):
                raise BarnyardError("lab.exists", path=path)
            with path.open("rb") as file:
                if may_replace not in file.read(500):
                    raise BarnyardError("lab.exists", path=path)
        os.listdir(path.parent)  # noqa: PTH208
    except OSError as error:
        raise BarnyardError("lab.cannot_write", path=path, cause=error.strerror) from None


def write_file(path: Path, text: str) -> None:
    try:
        # So that it gets the usual permissions, and not those of a saved game.
        path.touch()
        write_atomically(path, text.encode(errors="replace"))
    except OSError as error:
        raise BarnyardError("lab.cannot_write", path=path, cause=error.strerror) from None
    print(say("lab.written", path=path), file=sys.stderr)


def _bot_named(word: str) -> str:
    if not is_own(word):
        return bot(word.lower()).bot or ""
    # As with `python -m`. The workers on this machine inherit it.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    bot_class(word)
    return word


def _keep_evidence(fault: Fault) -> BarnyardError:
    path = next(path for number in count(1) if not (path := Path(f"barnyard-fault-{number}.json")).exists())
    write_file(path, json.dumps(fault.record) + "\n")
    return BarnyardError("lab.fault", bot=fault.bot, seat=fault.seat, number=fault.number, what=fault.what, path=path)


def _show_tables(report: Report) -> None:
    screen = Screen()
    screen.show(report.title, style="bold")
    for rules, figures in report.figures.items():
        heading, *rows = formats.rows_of(figures)
        table = Table(box=None, pad_edge=False, header_style="dim")
        for index, words in enumerate(heading):
            table.add_column(words, justify="right" if index else "left", overflow="fold")
        for row in rows:
            table.add_row(*row)
        screen.show("", say("lab.rules", rules=printable(rules)), style="bold")
        screen.console.print(table, width=screen.width)
    screen.show()
    screen.tell(report.summary())
    decisions = sum(tally.sums.totals["decisions"] for tally in report.tallies)
    foot = say("lab.foot", speed=f"{decisions / report.seconds:,.0f}", signature=report.tallies[0].signature)
    screen.show("", say("lab.method"), *[say("lab.method_of_comparing")] * (len(report.tallies) > 1), foot, style="dim")
