"""What a play may go on, and what it does there."""

from daifugo.bots.kernel.compiling import inner, lowest
from daifugo.bots.kernel.layout import (
    ALONE,
    Book,
    State,
    is_stairs,
    jokers_of,
    low_of,
    size_of,
    suits_of,
)
from daifugo.engine.hands import SPADE_THREE


@inner
def fired_by(book: Book, state: State, kind: int) -> int:
    fired: int = book.when[kind] & book.on[state.pile] & book.in_order[state.revolution]
    return fired


@inner
def amount(book: Book, power: int, fired: int, kind: int) -> int:
    """The count of a counted power."""
    total, triggers = 0, fired & book.counted[power]
    while triggers:
        at = lowest(triggers)
        matching = 1 if is_stairs(kind) and book.ranked >> at & 1 else size_of(kind)
        total += book.amounts[power, at] or matching
        triggers &= triggers - 1
    return total


@inner
def lead_over(state: State, kind: int) -> int:
    lead = low_of(kind) - low_of(state.pile)
    return -lead if state.revolution != state.jack_back else lead


@inner
def follows(book: Book, state: State, kind: int) -> bool:
    """Whether it follows the pile in the ordinary way."""
    pile, stairs = state.pile, is_stairs(kind)
    if stairs != is_stairs(pile) or size_of(kind) != size_of(pile) or low_of(pile) == ALONE:
        return False
    if low_of(kind) == ALONE:
        return True
    lead = lead_over(state, kind)
    least = (1 if book.stairs_overlap else size_of(kind)) if stairs else 1 - book.equal_rank
    if lead < least or state.suit_lock & ~suits_of(kind):
        return False
    return not (state.number_lock and not stairs and lead != 1)


@inner
def locks_after(book: Book, state: State, kind: int, fired: int) -> tuple[int, int, int]:
    """The suit lock, the number lock, and the players skipped for an equal rank."""
    pile, suit_lock, number_lock, skips = state.pile, state.suit_lock, state.number_lock, 0
    if pile and fired & book.house_beats and not follows(book, state, kind):
        return 0, 0, 0
    if pile and not fired & book.clear:
        lead, same = lead_over(state, kind), suits_of(kind) == suits_of(pile)
        skips = book.equal_skip if lead == 0 else 0
        next_rank = lead == 1 and not is_stairs(kind) and max(low_of(kind), low_of(pile)) < ALONE
        tight = next_rank and same and book.tight_lock != 0
        locking = book.partial_lock != 0 or tight or (same and book.suit_lock != 0)
        allowed = book.joker_starts_lock != 0 or jokers_of(kind | pile) == 0
        suits = suits_of(kind & pile) if locking and allowed else 0
        suit_lock |= suits
        if next_rank and (book.number_lock or (tight and suits)):
            number_lock = 1
    if fired & book.unlock:
        return 0, 0, skips
    return suit_lock, number_lock, skips


@inner
def order_after(book: Book, state: State, fired: int) -> tuple[int, int]:
    """Revolution and jack-back."""
    jack_back = 0 if fired & book.end_back else state.jack_back ^ (fired & book.back != 0)
    return state.revolution ^ (fired & book.revolution != 0), jack_back


@inner
def is_foul(book: Book, state: State, cards: int, fired: int) -> bool:
    """Whether going out on it would be."""
    order = state.revolution ^ state.jack_back & book.foul_follows_back
    spade_three = book.spade_three_fouls != 0 and cards == SPADE_THREE
    return bool(spade_three or (cards & book.fouling[order] | fired & book.foul) != 0)
