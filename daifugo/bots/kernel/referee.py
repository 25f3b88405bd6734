"""How a legal move changes a state. It follows the engine's `Referee`, step for step.

`line` holds the seats that may still act, four bits each and counted from 1, the next one lowest.
"""

from daifugo.bots.kernel.compiling import count, entry, inner
from daifugo.bots.kernel.hands import best_cards, joined, without
from daifugo.bots.kernel.layout import (
    BOMB,
    DISCARD,
    EXCHANGE,
    GIVE,
    PASS,
    PICK_LAST,
    SKIP,
    Book,
    State,
)
from daifugo.bots.kernel.table import amount, fired_by, is_foul, locks_after, order_after
from daifugo.bots.kernel.tells import forget_passes, note
from daifugo.engine.referee import DEADLOCK_PASSES


@inner
def to_act(state: State) -> int:
    seat: int = state.choosers[state.choices - 1] if state.choices else (state.line & 15) - 1
    return seat


@inner
def after(state: State, seat: int) -> int:
    seat += state.direction
    return 0 if seat == state.players else state.players - 1 if seat < 0 else seat


@inner
def is_placed(state: State, seat: int) -> bool:
    """Until there is a winner, an overthrow may yet move a seat that fouled."""
    return bool(state.over or (state.top and state.out >> seat & 1 and seat != state.fallen))


@entry
def make(book: Book, state: State, cards: int, kind: int) -> None:
    note(state, to_act(state), cards, kind)
    if kind == PASS:
        _pass(book, state)
    elif kind > PASS:
        _play(book, state, cards, kind)
    else:
        state.picked = joined(state.picked, cards)
        if kind == PICK_LAST or count(state.picked) == state.mosts[state.choices - 1]:
            _pick(book, state)


@inner
def _pass(book: Book, state: State) -> None:
    state.passed |= 1 << to_act(state)
    state.passes += 1
    state.line >>= 4
    if state.passes == DEADLOCK_PASSES:
        _end(state)
    elif not state.line:
        _clear(book, state)


@inner
def _play(book: Book, state: State, cards: int, kind: int) -> None:
    seat, fired = to_act(state), fired_by(book, state, kind)
    state.hands[seat] = hand = without(state.hands[seat], cards)
    foul = hand == 0 and is_foul(book, state, cards, fired)
    if not state.pile:
        state.leader, state.opening = seat, 0
    state.suit_lock, state.number_lock, state.skips = locks_after(book, state, kind, fired)
    state.revolution, state.jack_back = order_after(book, state, fired)
    state.pile, state.pile_seat, state.passes = kind, seat, 0
    state.gone, state.clearing = joined(state.gone, cards), fired & book.clear != 0
    state.skips += amount(book, SKIP, fired, kind)
    if not book.pass_lock:
        state.passed = 0
    if fired & book.revolution:
        forget_passes(state)
    if fired & book.reverse:
        state.direction = -state.direction
    for phase in range(BOMB, GIVE - 1, -1):
        if fired & book.counted[phase]:
            at = state.choices
            state.phases[at], state.choosers[at] = phase, seat
            state.mosts[at], state.choices = amount(book, phase, fired, kind), at + 1
    _ask(book, state, seat, foul)


@inner
def _pick(book: Book, state: State) -> None:
    at = state.choices - 1
    phase, seat, taker, cards = state.phases[at], state.choosers[at], state.takers[at], state.picked
    state.choices, state.picked = at, 0
    if phase == EXCHANGE:
        if book.blind_exchange:
            give(state, taker, seat, best_cards(state.hands[taker], state.mosts[at]))
        give(state, seat, taker, cards)
        if not at:
            open_round(book, state)
        return
    if phase == GIVE:
        give(state, seat, taker, cards)
    elif phase == DISCARD:
        state.hands[seat], state.gone = without(state.hands[seat], cards), joined(state.gone, cards)
    else:
        for each in range(state.players):
            state.gone |= state.hands[each] & cards * 15
            state.hands[each] &= ~(cards * 15)
    _ask(book, state, seat, state.over != 0)


@inner
def give(state: State, seat: int, taker: int, cards: int) -> None:
    state.hands[seat] = without(state.hands[seat], cards)
    state.hands[taker] = joined(state.hands[taker], cards)


@inner
def open_round(book: Book, state: State) -> None:
    seat = state.leader
    for each in range(state.players):
        if state.hands[each] & state.leading_card:
            seat = each
    lead(book, state, seat)
    if book.lead_holds_card:
        state.opening = state.hands[seat] & state.leading_card


@inner
def lead(book: Book, state: State, seat: int) -> None:
    seat = seat if state.hands[seat] else _next_in(state, seat)
    state.leader = seat
    state.line = seat + 1 | (_line_after(state, seat, 0) << 4 if book.lead_pass else 0)


@inner
def _next_in(state: State, seat: int) -> int:
    return (_line_after(state, seat, 0) & 15) - 1


@inner
def _line_after(state: State, seat: int, barred: int) -> int:
    line = shift = 0
    for _ in range(state.players - 1):
        seat = after(state, seat)
        if state.hands[seat] and not barred >> seat & 1:
            line, shift = line | seat + 1 << shift, shift + 4
    return line


@inner
def _ask(book: Book, state: State, seat: int, foul: bool) -> None:
    """Open the player's next choice, or settle the play if there is none."""
    hand, at = state.hands[seat], state.choices - 1
    if hand and state.choices:
        state.mosts[at] = min(state.mosts[at], 13 if state.phases[at] == BOMB else count(hand))
        state.takers[at] = _next_in(state, seat) if state.phases[at] == GIVE else -1
        return
    state.choices = 0
    emptied = _go_out(book, state, seat, foul)
    if state.over:
        return
    line = _line_after(state, seat, state.passed) >> 4 * min(state.skips, 8)
    if book.beat_own_play and state.hands[seat]:
        shift = 0
        while line >> shift:
            shift += 4
        line |= seat + 1 << shift
    state.line = line
    if state.clearing or not line or (emptied and book.finish_clears):
        _clear(book, state)
    state.clearing = state.skips = 0


@inner
def _go_out(book: Book, state: State, seat: int, foul: bool) -> bool:
    first, had_winner = -1, state.top > 0
    for _ in range(state.players):
        if not state.hands[seat] and not state.out >> seat & 1:
            first = seat if first < 0 else first
            state.out |= 1 << seat
            state.places[seat] = state.bottom if foul else state.top
            state.bottom, state.top = state.bottom - foul, state.top + (not foul)
        seat = after(state, seat)
    if first >= 0 and not foul and not had_winner:
        _first_finish(book, state, first)
    if not state.over and count(state.out) >= state.players - 1:
        _end(state)
    return first >= 0


@inner
def _first_finish(book: Book, state: State, winner: int) -> None:
    last = state.players - 1
    overthrow = book.gekokujo != 0 and state.previous[winner] == last
    for seat in range(state.players):
        if overthrow:
            state.places[seat], state.over = last - state.previous[seat], 1
        elif book.miyako_ochi and state.previous[seat] == 0 and state.hands[seat]:
            state.hands[seat], state.fallen, state.out = 0, seat, state.out | 1 << seat


@inner
def _clear(book: Book, state: State) -> None:
    lead(book, state, state.pile_seat if state.pile else state.leader)
    state.pile = state.jack_back = state.suit_lock = state.number_lock = state.passed = 0
    state.pile_seat = -1


@inner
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
