"""Positions as rows of whole numbers, cheap to write one by one and to read all at once.

A sketch holds only what its seat can see. `features` turns a batch of them into network inputs.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from daifugo.bots.candidates import Candidate, Position, fouling_cards, to_act, unseen_by
from daifugo.engine import MAX_PLAYERS, Effect, Phase, Play, Rules, Table
from daifugo.engine.dealing import swaps
from daifugo.engine.effects import CLEARING, Effects, put_on
from daifugo.engine.hands import of_ranks, without
from daifugo.engine.plays import JOKERS_ALONE, STAIRS

# What a seat would be left with after a move, and what holds whichever move it makes. `wealth`
# (the cards gained in the exchange) and `counts` have a byte for each seat.
OUTCOME = ("hand", "unseen", "low", "size", "suit_lock", "marks")
CONTEXT = (
    *("switches", "fouling", "fouling_in_revolution", "wealth", "champion", "counts"),
    *("direction", "locked_out", "waiting", "owner", "leader"),
)

# The order of these tuples is part of the trained weights.
SWITCHES = (
    *("stairs", "pass_lock", "beat_own_play", "stairs_overlap", "revolution", "eight_cut"),
    *("spade_three", "suit_lock", "number_lock", "five_skip", "seven_pass", "ten_discard"),
    *("jack_back", "queen_bomber", "sandstorm", "ambulance", "rokurokubi"),
)
MARKS = (
    *("revolution", "jack_back", "number_lock", "stairs", "jokers", "clears", "pass"),
    *(Phase.EXCHANGE, Phase.GIVE, Phase.DISCARD, Phase.BOMB),
    *(Effect.SUIT_LOCK, Effect.NINE_REVERSE, Effect.FIVE_SKIP, Effect.SEVEN_PASS),
    *(Effect.TEN_DISCARD, Effect.QUEEN_BOMBER),
)
_MARK = {name: 1 << at for at, name in enumerate(MARKS)}
_SHAPE_MARK = {STAIRS: _MARK["stairs"], JOKERS_ALONE: _MARK["jokers"]}
_PASS_MARK = _MARK["pass"]
_POWERS = frozenset(mark for mark in MARKS if isinstance(mark, Effect))


def outcome(hand: int, unseen: int, table: Table, marks: int = 0) -> tuple[int, ...]:
    pile, revolution, jack_back, suit_lock, number_lock = table
    marks += revolution + 2 * jack_back + 4 * number_lock
    if pile is None:
        return hand, unseen, 0, 0, 0, marks
    return hand, unseen, pile.low, pile.size, suit_lock, marks + _SHAPE_MARK.get(pile.shape, 0)


def outcomes(position: Position, options: Sequence[Candidate]) -> list[int]:
    """One `OUTCOME` for each option of the seat to act, end to end."""
    seat, rules, table = to_act(position), position.rules, position.table
    hand, unseen = position.hands[seat], unseen_by(position, seat)
    rows: list[int] = []
    for option in options:
        left = without(hand, option.cards)
        if isinstance(option, Play):
            after, effects = put_on(rules, table, option)
            rows += outcome(left, unseen, after, _effect_marks(effects))
        elif position.choices:
            kept, phase = ~of_ranks(option.ranks), position.choices[0].phase
            theirs = unseen if phase is Phase.DISCARD else unseen & kept | option.cards
            marks = _MARK[phase] + (_effect_marks(position.pending) & _MARK["clears"])
            rows += outcome(left & kept, theirs, table, marks)
        else:
            rows += outcome(hand, unseen, table, _PASS_MARK)
    return rows


def context(position: Position) -> tuple[int, ...]:
    """The `CONTEXT` of a position, which all its seats can see."""
    rules, hands, owner = position.rules, position.hands, position.pile_seat
    # fmt: off
    return (
        *_about(rules, position.previous), int.from_bytes(map(int.bit_count, hands), "little"),
        position.direction, position.passed if rules.pass_lock else 0, len(position.line),
        -1 if owner is None else owner, -1 if position.choices else position.leader)
    # fmt: on


@cache
def _effect_marks(effects: Effects) -> int:
    clears = 0 if CLEARING.isdisjoint(effects) else _MARK["clears"]
    return clears + sum(_MARK[effect] for effect in _POWERS.intersection(effects))


@lru_cache(maxsize=4096)
def _about(rules: Rules, previous: tuple[int, ...]) -> tuple[int, ...]:
    switches = sum(getattr(rules, name) << at for at, name in enumerate(SWITCHES))
    wealth = bytearray(MAX_PLAYERS)
    for rich, poor, count in swaps(rules, previous):
        wealth[rich], wealth[poor] = count, -count % 256
    champion = previous[0] if previous and rules.miyako_ochi else -1
    fouling = fouling_cards(rules, False), fouling_cards(rules, True)
    return switches, *fouling, int.from_bytes(wealth, "little", signed=True), champion
