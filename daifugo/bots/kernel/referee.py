"""How a legal move changes a state. It follows the engine's `Referee`, step for step.

`line` holds the seats that may still act, four bits each and counted from 1, the next one lowest.
"""

from cards.bits import NATURALS
from daifugo.bots.kernel.hands import best_cards, joined, without
from daifugo.bots.kernel.history import forget_passes, note
from daifugo.bots.kernel.layout import (
    BOMB,
    DISCARD,
    EXCHANGE,
    GIVE,
    GIVE_BACK,
    PASS,
    PICK_LAST,
    SKIP,
    TAKE,
    KernelRules,
    State,
)
from daifugo.bots.kernel.pile import (
    amount,
    clears,
    fired_by,
    is_foul,
    locks_after,
    openings,
    order_after,
    stacked_under,
)
from daifugo.bots.kernel.primitives import count, highest
from daifugo.engine.referee import DEADLOCK_PASSES


def to_act(state: State) -> int:
    seat: int = state.choosers[state.choices - 1] if state.choices else (state.line & 15) - 1
    return seat


def after(state: State, seat: int) -> int:
    found: int = state.neighbours[1 - state.direction >> 1, seat]
    return found


def is_picking(state: State, phase: int) -> bool:
    return bool(state.choices and state.phases[state.choices - 1] == phase)


def is_placed(state: State, seat: int) -> bool:
    """Until there is a winner, an overthrow may yet move a seat that fouled."""
    return bool(state.over or (state.top and state.out >> seat & 1 and seat != state.fallen))


def make(rules: KernelRules, state: State, cards: int, kind: int) -> None:
    note(state, to_act(state), cards, kind)
    if kind == PASS:
        _pass(rules, state)
    elif kind > PASS:
        _play(rules, state, cards, kind)
    else:
        state.picked = joined(state.picked, cards)
        if kind == PICK_LAST or count(state.picked) == state.mosts[state.choices - 1]:
            _pick(rules, state)


def _pass(rules: KernelRules, state: State) -> None:
    if not (state.must_match and rules.pass_lock):
        state.passed |= 1 << to_act(state)
    state.must_match = 0
    state.passes += 1
    state.line >>= 4
    if state.passes == DEADLOCK_PASSES:
        _end(state)
    elif not state.line:
        _clear(rules, state)


def _play(rules: KernelRules, state: State, cards: int, kind: int) -> None:
    seat, fired = to_act(state), fired_by(rules, state, kind)
    state.hands[seat] = hand = without(state.hands[seat], cards)
    foul = hand == 0 and is_foul(rules, state, cards, fired)
    if not state.pile:
        state.leader, state.opening = seat, 0
    state.offer = state.pile_cards & NATURALS & ~state.taken
    _put_on(rules, state, kind, fired)
    state.pile_cards, state.pile_seat, state.gone = cards, seat, joined(state.gone, cards)
    state.passes = state.countering = state.out_if_unbeaten = 0
    if not rules.pass_lock:
        state.passed = 0
    if fired:
        _use_powers(rules, state, seat, fired)
    _ask(rules, state, seat, foul)


def _put_on(rules: KernelRules, state: State, kind: int, fired: int) -> None:
    suit_lock, number_lock, equal = locks_after(rules, state, kind, fired)
    revolution, state.jack_back = order_after(rules, state, fired)
    if revolution != state.revolution:
        forget_passes(state)
    state.clearing = clears(rules, state, kind, fired)
    state.stacked = stacked_under(rules, state, kind)
    state.skips, state.must_match = equal * rules.equal_skip, equal * rules.equal_match
    state.suit_lock, state.number_lock = suit_lock, number_lock
    state.pile, state.revolution = kind, revolution


def _use_powers(rules: KernelRules, state: State, seat: int, fired: int) -> None:
    state.skips += amount(rules, SKIP, fired, state.pile)
    state.out_if_unbeaten = fired & rules.go_out_if_unbeaten != 0
    state.sealed |= fired & rules.seal != 0
    if fired & rules.reverse:
        state.direction = -state.direction
    if fired & rules.go_out:
        _lay_down(state, seat)
    for phase in range(BOMB, TAKE - 1, -1):
        if fired & rules.counted[phase] and (state.offer or phase != TAKE):
            at = state.choices
            state.phases[at], state.choosers[at] = phase, seat
            state.mosts[at], state.choices = amount(rules, phase, fired, state.pile), at + 1


def _lay_down(state: State, seat: int) -> None:
    state.hands[seat], state.gone = 0, joined(state.gone, state.hands[seat])


def _pick(rules: KernelRules, state: State) -> None:
    at = state.choices - 1
    phase, seat, taker, cards = state.phases[at], state.choosers[at], state.takers[at], state.picked
    state.choices, state.picked = at, 0
    if phase == EXCHANGE:
        if rules.blind_exchange:
            give(state, taker, seat, best_cards(state.hands[taker], state.mosts[at]))
        give(state, seat, taker, cards)
        if not at:
            open_round(rules, state)
        return
    if taker >= 0:
        give(state, seat, taker, cards)
    elif phase == TAKE:
        state.hands[seat] |= cards
        state.gone, state.taken = state.gone & ~cards, state.taken | cards
    elif phase == DISCARD:
        state.hands[seat], state.gone = without(state.hands[seat], cards), joined(state.gone, cards)
    else:
        for each in range(state.players):
            state.gone |= state.hands[each] & cards * 15
            state.hands[each] &= ~(cards * 15)
    _ask(rules, state, seat, state.over != 0)


def give(state: State, seat: int, taker: int, cards: int) -> None:
    state.hands[seat] = without(state.hands[seat], cards)
    state.hands[taker] = joined(state.hands[taker], cards)


def open_round(rules: KernelRules, state: State) -> None:
    seat = state.leader
    for each in range(state.players):
        if state.hands[each] & state.leading_card:
            seat = each
    lead(rules, state, seat)
    if rules.lead_holds_card:
        state.opening = state.hands[seat] & state.leading_card


def lead(rules: KernelRules, state: State, seat: int) -> None:
    seat = seat if state.hands[seat] else _next_in(state, seat)
    state.leader = seat
    state.line = seat + 1 | (_line_after(state, seat, 0) << 4 if rules.lead_pass else 0)


def _next_in(state: State, seat: int) -> int:
    return (_line_after(state, seat, 0) & 15) - 1


def _line_after(state: State, seat: int, barred: int) -> int:
    line = shift = 0
    for _ in range(state.players - 1):
        seat = after(state, seat)
        if state.hands[seat] and not barred >> seat & 1:
            line, shift = line | seat + 1 << shift, shift + 4
    return line


def _ask(rules: KernelRules, state: State, seat: int, foul: bool) -> None:
    """Open the player's next choice, or settle the play if there is none."""
    if state.hands[seat] and state.choices:
        _open_choice(state, seat)
        return
    state.choices = 0
    emptied = _go_out(rules, state, seat, foul)
    if state.over:
        return
    if emptied and rules.finish_clears:
        state.line = 0
    elif state.clearing:
        state.countering = openings(rules, state.pile, state.revolution, 1) != 0
        state.line = _line_after(state, seat, 0) if state.countering else 0
    else:
        state.line = _answerers(rules, state, seat)
    state.clearing = state.skips = 0
    if not state.line:
        _clear(rules, state)


def _open_choice(state: State, seat: int) -> None:
    at = state.choices - 1
    phase, others = state.phases[at], _line_after(state, seat, 0)
    offer = state.offer if phase == TAKE else state.hands[seat]
    state.mosts[at] = min(state.mosts[at], 13 if phase == BOMB else count(offer))
    state.takers[at] = -1
    if phase == GIVE:
        state.takers[at] = (others & 15) - 1
    elif phase == GIVE_BACK:
        state.takers[at] = (others >> (highest(others) & ~3)) - 1


def _answerers(rules: KernelRules, state: State, seat: int) -> int:
    line: int = _line_after(state, seat, state.passed) >> 4 * min(state.skips, 8)
    if rules.beat_own_play and state.hands[seat]:
        line |= seat + 1 << (highest(line) & ~3) + 4
    return line


def _go_out(rules: KernelRules, state: State, seat: int, foul: bool) -> bool:
    first, had_winner = -1, state.top > 0
    for _ in range(state.players):
        if not state.hands[seat] and not state.out >> seat & 1:
            first = seat if first < 0 else first
            state.out |= 1 << seat
            state.places[seat] = state.bottom if foul else state.top
            state.bottom, state.top = state.bottom - foul, state.top + (not foul)
        seat = after(state, seat)
    if first >= 0 and not foul and not had_winner:
        _first_finish(rules, state, first)
    if not state.over and count(state.out) >= state.players - 1:
        _end(state)
    return first >= 0


def _first_finish(rules: KernelRules, state: State, winner: int) -> None:
    last = state.players - 1
    overthrow = rules.gekokujo != 0 and state.previous[winner] == last
    for seat in range(state.players):
        if overthrow:
            state.places[seat], state.over = last - state.previous[seat], 1
        elif rules.miyako_ochi and state.previous[seat] == 0 and state.hands[seat]:
            state.hands[seat], state.fallen, state.out = 0, seat, state.out | 1 << seat


def _clear(rules: KernelRules, state: State) -> None:
    seat = state.pile_seat if state.pile else state.leader
    if state.out_if_unbeaten and state.hands[seat]:
        _lay_down(state, seat)
        _go_out(rules, state, seat, state.over != 0)
        if state.over:
            return
    lead(rules, state, seat)
    state.pile = state.pile_cards = state.jack_back = state.suit_lock = state.number_lock = 0
    state.must_match = state.stacked = state.passed = state.countering = state.out_if_unbeaten = 0
    state.pile_seat = -1


def _end(state: State) -> None:
    """Those who hold cards are placed by how few, and then comes a fallen champion."""
    for seat in range(state.players):
        if state.hands[seat]:
            state.places[seat] = state.top
            for other in range(state.players):
                held = count(state.hands[other])
                if held and (held, other) < (count(state.hands[seat]), seat):
                    state.places[seat] += 1
    if state.fallen >= 0:
        state.places[state.fallen] = state.bottom
    state.over = 1
