"""The moves worth weighing, listed in a workspace. They depend on no hand but the mover's.

Left out are a joker that stands in stairs for a card that is held, a lead of a joker with only part
of a rank, and all but one reading of a joker whose suit has no bearing yet.
"""

from cards.bits import FIRST_JOKER, NATURALS
from daifugo.bots.kernel.hands import ONE_SUIT, joker_cards, jokers_in, ranks_in, without
from daifugo.bots.kernel.layout import (
    ALONE,
    BOMB,
    EXCHANGE,
    MOST_MOVES,
    PASS,
    PICK_LAST,
    PICK_ONE,
    TAKE,
    KernelRules,
    State,
    Workspace,
    is_stairs,
    kind_of,
    size_of,
)
from daifugo.bots.kernel.pile import follows, openings
from daifugo.bots.kernel.primitives import count, lowest
from daifugo.bots.kernel.referee import to_act
from daifugo.engine.hands import TWO
from daifugo.engine.plays import EMPEROR, EVERY_SUIT, MIN_STAIRS, ONE_OF_EACH_SUIT


def list_moves(rules: KernelRules, state: State, work: Workspace) -> None:
    work.moves = 0
    hand, pile = state.hands[to_act(state)], state.pile
    if state.choices:
        _list_picks(rules, state, work, hand)
        return
    if pile or (rules.lead_pass and not state.opening):
        _add(work, 0, PASS)
    any_shape = not pile or openings(rules, pile, state.revolution, state.countering) != 0
    for jokers in range(1, jokers_in(hand) + 1):
        _offer(rules, state, work, joker_cards(jokers), kind_of(0, ALONE, jokers, 0, jokers))
    if any_shape or not is_stairs(pile):
        _list_sets(rules, state, work, hand, 0 if any_shape else size_of(pile))
    if rules.stairs and (any_shape or is_stairs(pile)):
        for suit in range(4):
            _list_stairs(rules, state, work, hand, suit)
    if rules.emperor and (any_shape or is_stairs(pile)):
        _list_emperors(rules, state, work, hand)


def _add(work: Workspace, cards: int, kind: int) -> None:
    if work.moves < MOST_MOVES:
        work.cards[work.moves], work.kinds[work.moves] = cards, kind
        work.moves += 1


def _offer(rules: KernelRules, state: State, work: Workspace, cards: int, kind: int) -> bool:
    if state.pile:
        let_on = rules.when[kind] & openings(rules, state.pile, state.revolution, state.countering)
        legal = let_on != 0 or (not state.countering and follows(rules, state, kind))
    else:
        legal = cards & state.opening == state.opening
    if legal:
        _add(work, cards, kind)
    return bool(legal)


def _list_sets(rules: KernelRules, state: State, work: Workspace, hand: int, size: int) -> None:
    """A `size` of 0 is any."""
    rest = hand & NATURALS
    while rest:
        rank = lowest(rest) >> 2
        held = suits = rest >> 4 * rank & 15
        rest ^= held << 4 * rank
        while suits:
            spare = jokers_in(hand) if state.pile or suits == held else 0
            for jokers in range(spare + 1):
                if size == 0 or size == count(suits) + jokers:
                    _offer_set(rules, state, work, rank, suits, jokers)
            suits = suits - 1 & held


def _offer_set(
    rules: KernelRules, state: State, work: Workspace, rank: int, suits: int, jokers: int
) -> None:
    cards, size = suits << 4 * rank | joker_cards(jokers), count(suits) + jokers
    if 0 < rules.max_set < size:
        return
    for read in range(suits, 16 if jokers else suits + 1):
        if read & suits == suits and count(read) == min(size, 4):
            legal = _offer(rules, state, work, cards, kind_of(0, rank, size, read, jokers))
            if legal and not (state.pile and rules.locks_suits):
                return


def _list_stairs(rules: KernelRules, state: State, work: Workspace, hand: int, suit: int) -> None:
    held, jokers = hand & ONE_SUIT << suit, jokers_in(hand) * rules.jokers_in_stairs
    if count(held) + jokers < MIN_STAIRS or not (jokers or held & held >> 4 & held >> 8):
        return
    for low in range(-rules.joker_beyond_ends, TWO + 1):
        cards = gaps = 0
        for high in range(low, _stairs_stop(rules)):
            card = held & 15 << 4 * high if high >= 0 else 0
            cards, gaps, size = cards | card, gaps + (card == 0), high - low + 1
            if gaps > jokers or not (cards or rules.jokers_end_stairs):
                break
            if size >= MIN_STAIRS and (card or rules.jokers_end_stairs):
                kind = kind_of(1, low, size, 1 << suit, gaps)
                _offer(rules, state, work, cards | joker_cards(gaps), kind)


def _stairs_stop(rules: KernelRules) -> int:
    """The first rank that stairs cannot reach."""
    return TWO if rules.stairs_without_twos else int(TWO + 1 + rules.joker_beyond_ends)


def _list_emperors(rules: KernelRules, state: State, work: Workspace, hand: int) -> None:
    for low in range(min(_stairs_stop(rules), TWO + 1) - EMPEROR + 1):
        for suits in ONE_OF_EACH_SUIT:
            cards = suits << 4 * low
            if hand & cards == cards:
                _offer(rules, state, work, cards, kind_of(1, low, EMPEROR, EVERY_SUIT, 0))


def _list_picks(rules: KernelRules, state: State, work: Workspace, hand: int) -> None:
    phase = state.phases[state.choices - 1]
    if phase in (TAKE, BOMB) or not (phase == EXCHANGE or rules.must_choose):
        _add(work, 0, PICK_LAST)
    if phase == BOMB:
        # A rank is named by its first card.
        rest = ranks_in(~state.gone) & ~state.picked
    elif phase == TAKE:
        rest = state.offer & ~state.picked
    else:
        rest = without(hand, state.picked) & (2 << FIRST_JOKER) - 1
    while rest:
        _add(work, rest & -rest, PICK_ONE)
        rest &= rest - 1
