"""One sitting at a terminal: people and bots take their turns until the game ends or the people leave."""

import re
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Generic, cast

from rich.text import Text

from barnyard.bots import new_bot
from barnyard.bots.search import PLAYOUTS, SECONDS
from barnyard.coach.advice import hint, team_chance
from barnyard.coach.review import review
from barnyard.core.box import V
from barnyard.core.errors import IllegalMove
from barnyard.core.events import TurnBegan, start_of_last_turns
from barnyard.games import box_of
from barnyard.narration import paragraphs
from barnyard.seating import names_of
from barnyard.terminal import coaching
from barnyard.terminal.saves import Match
from barnyard.terminal.screen import Screen, index_in, is_one_of
from barnyard.text import Message, say

# The rules let a game go on for ever, and some house rules make sure of it.
MOST_BOT_MOVES_IN_A_ROW = 2_000


class Sitting(ABC, Generic[V]):
    """A game's subclass draws its table and asks its questions."""

    has_hands: bool

    def __init__(self, screen: Screen, match: Match) -> None:
        self.screen = screen
        self.match = match
        self.game = match.game
        self.box = box_of(self.game.name)
        self.names = names_of(match.seating)
        self.people = [seat for seat, player in enumerate(match.seating) if not player.bot]
        self.shared = self.has_hands and len(self.people) > 1
        # Whose eyes the screen is for just now; None is everybody's.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.metered = False
        self.events = self.game.history()
        recap = start_of_last_turns(self.events, self.game.players)
        self.heard: dict[int | None, int] = defaultdict(lambda: recap)

    @abstractmethod
    def draw(self, view: V) -> list[Text]:
        """The table, as lines."""

    @abstractmethod
    def question(self, view: V) -> Message:
        """What to ask the person who must decide."""

    def choices(self, view: V) -> dict[str, str]:
        """The legal moves, each with its words, in the order to list them."""
        return {move: self.words(self.box.describe(view, move)) for move in view.legal_moves}

    def decide(self, seat: int) -> str:
        """The move of the person in `seat`."""
        return self.ask_move(seat)

    def spell(self, typed: str) -> str:
        """What a person typed, as the engine spells it."""
        return typed.lower()

    def play(self, save: Callable[[], object]) -> None:
        """Plays on, calling `save` after every move."""
        bot_moves = 0
        try:
            while isinstance(seat := self.game.to_move, int):
                level = self.match.seating[seat].bot
                bot_moves = bot_moves + 1 if level else 0
                if bot_moves > MOST_BOT_MOVES_IN_A_ROW:
                    self.screen.show(say("terminal.too_long", moves=MOST_BOT_MOVES_IN_A_ROW))
                    return
                events = self.game.play(self._bot_move(level, seat) if level else self.decide(seat))
                self.events += events
                save()
                if not self.people and any(isinstance(event, TurnBegan) for event in events):
                    self._narrate()
        finally:
            self.hide_hand()
        self.show_result()

    def show_result(self) -> None:
        self.show_table()
        # A game's last event is its result, which goes below the table.
        self.screen.show(self.words(self.events[-1].message), "", style="bold")

    def show_review(self) -> bool:
        """The chances through a finished game, and what turned it. Says whether anything did."""
        found = review(self.game.record(), self.names, self.people)
        if not found["chart"]:
            return False
        sides = [say("coach.team")] if self.box.one_team else self.names
        self.screen.show(say("coach.title"), style="bold")
        self.screen.show(*coaching.chart(found, sides, self.screen.width, self.screen.console.options.ascii_only))
        self.screen.tell([coaching.story_of(*numbered, sides) for numbered in enumerate(found["turning_points"])])
        self.screen.show()
        return bool(found["turning_points"])

    def view(self, seat: int | None) -> V:
        return cast(V, self.game.view(seat))

    def words(self, message: Message) -> str:
        return message.render(self.names)

    def hide_hand(self) -> None:
        if self.shared and self.viewer is not None:
            self.screen.clear()
            self.viewer = None

    def hand_over(self, seat: int) -> None:
        """Makes sure that only the person in `seat` is looking."""
        if self.shared and self.viewer != seat:
            self.hide_hand()
            self.show_table()
            self.screen.pause(self.words(Message("terminal.hand_over", {"seat": seat})))
            self.screen.clear()
            self.viewer = seat

    def retell(self) -> None:
        """Tells the game from its start. The hands are shown only if it is over."""
        over = self.game.to_move is None
        story = self.events[:-1] if over else self.game.view(None, self.events).events
        self.screen.tell(paragraphs(story, self.names))
        self.viewer = None
        self.heard[None] = len(self.events)
        if over:
            self.show_result()
        else:
            self.show_table()
            self.screen.show(say("terminal.unfinished"))

    def show_table(self) -> None:
        self._narrate()
        self.screen.show("", *self.draw(self.view(self.viewer)), "")
        if self.metered and self.game.to_move is not None:
            self.screen.show(coaching.meter(team_chance(self.view(None))), "")

    def ask_move(self, seat: int) -> str:
        view = self.view(seat)
        self.show_table()
        self.screen.show(self.words(self.question(view)), style="bold")
        choices = self.choices(view)
        self.screen.list_choices(list(choices.values()))
        self.screen.show(self._how_to_answer(len(view.legal_moves) == 1), style="dim")
        while True:
            move = self._read_move(view, choices)
            warning = self.box.warning(view, move)
            # A warning is no use to somebody who has no other move.
            if not warning or len(view.legal_moves) == 1:
                return move
            if self.screen.confirm(self.words(Message("terminal.anyway", {"warning": warning}))):
                return move
            self.screen.show(self._how_to_answer(only_move=False), style="dim")

    def refusal(self, moves: Sequence[str]) -> str | None:
        """Why these moves can't be played one after another, if they can't."""
        trial = self.game.copy()
        try:
            for move in moves:
                trial.play(move)
        except IllegalMove as error:
            return self.words(error.message)
        return None

    def _how_to_answer(self, only_move: bool) -> str:
        if only_move:
            return say("terminal.enter_or_meter" if self.match.coach and self.box.one_team else "terminal.enter")
        return say("terminal.answer_or_hint" if self.match.coach else "terminal.answer")

    def _hint(self, view: V, choices: dict[str, str]) -> str:
        if not self.match.coach:
            return say("coach.off")
        advice = hint(view)
        number = list(choices).index(advice.move) + 1
        words = {"number": number, "move": self.box.describe(view, advice.move), "reason": advice.reason}
        return self.words(Message("coach.terminal.hint", words))

    def _switch_meter(self, view: V) -> str:
        if not (self.match.coach and self.box.one_team):
            return say("coach.no_meter" if self.match.coach else "coach.off")
        self.metered = not self.metered
        return coaching.meter(team_chance(view)).plain if self.metered else say("coach.terminal.meter_off")

    def _read_move(self, view: V, choices: dict[str, str]) -> str:
        legal = list(choices)
        while True:
            answer = self.screen.ask() or ("1" if len(legal) == 1 else "0")
            if (index := index_in(answer, legal)) is not None:
                return legal[index]
            if answer.isdecimal():
                reply = say("terminal.pick_number", last=len(legal))
            elif is_one_of(answer, "terminal.help_words"):
                reply = say("terminal.help", moves=", ".join(legal))
            elif is_one_of(answer, "terminal.hint_words"):
                reply = self._hint(view, choices)
            elif is_one_of(answer, "terminal.meter_words"):
                reply = self._switch_meter(view)
            elif is_one_of(answer, "terminal.rules_words"):
                reply = say(f"how_to_play.{self.game.name}")
            elif not (reply := self.refusal([self.spell(answer)]) or ""):
                return self.spell(answer)
            elif len(meant := _moves_with_words(answer, choices)) == 1:
                return meant[0]
            self.screen.show(reply, style="yellow")

    def _bot_move(self, level: str, seat: int) -> str:
        # A seed for each decision, so that a resumed game goes on as it would have without the break.
        seed = None if self.match.seed is None else self.match.seed << 32 | len(self.events)
        view, start = self.game.view(seat), time.monotonic()
        move = new_bot(level, seed, None if seed is None else PLAYOUTS).choose(view)
        # It takes its full time even with nothing to think about, or its speed would show what it holds.
        if level == "hard" and self.people and self.box.calls_for_thought(view):
            time.sleep(max(0.0, start + SECONDS - time.monotonic()))
        return move

    def _narrate(self) -> None:
        told = len(self.events) - (self.game.to_move is None)
        news = self.game.view(self.viewer, self.events[self.heard[self.viewer] : told]).events
        self.heard[self.viewer] = told
        self.screen.tell(paragraphs(news, self.names))


def _moves_with_words(typed: str, choices: dict[str, str]) -> list[str]:
    """The moves whose spelling or listed wording has every word that was typed."""
    wanted = set(re.findall(r"\w+", typed.lower()))
    return [
        move for move, text in choices.items() if wanted and wanted <= set(re.findall(r"\w+", f"{move} {text}".lower()))
    ]
