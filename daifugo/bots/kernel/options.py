"""The moves worth weighing, written on a desk. They depend on no hand but the mover's.

Left out are a joker that stands in stairs for a card that is held, a lead of a joker with only part
of a rank, and all but one reading of a joker whose suit has no bearing yet.
"""

from cards.bits import FIRST_JOKER, NATURALS
from daifugo.bots.kernel.compiling import count, inner, lowest
from daifugo.bots.kernel.hands import ONE_SUIT, joker_cards, jokers_in, ranks_in, without
from daifugo.bots.kernel.layout import (
    ALONE,
    BOMB,
    EXCHANGE,
    MOST_OPTIONS,
    PASS,
    PICK_LAST,
    PICK_ONE,
    Book,
    Desk,
    State,
    is_stairs,
    kind_of,
    size_of,
)
from daifugo.bots.kernel.referee import to_act
from daifugo.bots.kernel.table import fired_by, follows
from daifugo.engine.plays import MIN_STAIRS


@inner
def list_options(book: Book, state: State, desk: Desk) -> None:
    desk.options = 0
    hand, pile = state.hands[to_act(state)], state.pile
    if state.choices:
        _list_picks(book, state, desk, hand)
        return
    if pile or (book.lead_pass and not state.opening):
        _add(desk, 0, PASS)
    any_shape = not pile or book.beats & book.on[pile] != 0
    for jokers in range(1, jokers_in(hand) + 1):
        _offer(book, state, desk, joker_cards(jokers), kind_of(0, ALONE, jokers, 0, jokers))
    if any_shape or not is_stairs(pile):
        _list_sets(book, state, desk, hand, 0 if any_shape else size_of(pile))
    if book.stairs and (any_shape or is_stairs(pile)):
        for suit in range(4):
            _list_stairs(book, state, desk, hand, suit)


@inner
def _add(desk: Desk, cards: int, kind: int) -> None:
    if desk.options < MOST_OPTIONS:
        desk.cards[desk.options], desk.kinds[desk.options] = cards, kind
        desk.options += 1


@inner
def _offer(book: Book, state: State, desk: Desk, cards: int, kind: int) -> bool:
    if state.pile:
        legal = follows(book, state, kind) or fired_by(book, state, kind) & book.beats != 0
    else:
        legal = cards & state.opening == state.opening
    if legal:
        _add(desk, cards, kind)
    return bool(legal)


@inner
def _list_sets(book: Book, state: State, desk: Desk, hand: int, size: int) -> None:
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
                    _offer_set(book, state, desk, rank, suits, jokers)
            suits = suits - 1 & held


@inner
def _offer_set(book: Book, state: State, desk: Desk, rank: int, suits: int, jokers: int) -> None:
    cards, size = suits << 4 * rank | joker_cards(jokers), count(suits) + jokers
    if 0 < book.max_set < size:
        return
    for read in range(suits, 16 if jokers else suits + 1):
        if read & suits == suits and count(read) == min(size, 4):
            legal = _offer(book, state, desk, cards, kind_of(0, rank, size, read, jokers))
            if legal and not (state.pile and book.locks_suits):
                return


@inner
def _list_stairs(book: Book, state: State, desk: Desk, hand: int, suit: int) -> None:
    held, jokers, beyond = hand & ONE_SUIT << suit, jokers_in(hand), book.joker_beyond_ends
    if count(held) + jokers < MIN_STAIRS or not (jokers or held & held >> 4 & held >> 8):
        return
    for low in range(-beyond, 13):
        cards = gaps = 0
        for high in range(low, 13 + beyond):
            card = held & 15 << 4 * high if high >= 0 else 0
            cards, gaps, size = cards | card, gaps + (card == 0), high - low + 1
            if gaps > jokers:
                break
            if size >= MIN_STAIRS:
                kind = kind_of(1, low, size, 1 << suit, gaps)
                _offer(book, state, desk, cards | joker_cards(gaps), kind)


@inner
def _list_picks(book: Book, state: State, desk: Desk, hand: int) -> None:
    phase = state.phases[state.choices - 1]
    if phase == BOMB or not (phase == EXCHANGE or book.must_choose):
        _add(desk, 0, PICK_LAST)
    if phase == BOMB:
        # A rank is named by its first card.
        rest = ranks_in(~state.gone) & ~state.picked
    else:
        rest = without(hand, state.picked) & (2 << FIRST_JOKER) - 1
    while rest:
        _add(desk, rest & -rest, PICK_ONE)
        rest &= rest - 1
