"""From the engine's rules, rounds and moves to the kernel's records, and back."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from cards.bits import JOKERS, NATURALS, RANKS, indexes
from daifugo.bots.candidates import Candidate, Position
from daifugo.bots.features import Array
from daifugo.bots.kernel import layout
from daifugo.bots.kernel.layout import BOOK, POWERS, STATE, SWITCHES, Book, State, blank, kind_of
from daifugo.bots.worlds import any_world
from daifugo.engine import (
    PASS,
    Action,
    Do,
    Effect,
    Move,
    Phase,
    Pile,
    Play,
    Reason,
    Rules,
    SeatView,
)
from daifugo.engine.dealing import swaps
from daifugo.engine.hands import JOKER_BITS, OF_RANK, POSITION, THREE, TWO, jokers_in
from daifugo.engine.plays import MIN_STAIRS, SET, STAIRS, jokers_alone, sets_in
from daifugo.engine.rules.effects import CLEARING
from daifugo.engine.rules.leads import leading_card

Packed = tuple[int, int]  # a move's cards and kind

_COUNTED = {
    Do.GIVE: layout.GIVE,
    Do.DISCARD: layout.DISCARD,
    Do.BOMB: layout.BOMB,
    Do.SKIP: layout.SKIP,
}
_PHASES = {
    Phase.GIVE: layout.GIVE,
    Phase.DISCARD: layout.DISCARD,
    Phase.BOMB: layout.BOMB,
    Phase.EXCHANGE: layout.EXCHANGE,
}
# The policy is told which ranks have these powers, as single cards.
_RANK_POWERS = (Do.CLEAR, Do.SKIP, Do.GIVE, Do.DISCARD, Do.BOMB, Do.BACK, Do.REVERSE)


def kind(play: Play) -> int:
    return kind_of(play.shape is STAIRS, play.low, play.size, play.suits, jokers_in(play.cards))


def pack_move(move: Candidate) -> Packed:
    if isinstance(move, Play):
        return move.cards, kind(move)
    if move.action is Action.PASS:
        return 0, layout.PASS
    return move.cards + sum(1 << 4 * POSITION[rank] for rank in move.ranks), layout.PICK_LAST


def unpack_move(view: SeatView, cards: int, its_kind: int) -> Candidate:
    if view.pick is None:
        return next((play for play in view.plays if pack_move(play) == (cards, its_kind)), PASS)
    if view.pick.names_ranks:
        return Move(Action.BOMB, ranks=tuple(RANKS[index // 4] for index in indexes(cards)))
    return Move(view.pick.action, cards)


def pack_round(position: Position) -> State:
    state, players = blank(STATE), len(position.hands)
    for name in ("leader", "direction", "passed", "passes", "gone", "opening", "skips"):
        state[name] = getattr(position, name)
    state.players, state.hands[:players] = players, position.hands
    state.line = sum(seat + 1 << 4 * at for at, seat in enumerate(position.line))
    state.pile_seat = -1 if position.pile_seat is None else position.pile_seat
    state.clearing = not CLEARING.isdisjoint(position.pending)
    state.choices = len(position.choices)
    for at, choice in enumerate(reversed(position.choices)):
        state.phases[at], state.choosers[at] = _PHASES[choice.phase], choice.seat
        state.mosts[at], state.takers[at] = choice.most, -1 if choice.to is None else choice.to
    _pack_pile(state, position.pile)
    _pack_last_round(state, position)
    _pack_exits(state, position)
    return state


def pack_view(view: SeatView, told: Array) -> State:
    """The other hands are right only in size."""
    state = pack_round(any_world(view))
    if view.leader is None:
        state.leader = view.previous[0 if view.rules.next_lead == "winner" else -1]
    state.told[:] = told
    return state


def _pack_pile(state: State, pile: Pile) -> None:
    state.pile = kind(pile.top) if pile.top else 0
    for name in ("revolution", "jack_back", "suit_lock", "number_lock"):
        state[name] = getattr(pile, name)


def _pack_last_round(state: State, position: Position) -> None:
    state.leading_card = leading_card(position.rules, position.previous)
    state.previous[:] = -1
    for place, seat in enumerate(position.previous):
        state.previous[seat] = place
    for rich, poor, count in swaps(position.rules, position.previous):
        state.wealth[rich], state.wealth[poor] = count, -count


def _pack_exits(state: State, position: Position) -> None:
    state.bottom, state.fallen = state.players - 1, -1
    for seat, reason in position.out:
        state.out |= 1 << seat
        if reason is Reason.WENT_OUT:
            state.places[seat], state.top = state.top, state.top + 1
        elif reason is Reason.MIYAKO_OCHI:
            state.fallen = seat
        else:
            state.places[seat], state.bottom = state.bottom, state.bottom - 1


@lru_cache(maxsize=8)  # half a megabyte each
def pack_rules(rules: Rules) -> Book:
    book, compiled = blank(BOOK), rules.compiled
    for name in SWITCHES:
        book[name] = getattr(rules, name)
    book.deck, book.max_set = NATURALS | JOKER_BITS[rules.jokers], rules.max_set
    book.equal_rank, book.equal_skip = rules.equal_rank != "no", rules.equal_rank == "skip"
    book.beats, book.house_beats = compiled.can_beat, compiled.can_beat & compiled.house
    book.in_order[:], book.on[0] = compiled.in_order, compiled.allowed_on(None)
    for play in _every_kind(rules):
        book.when[kind(play)] = compiled.matched_by(play)
        book.on[kind(play)] = compiled.allowed_on(play)
    _pack_powers(book, rules)
    _pack_fouls(book, rules)
    for revolution in (0, 1):
        _describe(book, rules, revolution)
    return book


def _every_kind(rules: Rules) -> Iterator[Play]:
    yield from jokers_alone(JOKERS)
    yield from sets_in(NATURALS | JOKER_BITS[rules.jokers])
    reach = range(THREE - 1, TWO + 2) if rules.stairs else ()
    for low, high, suit, jokers in product(reach, reach, range(4), range(rules.jokers + 1)):
        if high - low + 1 >= MIN_STAIRS:
            yield Play(STAIRS, high - low + 1, low, high, 1 << suit, JOKER_BITS[jokers])


def _pack_powers(book: Book, rules: Rules) -> None:
    for at, trigger in enumerate(rules.compiled.triggers):
        book.ranked |= bool(trigger.rule.when.rank) << at
        if trigger.effect is Effect.EIGHT_CUT and "eight_cut" in rules.forbidden_finish:
            book.foul |= 1 << at
        for do, count in trigger.rule.then:
            if do in POWERS:
                book[do.value] |= 1 << at
            else:
                book.counted[_COUNTED[do]] |= 1 << at
                book.amounts[_COUNTED[do], at] = count or 0


def _pack_fouls(book: Book, rules: Rules) -> None:
    book.spade_three_fouls = "spade_three" in rules.forbidden_finish
    for order, (strongest, weakest) in enumerate([(TWO, THREE), (THREE, TWO)]):
        cards = {"joker": JOKERS, "strongest": OF_RANK[strongest], "weakest": OF_RANK[weakest]}
        book.fouling[order] = sum(cards.get(name, 0) for name in rules.forbidden_finish)


def _describe(book: Book, rules: Rules, revolution: int) -> None:
    """The rules as the policy reads them."""
    ranks = range(TWO, -1, -1) if revolution else range(TWO + 1)
    singles = [Play(SET, 1, rank, rank, 2, 2 << 4 * rank) for rank in ranks]
    powers = [rules.compiled.impact(play, None, bool(revolution)).counts for play in singles]
    book.cutting[revolution] = sum((Do.CLEAR in each) << 4 * at for at, each in enumerate(powers))
    bits = [do in each for do in _RANK_POWERS for each in powers]
    bits += [bool(book[name]) for name in (*SWITCHES[:-3], "equal_rank", "equal_skip")]
    bits += [name in rules.forbidden_finish for name in ("joker", "strongest", "weakest")]
    bits += [bool(book.foul), rules.revolution, rules.spade_three, rules.sandstorm]
    bits += [rules.ambulance, rules.rokurokubi, rules.coup, rules.stairs_effects]
    bits += [rules.stairs_revolution == 4, rules.stairs_revolution == 5]
    for at, bit in enumerate(bits):
        book.words[revolution, at // 63] |= bit << at % 63
