# compiled
"""What `hard` notices about a seat and about a move. A seat's clues hold only what that seat can see.

Counts are taken from the goal or the limit, so that they mean the same under any house rules. The weights in
`instinct.txt` and `judge.txt` are fitted to these very numbers: after any change here, run `make weights`.
"""

from typing import Final

from mypy_extensions import i64

from barnyard.battle import cards, moves
from barnyard.battle.bots.appraisal import WIN, bags_in, cards_at_stake, harm, least_payment, profit, wilds_at_stake
from barnyard.battle.cards import FEED1, WILD, bags_on, is_feed
from barnyard.battle.farm import BARN_SIZE, Farm
from barnyard.battle.moves import verb_of, what_of, whom_of
from barnyard.battle.state import BattleState
from barnyard.core.search.network import Clues

# Topics of a seat.
SPECIES: Final = 1
BARNS: Final = 2
WILDS: Final = 3
HELD: Final = 4
BAGS_TO_GO: Final = 5
SPARE_BAGS: Final = 6
BAGS_IN_HAND: Final = 7
PAYMENT: Final = 8
HAND_SIZE: Final = 9
TURN: Final = 10
PACE: Final = 11
UNSEEN: Final = 12
CARDS_TO_GO: Final = 13
RIVAL_BARNS: Final = 14
RIVAL_HAND: Final = 15
RIVAL_FEED: Final = 16
RIVAL_PAYMENT: Final = 17
# Topics of a move.
PLAIN_SCORE: Final = 18
CARD: Final = 19
JOINS: Final = 20
FEEDS: Final = 21
STAKE: Final = 22
TARGET_BARNS: Final = 23
TARGET_PLACE: Final = 24
TARGET_FEED: Final = 25
ANSWERS: Final = 26
ANSWERED_HARM: Final = 27
ANSWERED_PROFIT: Final = 28
ANSWERED_BARNS: Final = 29


def note_seat(state: BattleState, seat: i64, clues: Clues) -> None:
    farm, hand, rules = state.farms[seat], state.hands[seat], state.rules
    to_poach: i64 = 0
    for other in range(state.players):
        to_poach |= 0 if other == seat else state.farms[other].open_herds
    for kind in range(WILD):
        if hand.has(kind) or farm.has_open_barn(kind):
            clues.note(SPECIES, _herd_and_hand(state, seat, kind) * 2 + (to_poach >> kind & 1))
    clues.note(BARNS, _barns_to_go(state, farm) * 5 + _within(rules.barns_to_win - farm.dogs.size, 4))
    clues.note(
        WILDS, (_within(hand.count(WILD), 3) * 4 + _within(farm.size(WILD), 3)) * 5 + _within(farm.wilds.size, 4)
    )
    for card in range(cards.POACH, cards.CARDS):
        if hand.has(card):
            clues.note(HELD, card * 4 + _within(hand.count(card), 3))
    to_go, in_hand = rules.bags_to_win - farm.bags, bags_in(hand)
    clues.note(BAGS_TO_GO, _within(to_go + 6, 15) * 2 + (1 if in_hand >= to_go else 0))
    clues.note(SPARE_BAGS, _within(farm.bags - farm.mouths() + 5, 11))
    clues.note(BAGS_IN_HAND, _within(in_hand, 10))
    clues.note(PAYMENT, least_payment(farm))
    clues.note(HAND_SIZE, _within(hand.size - rules.hand_limit + 7, 11))
    wait = state.plays_left() if seat == state.turn else 0
    clues.note(TURN, (state.players * 4 + state.seats_between(state.turn, seat)) * 6 + _within(wait, 5))
    clues.note(PACE, _within(rules.plays_per_turn, 6) * 5 + _within(rules.draws_per_turn, 4))
    clues.note(CARDS_TO_GO, _within(_cards_to_go(state, seat), 9))
    for card in range(cards.TORNADO, cards.CARDS):
        clues.note(UNSEEN, card * 8 + _within(_unseen(state, seat, card), 6))
    _note_rival(state, _leading_rival(state, seat), clues)


def note_move(state: BattleState, move: i64, plain_score: i64, clues: Clues) -> None:
    """`plain_score` is what `normal` thinks of the move."""
    verb, what, seat = verb_of(move), what_of(move), state.to_move
    clues.note(PLAIN_SCORE, verb * 9 + _rank(plain_score))
    if verb == moves.BLOCK:
        _note_block(state, clues)
    elif moves.is_attack(move):
        _note_attack(state, move, clues)
    elif verb == moves.DOG:
        clues.note(STAKE, state.farms[seat].wilds_in(what, state.farms[seat].first_unguarded_barn(what)))
    elif verb == moves.PLAY and is_feed(what):
        clues.note(CARD, what)
        clues.note(FEEDS, _within(state.farms[seat].bags + bags_on(what) - state.rules.bags_to_win + 6, 10))
    elif verb == moves.PAY:
        clues.note(CARD, what - FEED1)
    elif verb == moves.DISCARD and what >= WILD:
        clues.note(CARD, cards.CARDS + what)
    elif verb not in (moves.END, moves.ALLOW):
        _note_herd(state, verb, what, clues)


def _note_rival(state: BattleState, rival: i64, clues: Clues) -> None:
    farm = state.farms[rival]
    begun = _within(farm.mouths() - BARN_SIZE * farm.full_barns, 4)
    clues.note(RIVAL_BARNS, (_barns_to_go(state, farm) * 3 + _within(farm.full_barns - farm.dogs.size, 2)) * 5 + begun)
    clues.note(RIVAL_HAND, _within(state.hands[rival].size, 7))
    clues.note(RIVAL_FEED, _within(state.rules.bags_to_win - farm.bags + 4, 12))
    clues.note(RIVAL_PAYMENT, least_payment(farm) * 7 + _within(farm.bags - farm.mouths() + 2, 6))


def _note_herd(state: BattleState, verb: i64, kind: i64, clues: Clues) -> None:
    """A card joins or leaves this herd, or the cards in hand for it."""
    way: i64 = 0
    if verb in (moves.PLAY, moves.PLAY_WILD):
        way = verb
    elif verb in (moves.POACH, moves.RAID):
        way = 3 if verb == moves.POACH else 4
    elif verb == moves.DISCARD:
        way = 5
    clues.note(JOINS, (way * 2 + (1 if kind == WILD else 0)) * 12 + _herd_and_hand(state, state.turn, kind))


def _note_attack(state: BattleState, attack: i64, clues: Clues) -> None:
    verb, target = verb_of(attack), whom_of(attack)
    farm, way = state.farms[target], verb - moves.DOG
    threat = _barns_to_go(state, farm) * 2 + (1 if farm.bags >= state.rules.bags_to_win else 0)
    clues.note(TARGET_BARNS, way * 10 + threat)
    clues.note(TARGET_PLACE, state.seats_between(state.turn, target) * 8 + _within(state.hands[target].size, 7))
    if verb == moves.TAKE:
        bags = least_payment(farm)
        clues.note(TARGET_FEED, bags * 7 + _within(farm.bags - bags - farm.mouths() + 4, 6))
        return
    left = _within(farm.size(what_of(attack)) % BARN_SIZE - 1, 1) if verb < moves.RAID else 0
    clues.note(STAKE, way * 16 + (cards_at_stake(state, attack) + left) * 4 + wilds_at_stake(state, attack))
    if verb in (moves.POACH, moves.RAID):
        _note_herd(state, verb, what_of(attack), clues)


def _note_block(state: BattleState, clues: Clues) -> None:
    action, seat = state.action, state.to_move
    attack = moves.is_attack(action)
    role: i64 = 0 if seat == state.turn else 1 if attack and seat == whom_of(action) else 2
    clues.note(ANSWERS, role * 6 + verb_of(action) - moves.DOG)
    clues.note(ANSWERED_BARNS, role * 5 + _barns_to_go(state, state.farms[state.turn]))
    if attack:
        clues.note(ANSWERED_HARM, role * 9 + _rank(harm(state, action)))
        clues.note(ANSWERED_PROFIT, role * 9 + _rank(profit(state, action)))


def _herd_and_hand(state: BattleState, seat: i64, kind: i64) -> i64:
    return state.farms[seat].size(kind) % BARN_SIZE * 4 + _within(state.hands[seat].count(kind), 3)


def _barns_to_go(state: BattleState, farm: Farm) -> i64:
    return _within(state.rules.barns_to_win - farm.full_barns, 4)


def _cards_to_go(state: BattleState, seat: i64) -> i64:
    """How many more animals the seat needs, beyond those on its farm and in its hand."""
    farm, hand = state.farms[seat], state.hands[seat]
    barns, wilds = state.rules.barns_to_win, farm.wilds.size + hand.count(WILD)
    pairs: i64 = 0
    singles: i64 = 0
    for kind in range(WILD):
        animals = farm.animals.count(kind) + hand.count(kind)
        barns -= animals // BARN_SIZE
        pairs += 1 if animals % BARN_SIZE == 2 else 0
        singles += 1 if animals % BARN_SIZE == 1 else 0
    pairs = _within(pairs, barns)
    singles = _within(singles, barns - pairs)
    return BARN_SIZE * barns - 2 * pairs - singles - wilds


def _unseen(state: BattleState, seat: i64, card: i64) -> i64:
    count = state.draw.count(card)
    for other in range(state.players):
        count += 0 if other == seat else state.hands[other].count(card)
    return count


def _leading_rival(state: BattleState, seat: i64) -> i64:
    """Among equals, the one who plays soonest."""
    leader = other = state.left_of(seat)
    while other != seat:
        if _progress(state.farms[other]) > _progress(state.farms[leader]):
            leader = other
        other = state.left_of(other)
    return leader


def _progress(farm: Farm) -> i64:
    return 16 * farm.full_barns + 2 * farm.mouths() + min(farm.bags, 9)


def _rank(score: i64) -> i64:
    if score <= 0:
        return 0 if score < -120 else 1 if score < -50 else 2
    return 3 if score < 15 else 4 if score < 35 else 5 if score < 70 else 6 if score < 140 else 7 if score < WIN else 8


def _within(count: i64, most: i64) -> i64:
    count = min(count, most)
    return 0 if count < 0 else count
