"""What a play may go on, and what it does there."""

from daifugo.bots.kernel.layout import (
    ALONE,
    KernelRules,
    State,
    is_stairs,
    jokers_of,
    low_of,
    size_of,
    suits_of,
)
from daifugo.bots.kernel.primitives import lowest
from daifugo.engine.hands import SPADE_THREE
from daifugo.engine.pile import WHOLE_RANK


def fired_by(rules: KernelRules, state: State, kind: int) -> int:
    fired: int = rules.when[kind] & rules.on[state.pile] & rules.in_order[state.revolution]
    return fired


def amount(rules: KernelRules, power: int, fired: int, kind: int) -> int:
    """The count of a counted power."""
    total, triggers = 0, fired & rules.counted[power]
    while triggers:
        at = lowest(triggers)
        matching = 1 if is_stairs(kind) and rules.ranked >> at & 1 else size_of(kind)
        total += rules.amounts[power, at] or matching
        triggers &= triggers - 1
    return total


def openings(rules: KernelRules, kind: int, revolution: int, countering: int) -> int:
    """The triggers that would let a play go on one of this kind, whatever its strength."""
    wanted = rules.counters if countering else rules.beats
    found: int = wanted & rules.on[kind] & rules.in_order[revolution]
    return found


def lead_over(state: State, kind: int) -> int:
    lead = low_of(kind) - low_of(state.pile)
    return -lead if state.revolution != state.jack_back else lead


def follows(rules: KernelRules, state: State, kind: int) -> bool:
    """Whether it follows the pile in the ordinary way."""
    pile, stairs = state.pile, is_stairs(kind)
    if stairs != is_stairs(pile) or size_of(kind) != size_of(pile):
        return False
    if state.must_match and low_of(kind) != low_of(pile):
        return False
    if max(low_of(kind), low_of(pile)) == ALONE:
        if rules.joker_reverses and state.revolution != state.jack_back:
            return low_of(kind) != ALONE and not state.suit_lock & ~suits_of(kind)
        return low_of(pile) != ALONE
    lead = lead_over(state, kind)
    least = (1 if rules.stairs_overlap else size_of(kind)) if stairs else 1 - rules.equal_rank
    if lead < least or state.suit_lock & ~suits_of(kind):
        return False
    return not (state.number_lock and not stairs and lead != 1)


def stacked_under(rules: KernelRules, state: State, kind: int) -> int:
    """Under `four_clears`, how many cards of its rank would lie directly beneath a play."""
    pile = state.pile
    if not (rules.four_clears and pile) or is_stairs(kind | pile):
        return 0
    return state.stacked + size_of(pile) if low_of(kind) == low_of(pile) < ALONE else 0


def clears(rules: KernelRules, state: State, kind: int, fired: int) -> bool:
    stacked = stacked_under(rules, state, kind)
    return bool(fired & rules.clear or (stacked and stacked + size_of(kind) >= WHOLE_RANK))


def locks_after(rules: KernelRules, state: State, kind: int, fired: int) -> tuple[int, int, bool]:
    """The suit lock, the number lock, and whether the play merely equals the pile's rank."""
    pile, suit_lock, number_lock, equal = state.pile, state.suit_lock, state.number_lock, False
    if state.countering or (pile and fired & rules.house_beats and not follows(rules, state, kind)):
        return 0, 0, False
    if pile and not clears(rules, state, kind, fired):
        lead, same = lead_over(state, kind), suits_of(kind) == suits_of(pile)
        equal = lead == 0
        next_rank = lead == 1 and not is_stairs(kind) and max(low_of(kind), low_of(pile)) < ALONE
        tight = next_rank and same and rules.tight_lock != 0
        locking = rules.partial_lock != 0 or tight or (same and rules.suit_lock != 0)
        allowed = rules.joker_starts_lock != 0 or jokers_of(kind | pile) == 0
        suits = suits_of(kind & pile) if locking and allowed else 0
        suit_lock |= suits
        if next_rank and (rules.number_lock or (tight and suits)):
            number_lock = 1
    if fired & rules.unlock:
        return 0, 0, equal
    return suit_lock, number_lock, equal


def order_after(rules: KernelRules, state: State, fired: int) -> tuple[int, int]:
    """Revolution and jack-back."""
    jack_back = 0 if fired & rules.end_back else state.jack_back ^ (fired & rules.back != 0)
    return state.revolution ^ (fired & rules.revolution != 0 and not state.sealed), jack_back


def is_foul(rules: KernelRules, state: State, cards: int, fired: int) -> bool:
    """Whether going out on it would be."""
    if fired & rules.go_out:
        return False
    order = state.revolution ^ state.jack_back & rules.foul_follows_back
    spade_three = rules.spade_three_fouls != 0 and cards == SPADE_THREE
    return bool(spade_three or (cards & rules.fouling[order] | fired & rules.foul) != 0)
