"""Plays many games between bots. The result depends on the seed alone, and not on the jobs."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field

from barnyard.bots import new_bot
from barnyard.bots.search import PLAYOUTS
from barnyard.core.chance import seeded
from barnyard.core.counts import MoveList
from barnyard.core.engine import NOBODY
from barnyard.core.house_rules import HouseRules
from barnyard.core.policy import RandomPolicy, play_out
from barnyard.games import box_of, new_game
from barnyard.workers import new_pool

MOST_GAMES = 2**32
MOST_DECISIONS = 10_000
_GAMES_IN_A_BATCH = 500
_BASE, _MODULUS = 1_000_003, 2**61 - 1

# Who won, whether the game ended, and how many decisions it had.
_Outcome = tuple[tuple[int, ...], bool, int]


@dataclass(frozen=True, slots=True)
class Experiment:
    game: str
    levels: tuple[str, ...]
    rules: HouseRules
    seed: int


@dataclass(slots=True)
class Tally:
    wins: list[int]
    games: int = 0
    unfinished: int = 0
    decisions: int = 0
    digest: int = field(default=0, repr=False)
    """A polynomial over the games in order, so it doesn't matter where the batches end."""

    def add(self, other: "Tally") -> None:
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.unfinished += other.unfinished
        self.decisions += other.decisions
        self.digest = (self.digest * pow(_BASE, other.games, _MODULUS) + other.digest) % _MODULUS

    @property
    def signature(self) -> str:
        """It changes if the length or the winner of any game does."""
        return f"{self.digest:016x}"


def simulate(experiment: Experiment, games: int, jobs: int) -> Generator[Tally, None, None]:
    """The tally of each batch of games, in order."""
    # Sets one game up, so that rules that can't be played are refused before any process starts.
    box_of(experiment.game).set_up(experiment.rules, len(experiment.levels), 0)
    size = 1 if "hard" in experiment.levels else _GAMES_IN_A_BATCH
    batches = (range(first, min(games, first + size)) for first in range(0, games, size))
    if jobs == 1 or games <= size:
        yield from (play_batch(experiment, batch) for batch in batches)
        return
    pool = new_pool(jobs)
    try:
        # Only a few are handed out at a time, so that memory doesn't grow with the number of games.
        running: deque[Future[Tally]] = deque()
        for batch in batches:
            running.append(pool.submit(play_batch, experiment, batch))
            if len(running) > 4 * jobs:
                yield running.popleft().result()
        yield from (future.result() for future in running)
    finally:
        pool.shutdown(cancel_futures=True)


def game_seed(seed: int, number: int) -> int:
    """Game `number` of a simulation has the luck of `new_game` with this seed."""
    return seed * MOST_GAMES + number


def play_batch(experiment: Experiment, numbers: range) -> Tally:
    tally = Tally([0] * len(experiment.levels), len(numbers))
    seeds = range(game_seed(experiment.seed, numbers.start), game_seed(experiment.seed, numbers.stop))
    for winners, finished, decisions in (_by_views if "hard" in experiment.levels else _in_engine)(experiment, seeds):
        for seat in winners:
            tally.wins[seat] += 1
        tally.unfinished += not finished
        tally.decisions += decisions
        tally.digest = (tally.digest * _BASE + decisions * 8 + (winners[0] + 1 if winners else 0)) % _MODULUS
    return tally


def _in_engine(experiment: Experiment, seeds: range) -> Iterator[_Outcome]:
    box, players = box_of(experiment.game), len(experiment.levels)
    policies = [RandomPolicy() if level == "random" else box.policies[level] for level in experiment.levels]
    start, moves = box.set_up(experiment.rules, players, 0), MoveList()
    for seed in seeds:
        if box.set_up_by_chance:
            start = box.set_up(experiment.rules, players, seed)
        state = start.engine.copy(start.state)
        start.engine.begin(state)
        luck, whim = seeded(seed, "game"), seeded(seed, "bot")
        decisions = play_out(start.engine, state, policies, luck, whim, MOST_DECISIONS, moves)
        yield state.winners, state.to_move == NOBODY, decisions


def _by_views(experiment: Experiment, seeds: range) -> Iterator[_Outcome]:
    """A bot that searches is never given the real cards to search."""
    for seed in seeds:
        game, decisions = new_game(experiment.game, len(experiment.levels), seed, experiment.rules), 0
        bots = [new_bot(level, seed * 4 + seat, PLAYOUTS) for seat, level in enumerate(experiment.levels)]
        while isinstance(seat := game.to_move, int) and decisions < MOST_DECISIONS:
            game.play(bots[seat].choose(game.view(seat)))
            decisions += 1
        yield game.winners, game.to_move is None, decisions
