"""What a hand is made of, and how much of it can be beaten."""

from cards.bits import FIRST_JOKER, NATURALS
from daifugo.bots.kernel.hands import ONE_SUIT, at_least, by_rank, jokers_in, ranks_in, upended
from daifugo.bots.kernel.layout import KernelRules
from daifugo.bots.kernel.primitives import count, highest, lowest


def one_of(value: int, most: int) -> int:
    """One of `most` + 1 bits."""
    return 1 << max(0, min(value, most))


def in_order(cards: int, revolution: int) -> int:
    return upended(cards) if revolution else cards


def ranks_word(cards: int) -> int:
    """For each rank held, one of four bits by its count; then the jokers."""
    counts = by_rank(cards)
    one, two, three, four = (
        at_least(counts, 1),
        at_least(counts, 2),
        at_least(counts, 3),
        counts >> 2 & ONE_SUIT,
    )
    naturals = one ^ two | (two ^ three) << 1 | (three ^ four) << 2 | four << 3
    return naturals | jokers_in(cards) << FIRST_JOKER


def in_stairs(rules: KernelRules, hand: int) -> int:
    """The cards to keep for stairs, if that takes no more turns than sets do."""
    naturals = hand & NATURALS
    starts = naturals & naturals >> 4 & naturals >> 8
    if not (starts and rules.stairs):
        return 0
    stairs = starts | starts << 4 | starts << 8
    turns = count(stairs & ~(stairs << 4)) + count(ranks_in(naturals & ~stairs))
    return stairs if turns <= count(ranks_in(naturals)) else 0


def groups_word(rules: KernelRules, hand: int, revolution: int) -> int:
    """A hand's sets, where its stairs lie, and whether a joker would make more."""
    stairs = in_stairs(rules, hand)
    word, rest = ranks_word(hand & ~stairs), hand & NATURALS & ~stairs
    if stairs:
        word |= (
            1 << 54 + lowest(stairs) // 12
            | (ranks_in(stairs) & rules.cutting[revolution] != 0) << 58
        )
        word |= (count(stairs) > 3) << 59 | (stairs & stairs >> 16 != 0) << 60
    if rules.stairs and hand > NATURALS:
        singles = rest & ~(at_least(by_rank(rest), 2) * 15)
        word |= (singles & (singles >> 4 | singles >> 8) != 0) << 61
        word |= (stairs & (rest >> 8 | rest << 8) != 0) << 62
    return word


def _beatable(mine: int, theirs: int, jokers: int) -> int:
    """The ranks of the sets that the unseen cards can beat, with so many jokers."""
    found = 0
    for size in range(1, 5):
        top = highest(at_least(theirs, max(1, size - jokers)))
        below = ONE_SUIT if size <= jokers else (1 << max(top, 0)) - 1
        found |= (at_least(mine, size) ^ at_least(mine, size + 1)) & below
    return found


def hand_summary(rules: KernelRules, hand: int, unseen: int, revolution: int) -> tuple[int, int]:
    """A hand's sets and stairs in brief, and how many can be beaten. Cards come `in_order`."""
    stairs = in_stairs(rules, hand)
    mine, theirs = by_rank(hand & ~stairs), by_rank(unseen)
    sets, runs = at_least(mine, 1), count(stairs & ~(stairs << 4))
    weak = _beatable(mine, theirs, 0) & ~rules.cutting[revolution]
    unsafe = count(_beatable(mine, theirs, jokers_in(unseen)) & ~rules.cutting[revolution])
    fair = count(ranks_in(hand & ~in_order(rules.risky[revolution], revolution) & ~stairs))
    second = weak & weak - 1
    word = (
        one_of(count(sets) + runs, 9)
        | one_of(count(weak), 7) << 10
        | one_of(count(sets & ~weak) + jokers_in(hand), 5) << 18
        | one_of(unsafe, 3) << 24
        | one_of(count(weak & ~at_least(mine, 2)), 5) << 28
        | one_of(runs, 2) << 34
        | one_of(fair + runs, 2) << 37
        | one_of(count(hand), 8) << 40
        | (1 << (lowest(second) >> 2) if second else 0) << 49
    )
    return word, unsafe + runs
