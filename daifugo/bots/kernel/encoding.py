"""From the engine's rules, rounds and moves to the kernel's records, and back."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from cards.bits import JOKERS, NATURALS, RANKS, indexes
from daifugo.bots.base import Array
from daifugo.bots.candidates import Candidate
from daifugo.bots.determinization import any_world
from daifugo.bots.kernel import layout
from daifugo.bots.kernel.features.rules import describe
from daifugo.bots.kernel.layout import (
    POWERS,
    RULES,
    STATE,
    SWITCHES,
    KernelRules,
    State,
    blank,
    kind_of,
)
from daifugo.engine import PASS, Action, Effect, Move, Pile, Play, Reason, Round, Rules, SeatView
from daifugo.engine.dealing import swaps
from daifugo.engine.hands import JOKER_BITS, OF_RANK, POSITION, THREE, TWO, jokers_in
from daifugo.engine.plays import EMPEROR, EVERY_SUIT, MIN_STAIRS, STAIRS, jokers_alone, sets_in
from daifugo.engine.rules.effects import CLEARING
from daifugo.engine.rules.leads import leading_card

Encoded = tuple[int, int]  # a move's cards and kind

# By the code of a counted power, or of a phase.
_CODES = {
    "take": layout.TAKE,
    "give": layout.GIVE,
    "give_back": layout.GIVE_BACK,
    "discard": layout.DISCARD,
    "bomb": layout.BOMB,
    "skip": layout.SKIP,
    "exchange": layout.EXCHANGE,
}
_ROUND_FIELDS = (
    *("leader", "direction", "passed", "passes", "gone", "opening", "skips"),
    *("countering", "out_if_unbeaten", "sealed", "taken"),
)
_PILE_FIELDS = ("revolution", "jack_back", "suit_lock", "number_lock", "must_match", "stacked")


def kind(play: Play) -> int:
    return kind_of(play.shape is STAIRS, play.low, play.size, play.suits, jokers_in(play.cards))


def encode_move(move: Candidate) -> Encoded:
    if isinstance(move, Play):
        return move.cards, kind(move)
    if move.action is Action.PASS:
        return 0, layout.PASS
    return move.cards + sum(1 << 4 * POSITION[rank] for rank in move.ranks), layout.PICK_LAST


def decode_move(view: SeatView, cards: int, its_kind: int) -> Candidate:
    if view.pick is None:
        return next((play for play in view.plays if encode_move(play) == (cards, its_kind)), PASS)
    if view.pick.names_ranks:
        return Move(Action.BOMB, ranks=tuple(RANKS[index // 4] for index in indexes(cards)))
    return Move(view.pick.action, cards)


def encode_round(position: Round) -> State:
    state, players = blank(STATE), len(position.hands)
    for name in _ROUND_FIELDS:
        state[name] = getattr(position, name)
    state.players, state.hands[:players] = players, position.hands
    state.line = sum(seat + 1 << 4 * at for at, seat in enumerate(position.line))
    state.pile_seat = -1 if position.pile_seat is None else position.pile_seat
    state.clearing = not CLEARING.isdisjoint(position.pending)
    for at, seat in enumerate(order := position.order):
        state.neighbours[:, seat] = order[(at + 1) % players], order[at - 1]
    _encode_choices(state, position)
    _encode_pile(state, position.pile)
    _encode_last_round(state, position)
    _encode_exits(state, position)
    return state


def encode_view(view: SeatView, history: Array) -> State:
    """The other hands are right only in size."""
    state = encode_round(any_world(view))
    if view.leader is None:
        state.leader = view.previous[0 if view.rules.next_lead == "winner" else -1]
    state.history[:] = history
    return state


def _encode_choices(state: State, position: Round) -> None:
    state.choices = len(position.choices)
    for at, choice in enumerate(reversed(position.choices)):
        state.phases[at] = layout.GIVE_BACK if choice.backward else _CODES[choice.phase]
        state.choosers[at], state.mosts[at] = choice.seat, choice.most
        state.takers[at], state.offer = -1 if choice.to is None else choice.to, choice.cards


def _encode_pile(state: State, pile: Pile) -> None:
    if pile.top:
        state.pile_cards, state.pile = encode_move(pile.top)
    for name in _PILE_FIELDS:
        state[name] = getattr(pile, name)


def _encode_last_round(state: State, position: Round) -> None:
    state.leading_card = leading_card(position.rules, position.previous)
    state.previous[:] = -1
    for place, seat in enumerate(position.previous):
        state.previous[seat] = place
    for rich, poor, count in swaps(position.rules, position.previous):
        state.wealth[rich], state.wealth[poor] = count, -count


def _encode_exits(state: State, position: Round) -> None:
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
def encode_rules(rules: Rules) -> KernelRules:
    encoded, compiled = blank(RULES), rules.compiled
    for name, value in _plain_values(rules).items():
        encoded[name] = value
    encoded.on[0] = compiled.allowed_on(None)
    when, on = encoded.when, encoded.on
    for its_kind, play in _every_kind(rules).items():
        when[its_kind], on[its_kind] = compiled.matched_by(play), compiled.allowed_on(play)
    _encode_powers(encoded, rules)
    _encode_fouls(encoded, rules)
    describe(encoded, rules)
    return encoded


def _plain_values(rules: Rules) -> dict[str, object]:
    compiled = rules.compiled
    return {name: getattr(rules, name) for name in SWITCHES} | {
        "deck": NATURALS | JOKER_BITS[rules.jokers],
        "equal_rank": rules.equal_rank != "no",
        "equal_skip": rules.equal_rank == "skip",
        "equal_match": rules.equal_rank == "match",
        "jokers_in_stairs": rules.stairs_jokers != "none",
        "jokers_end_stairs": rules.stairs_jokers == "any",
        "rich_give_weakest": rules.rich_give == "weakest",
        "spade_three_fouls": "spade_three" in rules.forbidden_finish,
        "beats": compiled.can_beat,
        "house_beats": compiled.can_beat & compiled.house,
        "counters": compiled.can_counter,
        "in_order": compiled.in_order,
    }


def _every_kind(rules: Rules) -> dict[int, Play]:
    sets = sets_in(NATURALS | JOKER_BITS[rules.jokers])
    return {kind(play): play for play in (*jokers_alone(JOKERS), *sets, *_every_stairs(rules))}


def _every_stairs(rules: Rules) -> Iterator[Play]:
    reach = range(THREE - 1, TWO + 2) if rules.stairs else ()
    for low, high, suit, jokers in product(reach, reach, range(4), range(rules.jokers + 1)):
        if high - low + 1 >= MIN_STAIRS:
            yield Play(STAIRS, high - low + 1, low, high, 1 << suit, JOKER_BITS[jokers])
    for low in range(THREE, TWO - EMPEROR + 2) if rules.emperor else ():
        yield Play(STAIRS, EMPEROR, low, low + EMPEROR - 1, EVERY_SUIT, 0)


def _encode_powers(encoded: KernelRules, rules: Rules) -> None:
    for at, trigger in enumerate(rules.compiled.triggers):
        encoded.ranked |= bool(trigger.rule.when.rank) << at
        if trigger.effect is Effect.EIGHT_CUT and "eight_cut" in rules.forbidden_finish:
            encoded.foul |= 1 << at
        for do, count in trigger.rule.then:
            if do in POWERS:
                encoded[do.value] |= 1 << at
            else:
                encoded.counted[_CODES[do]] |= 1 << at
                encoded.amounts[_CODES[do], at] = count or 0


def _encode_fouls(encoded: KernelRules, rules: Rules) -> None:
    for order, (strongest, weakest) in enumerate([(TWO, THREE), (THREE, TWO)]):
        cards = {"joker": JOKERS, "strongest": OF_RANK[strongest], "weakest": OF_RANK[weakest]}
        encoded.fouling[order] = sum(cards.get(name, 0) for name in rules.forbidden_finish)
