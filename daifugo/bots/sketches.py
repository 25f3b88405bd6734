"""Positions as rows of whole numbers, cheap to write one by one and to read all at once.

A sketch holds only what its seat can see. `features` turns a batch of them into network inputs.
"""

from collections.abc import Sequence

from daifugo.bots.candidates import Candidate, Position, fouling_cards, to_act, unseen_by
from daifugo.engine import MAX_PLAYERS, Do, Effect, Phase, Pile, Play, Rules
from daifugo.engine.dealing import swaps
from daifugo.engine.hands import of_ranks, without
from daifugo.engine.judging.readings import read_play
from daifugo.engine.pile import put_on
from daifugo.engine.plays import JOKERS_ALONE, STAIRS
from daifugo.engine.rules.effects import CLEARING, Effects
from daifugo.engine.rules.impacts import Impact
from daifugo.engine.rules.rule_set import kept_with_rules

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
    *("in_exchange", "giving", "discarding", "bombing"),
    *("locks_suits", "reverses", "skips", "gives", "discards", "bombs"),
)
# These switches are on when a play has a power, on a pile or led, whichever rule gives it that.
_PROBES = {
    "revolution": ("S4 H4 D4 C4", "", Do.REVOLUTION),
    "eight_cut": ("S8", "", Do.CLEAR),
    "spade_three": ("S3", "JK", Do.CLEAR),
    "five_skip": ("S5", "", Do.SKIP),
    "seven_pass": ("S7", "", Do.GIVE),
    "ten_discard": ("S10", "", Do.DISCARD),
    "jack_back": ("SJ", "", Do.BACK),
    "queen_bomber": ("SQ", "", Do.BOMB),
    "sandstorm": ("S3 H3 D3", "", Do.CLEAR),
    "ambulance": ("S9 H9", "", Do.CLEAR),
    "rokurokubi": ("S6 H6", "", Do.CLEAR),
}
_MARK = {name: 1 << at for at, name in enumerate(MARKS)}
_SHAPE_MARK = {STAIRS: _MARK["stairs"], JOKERS_ALONE: _MARK["jokers"]}
_PASS_MARK, _CLEARS_MARK = _MARK["pass"], _MARK["clears"]
# The networks have never met a take or a gift backward, so each looks like a gift.
_PHASE_MARK = {
    Phase.EXCHANGE: _MARK["in_exchange"],
    Phase.GIVE: _MARK["giving"],
    Phase.TAKE: _MARK["giving"],
    Phase.DISCARD: _MARK["discarding"],
    Phase.BOMB: _MARK["bombing"],
}
_POWER_MARK = {
    Do.CLEAR: _CLEARS_MARK,
    Do.REVERSE: _MARK["reverses"],
    Do.SKIP: _MARK["skips"],
    Do.GIVE: _MARK["gives"],
    Do.GIVE_BACK: _MARK["gives"],
    Do.DISCARD: _MARK["discards"],
    Do.BOMB: _MARK["bombs"],
}


def outcome(hand: int, unseen: int, pile: Pile, marks: int = 0) -> tuple[int, ...]:
    top, revolution, jack_back, suit_lock, number_lock, *_ = pile
    marks += revolution + 2 * jack_back + 4 * number_lock
    if top is None:
        return hand, unseen, 0, 0, 0, marks
    return hand, unseen, top.low, top.size, suit_lock, marks + _SHAPE_MARK.get(top.shape, 0)


def outcomes(position: Position, options: Sequence[Candidate]) -> list[int]:
    """One `OUTCOME` for each option of the seat to act, end to end."""
    seat, rules, pile = to_act(position), position.rules, position.pile
    hand, unseen = position.hands[seat], unseen_by(position, seat)
    rows: list[int] = []
    for option in options:
        if isinstance(option, Play):
            after, effects, impact = put_on(
                rules, pile, option, position.sealed, position.countering
            )
            marks = _play_marks(effects, impact) if effects else 0
            rows += outcome(without(hand, option.cards), unseen, after, marks)
        elif position.choices:
            choice = position.choices[0]
            theirs = unseen & ~of_ranks(option.ranks) | (0 if choice.to is None else option.cards)
            clears = 0 if CLEARING.isdisjoint(position.pending) else _CLEARS_MARK
            marks = _PHASE_MARK[choice.phase] + clears
            rows += outcome(choice.leaves(hand, option), theirs, pile, marks)
        else:
            rows += outcome(hand, unseen, pile, _PASS_MARK + _CLEARS_MARK * position.countering)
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


def _play_marks(effects: Effects, impact: Impact) -> int:
    marks = _MARK["locks_suits"] if Effect.SUIT_LOCK in effects else 0
    for do in impact.counts:
        marks |= _POWER_MARK.get(do, 0)
    return marks


def _is_on(rules: Rules, switch: str) -> bool:
    if switch not in _PROBES:
        return bool(getattr(rules, switch))
    cards, pile, do = _PROBES[switch]
    return do in rules.compiled.impact(read_play(cards), read_play(pile) if pile else None).counts


@kept_with_rules
def _about(rules: Rules, previous: tuple[int, ...]) -> tuple[int, ...]:
    switches = sum(_is_on(rules, name) << at for at, name in enumerate(SWITCHES))
    wealth = bytearray(MAX_PLAYERS)
    for rich, poor, count in swaps(rules, previous):
        wealth[rich], wealth[poor] = count, -count % 256
    champion = previous[0] if previous and rules.miyako_ochi else -1
    fouling = fouling_cards(rules, False), fouling_cards(rules, True)
    return switches, *fouling, int.from_bytes(wealth, "little", signed=True), champion
