"""What one move does, and the hand that it leaves."""

from daifugo.bots.kernel.features.hand import groups_word, hand_summary, in_order, in_stairs, one_of
from daifugo.bots.kernel.features.threats import threats_word, trumps_word
from daifugo.bots.kernel.hands import ranks_in, without
from daifugo.bots.kernel.layout import (
    ALONE,
    BOMB,
    DISCARD,
    GIVE,
    GIVE_BACK,
    PASS,
    SKIP,
    TAKE,
    KernelRules,
    State,
    Workspace,
    is_stairs,
    jokers_of,
    low_of,
    size_of,
)
from daifugo.bots.kernel.pile import (
    clears,
    fired_by,
    is_foul,
    locks_after,
    openings,
    order_after,
    stacked_under,
)
from daifugo.bots.kernel.primitives import count, lowest
from daifugo.bots.kernel.referee import is_picking
from daifugo.engine.hands import SPADE_THREE


def kind_word(kind: int, revolution: int) -> int:
    """23 bits."""
    low = low_of(kind)
    if revolution and low < ALONE:
        low = 12 - low - (size_of(kind) - 1) * is_stairs(kind)
    return one_of(low + 1, 14) | one_of(size_of(kind) - 1, 5) << 15 | is_stairs(kind) << 21


def after_picking(state: State, hand: int, unseen: int, cards: int) -> tuple[int, int]:
    """The hand and the unseen cards, were these cards picked, or else played."""
    if is_picking(state, BOMB):
        return hand & ~(cards * 15), unseen & ~(cards * 15)
    return hand | cards if is_picking(state, TAKE) else without(hand, cards), unseen


def _powers_word(rules: KernelRules, fired: int) -> int:
    return int(
        (fired & rules.reverse != 0) << 28
        | (fired & rules.counted[SKIP] != 0) << 29
        | (fired & (rules.counted[GIVE] | rules.counted[GIVE_BACK]) != 0) << 30
        | (fired & rules.counted[DISCARD] != 0) << 31
        | (fired & rules.counted[BOMB] != 0) << 32
        | (fired & rules.counted[TAKE] != 0) << 50
        | (fired & rules.counted[GIVE_BACK] != 0) << 51
        | (fired & rules.go_out != 0) << 52
        | (fired & rules.go_out_if_unbeaten != 0) << 53
        | (fired & rules.seal != 0) << 54
        | (fired & rules.foul != 0) << 55
    )


def _play_words(
    rules: KernelRules, state: State, left: int, unseen: int, cards: int, kind: int
) -> tuple[int, int, int, bool]:
    """What a play does, who could beat it, the revolution after it, and whether it must stand."""
    fired = fired_by(rules, state, kind)
    lock, number_lock, equal = locks_after(rules, state, kind, fired)
    revolution, jack_back = order_after(rules, state, fired)
    clearing, threats, stands = clears(rules, state, kind, fired), 0, True
    if not clearing:
        reverse = revolution ^ jack_back
        threats, stands = threats_word(rules, state, left, unseen, kind, reverse, lock)
    threats |= trumps_word(rules, left, unseen, openings(rules, kind, revolution, int(clearing)))
    stacked = stacked_under(rules, state, kind)
    word = (
        kind_word(kind, state.revolution)
        | (jokers_of(kind) != 0) << 22
        | (revolution != state.revolution) << 23
        | jack_back << 24
        | (lock != state.suit_lock) << 25
        | number_lock << 26
        | clearing << 27
        | equal * rules.equal_skip << 29
        | (left == 0 and is_foul(rules, state, cards, fired)) << 33
        | equal * rules.equal_match << 56
        | (one_of(stacked + size_of(kind) - 2, 2) if stacked else 0) << 57
    )
    return word | _powers_word(rules, fired) if fired else word, threats, revolution, stands


def read_move(
    rules: KernelRules, state: State, work: Workspace, at: int, hand: int, unseen: int
) -> None:
    """Fill in the words of one listed move."""
    cards, kind, revolution = work.cards[at], work.kinds[at], state.revolution
    left, unseen = after_picking(state, hand, unseen, cards)
    threats, stands = 0, False
    if kind > PASS:
        left = 0 if fired_by(rules, state, kind) & rules.go_out else left
        word, threats, revolution, stands = _play_words(rules, state, left, unseen, cards, kind)
    elif cards:
        word = 2 << (lowest(in_order(cards, revolution)) >> 2) | 1 << 34
        word |= one_of(count(unseen & 15 << (lowest(cards) & ~3)), 4) << 45
        word |= is_picking(state, TAKE) << 60
        cards = hand & ~left if is_picking(state, BOMB) else cards
    else:
        word = 1 << 35
    kept, words = in_order(left, revolution), work.words[at]
    summary, risks = hand_summary(rules, kept, in_order(unseen, revolution), revolution)
    words[0] = (
        word
        | (left & ~cards & ranks_in(cards) * 15 != 0) << 36
        | (cards & in_stairs(rules, hand) != 0) << 37
        | (cards & SPADE_THREE != 0) << 38
        | (stands << min(risks, 3)) << 39
        | (cards & 4 != 0) << 43
        | 1 << 44
    )
    words[1], words[2], words[3] = summary, threats, groups_word(rules, kept, revolution)
