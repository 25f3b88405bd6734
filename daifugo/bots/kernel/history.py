"""Each seat's plays and passes so far, as four bits for each rank."""

from daifugo.bots.kernel.hands import ONE_SUIT, ranks_in
from daifugo.bots.kernel.layout import ALONE, PASS, State, low_of, size_of

PLAYED, LED, PASSED_SINGLE, PASSED_PAIR = 1, 2, 4, 8


def note(state: State, seat: int, cards: int, kind: int) -> None:
    """Call it before the move is made."""
    pile = state.pile
    bound = state.suit_lock | state.number_lock | state.must_match | state.countering
    plain = not (bound or state.jack_back or state.pile_seat == seat)
    if kind > PASS:
        state.history[seat] |= ranks_in(cards) * (PLAYED if pile else PLAYED | LED)
    elif kind == PASS and plain and 1 <= size_of(pile) <= 2 and low_of(pile) < ALONE:
        passed = PASSED_SINGLE if size_of(pile) == 1 else PASSED_PAIR
        state.history[seat] |= passed << 4 * low_of(pile)


def forget_passes(state: State) -> None:
    """After a revolution they would be read the wrong way round."""
    for seat in range(state.players):
        state.history[seat] &= ONE_SUIT * (PLAYED | LED)
