"""Who could beat a play, and with what."""

from cards.bits import NATURALS
from daifugo.bots.kernel.features.hand import one_of
from daifugo.bots.kernel.hands import ONE_SUIT, at_least, by_rank, jokers_in, ranks_in
from daifugo.bots.kernel.layout import (
    ALONE,
    KernelRules,
    State,
    is_stairs,
    low_of,
    size_of,
    suits_of,
)
from daifugo.bots.kernel.primitives import count, highest, lowest
from daifugo.bots.kernel.referee import to_act
from daifugo.engine.hands import SPADE_THREE


def _answerers(rules: KernelRules, state: State, size: int) -> tuple[int, int, int]:
    """Of the rivals who could answer so many cards: how many, their cards, and the fewest."""
    me, seats, cards, fewest = to_act(state), 0, 0, 99
    barred = state.passed if rules.pass_lock else 0
    for seat in range(state.players):
        held = count(state.hands[seat])
        if seat != me and held >= size and not barred >> seat & 1:
            seats, cards, fewest = seats + 1, cards + held, min(fewest, held)
    return seats, cards, fewest


def _answers(
    rules: KernelRules, cards: int, kind: int, reverse: int, lock: int, jokers: int
) -> int:
    """Where these cards, in the usual order, can beat a play: a bit for each way."""
    low, size, cards = low_of(kind), size_of(kind), cards & NATURALS
    if low == ALONE and not (reverse and rules.joker_reverses):
        return 0
    if is_stairs(kind):
        cards &= lock * ONE_SUIT if lock else NATURALS
        whole, gapped = cards, NATURALS
        for step in range(1, size):
            gapped, whole = gapped & cards >> 4 * step | whole, whole & cards >> 4 * step
        ways, lead = gapped if jokers else whole, 1 if rules.stairs_overlap else size
    else:
        counts, lead = by_rank(cards & lock * ONE_SUIT if count(lock) == size else cards), 1
        needed = max(1, size - jokers)
        ways = at_least(counts, needed) | at_least(counts, needed + 1) << 1
        ways |= at_least(counts, needed + 2) * 12
    if reverse:
        return ways & (1 << 4 * max(0, low - lead + 1)) - 1
    return ways & -1 << 4 * min(low + lead, 13)


def _tops(mine: int, theirs: int, reverse: int) -> bool:
    """Whether the mover has an answer that none of theirs beats."""
    if reverse:
        return mine != 0 and (theirs == 0 or lowest(mine) >> 2 <= lowest(theirs) >> 2)
    return mine != 0 and highest(mine) >> 2 >= highest(theirs) >> 2


def threats_word(
    rules: KernelRules, state: State, hand: int, unseen: int, kind: int, reverse: int, lock: int
) -> tuple[int, bool]:
    """Who could beat a play on the pile, also if its suits were locked; and whether none could."""
    size = size_of(kind)
    seats, cards, fewest = _answerers(rules, state, size)
    theirs = _answers(rules, unseen, kind, reverse, lock, 0)
    mine = _answers(rules, hand, kind, reverse, lock, 0)
    jokers_on_top = not (reverse and rules.joker_reverses)
    wild = jokers_in(unseen) >= size and low_of(kind) < ALONE and jokers_on_top
    wild |= _answers(rules, unseen, kind, reverse, lock, jokers_in(unseen)) != 0
    wild |= low_of(kind) == ALONE and unseen & SPADE_THREE != 0 and rules.beats != 0
    threats = count(theirs)
    word = (
        one_of(threats if threats < 5 else 3 + threats // 2, 11)
        | one_of(seats, 4) << 12
        | one_of(8 * cards // max(1, count(unseen)), 8) << 17
        | one_of(fewest - size, 4) << 26
        | one_of(count(ranks_in(mine)), 3) << 31
        | one_of(highest(threats * cards * 8 // max(1, count(unseen))), 6) << 35
        | wild << 42
        | _tops(mine, theirs, reverse) << 43
        | (lock != 0) << 44
    )
    if rules.locks_suits and not lock:
        theirs = _answers(rules, unseen, kind, reverse, suits_of(kind), 0)
        mine = _answers(rules, hand, kind, reverse, suits_of(kind), 0)
        word |= one_of(count(theirs), 7) << 45 | one_of(count(mine), 3) << 53
        word |= _tops(mine, theirs, reverse) << 57
    if rules.equal_rank and low_of(kind) < ALONE and not is_stairs(kind):
        of_rank = 15 << 4 * low_of(kind)
        word |= (count(unseen & of_rank) >= size) << 60 | (count(hand & of_rank) >= size) << 61
    return word, seats == 0 or not (threats or wild)


def trumps_word(rules: KernelRules, hand: int, unseen: int, triggers: int) -> int:
    """Whether the unseen cards, and whether the hand, could set off one of these `openings`."""
    return _can_trump(rules, unseen, triggers) << 58 | _can_trump(rules, hand, triggers) << 59


def _can_trump(rules: KernelRules, cards: int, triggers: int) -> int:
    while triggers:
        at = lowest(triggers)
        usable, size = cards & rules.trump_cards[at], rules.trump_sizes[at]
        needed = max(1, size - jokers_in(cards))
        if jokers_in(usable) >= size or at_least(by_rank(usable), needed):
            return 1
        triggers &= triggers - 1
    return 0
