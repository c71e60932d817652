"""Battle at a terminal: secret hands, and Blocks that give nothing away."""

from rich.text import Text

from barnyard.battle.events import ActionPlayed
from barnyard.battle.view import BattleView, Pending
from barnyard.terminal.farms import draw_battle
from barnyard.terminal.saves import Match
from barnyard.terminal.screen import Screen
from barnyard.terminal.sitting import Sitting
from barnyard.text import Message, say

_ATTACKS = ("take", "poach", "raid", "tornado")


class BattleSitting(Sitting[BattleView]):
    has_hands = True

    def __init__(self, screen: Screen, match: Match) -> None:
        super().__init__(screen, match)
        # The table's answer to the latest card: which card that was (by its event's index), and who blocks it.
        self._answer: tuple[int, int | None] | None = None

    def draw(self, view: BattleView) -> list[Text]:
        return draw_battle(view, self.names, self.screen.width)

    def question(self, view: BattleView) -> Message:
        details = {
            "seat": view.seat,
            "count": view.rules.plays_per_turn - view.plays,
            "limit": view.rules.hand_limit,
            "stake": view.pending and _stake(view, view.pending),
        }
        return Message(f"terminal.battle.ask.{view.phase}", details)

    def spell(self, typed: str) -> str:
        """Also takes a name, or its first word, for a seat's number."""
        verb, _, rest = typed.lower().partition(" ")
        if verb in _ATTACKS and not rest[:1].isdecimal():
            names = [name.lower() for name in self.names]
            firsts = [name.split()[0] for name in names]
            known = [*enumerate(names), *((seat, word) for seat, word in enumerate(firsts) if firsts.count(word) == 1)]
            for seat, name in sorted(known, key=lambda entry: -len(entry[1])):
                if f"{rest} ".startswith(f"{name} "):
                    return f"{verb} {seat}{rest.removeprefix(name)}"
        return typed.lower()

    def decide(self, seat: int) -> str:
        view = self.view(seat)
        if view.phase == "block" and view.pending and self.shared:
            return "block" if self._blocker(view, view.pending) == seat else "allow"
        # Farms are open, and a lone person has nobody to hide from, so skipping these questions tells nothing.
        if view.phase in ("block", "pay", "release") and len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if view.phase in ("play", "discard"):
            self.hand_over(seat)
        elif self.viewer != seat:
            self.hide_hand()
        return self.ask_move(seat)

    def _blocker(self, view: BattleView, pending: Pending) -> int | None:
        """Which person blocks the latest card. They are all asked together, once."""
        latest = max(index for index, event in enumerate(self.events) if event.type in ("action_played", "blocked"))
        if self._answer is None or self._answer[0] != latest:
            self._answer = latest, self._ask_table(view, pending)
        return self._answer[1]

    def _ask_table(self, view: BattleView, pending: Pending) -> int | None:
        asked = [seat for seat in self.box.might_block(view) if seat in self.people]
        if not asked:
            return None
        choices = [say("terminal.battle.nobody_blocks")]
        for key in ("terminal.battle.blocks", "terminal.battle.peeks"):
            choices += [self.words(Message(key, {"seat": seat})) for seat in asked]
        question = self.words(Message("terminal.battle.ask_all", {"stake": _stake(view, pending)}))
        words = {"allow": 0, "n": 0, "no": 0} | {self.names[seat].lower(): index for index, seat in enumerate(asked, 1)}
        if len(asked) == 1:
            words |= dict.fromkeys(["block", *say("terminal.yes_words").split()], 1)
        self.hide_hand()
        self.show_table()
        self.screen.forget_early_keys()
        while choice := self.screen.choose(question, choices, words):
            peeks, index = divmod(choice - 1, len(asked))
            seat = asked[index]
            if peeks:
                self._peek(seat)
            elif refusal := self.refusal(["allow"] * pending.waiting.index(seat) + ["block"]):
                self.screen.show(refusal, style="yellow")
            else:
                if any(other not in self.people for other in pending.waiting[: pending.waiting.index(seat)]):
                    self.screen.show(self.words(Message("terminal.battle.bots_first", {"seat": seat})))
                return seat
        return None

    def _peek(self, seat: int) -> None:
        self.hand_over(seat)
        self.show_table()
        self.screen.pause(say("terminal.peek_done"))
        self.hide_hand()
        self.show_table()


def _stake(view: BattleView, pending: Pending) -> Message:
    """The waiting action, and whether it is blocked as things stand."""
    action = ActionPlayed(view.turn, pending.card, pending.target, pending.kind, pending.barn, pending.stake).message
    return Message("terminal.battle.stopped", {"action": action}) if pending.blocks % 2 else action
