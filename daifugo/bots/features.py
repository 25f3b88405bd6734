"""From sketches to network inputs, a whole batch at a time.

Inside this module an array has one column for each sketch. Ranks run weakest first under the
sketch's own order, so that what is learned of a 2 also holds for a 3 in a revolution.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cards.bits import FIRST_JOKER, NATURALS
from cards.card import Rank
from daifugo.bots.sketches import CONTEXT, MARKS, OUTCOME, SWITCHES
from daifugo.engine import MAX_PLAYERS
from daifugo.engine.hands import OF_RANK, OF_SUIT, POSITION, SPADE_THREE

Array: TypeAlias = NDArray[Any]
Columns = dict[str, Array]

_RANKS = np.arange(13, dtype=np.int8)[:, None]
_SEATS = np.arange(MAX_PLAYERS)[:, None]
_STRONGER = np.triu(np.ones((13, 13), np.float32), 1)
# The ways to take a set of some size from so many cards of a rank.
_WAYS = np.array([[comb(held, size) for held in range(5)] for size in range(7)], np.float32)
# How exposed a group is, from 0 (nothing natural beats it) to 6, by the ways to beat it.
_EXPOSURE = np.searchsorted([0, 1, 3, 6, 11, 19], np.arange(80))
_POWER_RANKS = (Rank.FIVE, Rank.SEVEN, Rank.EIGHT, Rank.TEN, Rank.JACK, Rank.QUEEN)
_POWER_SWITCHES = [
    "five_skip",
    "seven_pass",
    "eight_cut",
    "ten_discard",
    "jack_back",
    "queen_bomber",
]
_POWER_CARDS = np.array([OF_RANK[POSITION[rank]] for rank in _POWER_RANKS])[:, None]
_count = np.bitwise_count


def features(
    outcomes: Sequence[int], contexts: Sequence[int], seats: Sequence[int], repeats: Sequence[int]
) -> Array:
    """One row for each outcome. Each context, with its seat, serves so many outcomes in turn."""
    shared, sketch = _columns(CONTEXT, contexts), _columns(OUTCOME, outcomes)
    rivals = _rivals(shared, np.array(seats, np.int64))
    for name in ("switches", "fouling", "fouling_in_revolution"):
        sketch[name] = np.repeat(shared[name], repeats)
    sketch["answerer_cards"] = np.repeat(rivals["answerer_cards"], repeats)
    marks, switches = _bits(sketch["marks"], len(MARKS)), _bits(sketch["switches"], len(SWITCHES))
    on = dict(zip(SWITCHES, switches, strict=True))
    marked = dict(zip(MARKS, marks, strict=True))
    company = np.repeat(_stack(_company(rivals)), repeats, axis=1)
    blocks = [marks, switches, company, *_hand(sketch, marked, on), *_pile(sketch, marked)]
    return _stack(iter(blocks)).T


def _columns(names: Sequence[str], numbers: Sequence[int]) -> Columns:
    table = np.array(numbers, np.int64).reshape(-1, len(names))
    return dict(zip(names, np.ascontiguousarray(table.T), strict=True))


def _stack(blocks: Iterator[Array]) -> Array:
    rows = [block if block.ndim == 2 else block[None] for block in blocks]
    return np.concatenate(rows, dtype=np.float32)


def _bits(numbers: Array, width: int) -> Array:
    bits: Array = numbers & (1 << np.arange(width))[:, None] != 0
    return bits


def _at_most(values: Array, *limits: int) -> Array:
    within: Array = values <= np.array(limits)[:, None]
    return within


def _by_rank(cards: Array, reverse: Array) -> Array:
    """The suits held of each rank, as a bit set."""
    pairs = np.ascontiguousarray(cards.astype("<i8").view(np.uint8).reshape(-1, 8).T)
    suits = np.stack([pairs & 15, pairs >> 4], axis=1).reshape(16, -1)[:13]
    return np.where(reverse, suits[::-1], suits)


def _ranks_held(cards: Array) -> Array:
    ranks: Array = _count((cards | cards >> 1 | cards >> 2 | cards >> 3) & OF_SUIT[0])
    return ranks


def _stairs_starts(cards: Array) -> Array:
    naturals = cards & NATURALS
    return naturals & naturals >> 4 & naturals >> 8


def _rivals(shared: Columns, seat: Array) -> Columns:
    """Of the others still in: how many cards each holds, and who may still answer."""
    seats = (seat + _SEATS[1:] * shared["direction"]) % MAX_PLAYERS
    counts = shared["counts"] >> 8 * seats & 255
    still_in = counts > 0
    answering = still_in & (shared["locked_out"] >> seats & 1 == 0)
    order, rivals = still_in.cumsum(0), still_in.sum(0)
    champion, owner = shared["champion"], shared["owner"]
    return {
        "rivals": rivals,
        "rival_cards": counts.sum(0),
        "fewest": np.where(still_in, counts, 99).min(0),
        "next": (counts * (order == 1)).sum(0),
        "after_next": (counts * (order == np.minimum(rivals, 2))).sum(0),
        "last": (counts * (order == rivals)).sum(0),
        "owner": np.select(
            [owner == seat, owner < 0], [-2, -1], (counts * (seats == owner)).sum(0)
        ),
        "waiting": shared["waiting"],
        "answerers": answering.sum(0),
        "answerer_cards": (counts * answering).sum(0),
        "answerer_fewest": np.where(answering, counts, 99).min(0),
        "answerer_wealth": ((shared["wealth"] >> 8 * seats).astype(np.int8) * answering).sum(0),
        "wealth": (shared["wealth"] >> 8 * seat).astype(np.int8),
        "champion": champion == seat,
        "champion_cards": (counts * (seats == champion)).sum(0),
        "from_leader": ((rivals + 1 - order) * (seats == shared["leader"])).sum(0),
    }


def _company(rivals: Columns) -> Iterator[Array]:
    yield _at_most(rivals["rivals"], 1, 2, 3, 4)
    yield rivals["rival_cards"] / 30
    for name in ("fewest", "next", "last", "answerer_fewest"):
        yield _at_most(rivals[name], 1, 2, 3, 5)
    for name in ("fewest", "next", "after_next", "last"):
        yield np.minimum(rivals[name], 14) / 7
    yield _at_most(rivals["owner"], -2, -1, 0, 1, 2, 4)
    yield _at_most(rivals["waiting"], 1, 2, 3)
    yield _at_most(rivals["answerers"], 0, 1, 2)
    yield _at_most(rivals["from_leader"], 0, 1, 2)
    yield rivals["from_leader"] == rivals["rivals"]
    yield from (rivals["answerer_wealth"] / 2, rivals["wealth"] / 2)
    yield from (rivals["champion_cards"] > 0, rivals["champion"])


def _hand(sketch: Columns, marked: Columns, on: Columns) -> Iterator[Array]:
    """The hand as stairs and sets, and how each set stands against the unseen cards."""
    hand, unseen, revolution = sketch["hand"], sketch["unseen"], marked["revolution"]
    naturals, jokers = hand & NATURALS, _count(hand >> FIRST_JOKER)
    starts = _stairs_starts(hand) * on["stairs"]
    in_stairs, stairs = starts | starts << 4 | starts << 8, _count(starts & ~(starts << 4))
    pays = stairs + _ranks_held(naturals & ~in_stairs) <= _ranks_held(naturals)
    in_stairs, stairs = in_stairs * pays, stairs * pays
    in_sets = naturals & ~in_stairs
    mine, theirs = _count(_by_rank(in_sets, revolution)), _count(_by_rank(unseen, revolution))
    turns = stairs + _ranks_held(in_sets)
    yield from (mine == 1, mine >= 2, mine >= 3, theirs * np.float32(0.25))
    yield _by_rank(in_stairs, revolution)[[0, 2, 4, 6, 8, 10, 12]] > 0
    yield from (stairs, _count(in_stairs) / 4, starts & starts >> 8 != 0, (mine == 4).any(0))
    yield from (turns / 4, _at_most(turns, 0, 1, 2, 3, 4))
    yield from (_count(hand) / 8, _at_most(_count(hand), 1, 2, 3))
    yield from (jokers, _count(unseen >> FIRST_JOKER), hand & SPADE_THREE, unseen & SPADE_THREE)
    gapped = in_sets & in_sets >> 4 | in_sets & in_sets >> 8
    yield _count(gapped) * (on["stairs"] & (jokers > 0)) / 2
    powers = np.stack([on[switch] for switch in _POWER_SWITCHES])
    yield _count(hand & _POWER_CARDS) * powers / 2
    fouling = np.where(revolution, sketch["fouling_in_revolution"], sketch["fouling"])
    yield from (_count(hand & fouling) / 2, _at_most(_ranks_held(naturals & ~fouling), 0, 1))
    yield from _exposure(mine, theirs, revolution, on["eight_cut"], stairs)


def _exposure(
    mine: Array, theirs: Array, revolution: Array, eight_cut: Array, stairs: Array
) -> Iterator[Array]:
    width, eight = mine.shape[1], POSITION[Rank.EIGHT]
    cuts = (np.where(revolution, 12 - eight, eight) == _RANKS) & eight_cut
    singles, pairs, triples = (_STRONGER @ _WAYS[size].take(theirs) for size in (1, 2, 3))
    beaters = np.where(mine == 1, singles, np.where(mine == 2, pairs, triples)) * ~cuts
    exposure = _EXPOSURE.take(beaters.astype(np.intp))
    cells = (np.minimum(mine, 3) * 7 + exposure) * width + np.arange(width)
    yield np.bincount(cells.ravel(), minlength=28 * width).reshape(28, width)[7:26] * np.float32(
        0.5
    )
    held = mine > 0
    losers = (held & (beaters > 0)).sum(0)
    yield from (_at_most(losers, 0, 1, 2), _at_most(losers + stairs, 0, 1))
    yield np.stack([(mine * (singles <= limit)).sum(0) for limit in (0, 2, 5)]) / 2
    share = beaters * held / (theirs.sum(0) + np.float32(1))
    yield from (share.sum(0) / 2, share.max(0), share.sum(0) - share.max(0))


def _pile(sketch: Columns, marked: Columns) -> Iterator[Array]:
    """The play on top: how likely it is to stand, and whether this seat could take it back."""
    low, size, lock = sketch["low"], sketch["size"], sketch["suit_lock"].astype(np.uint8)
    reverse, stairs = marked["revolution"] != marked["jack_back"], marked["stairs"]
    open_pile = (size > 0) & ~marked["clears"] & ~marked["jokers"]
    strength = np.where(reverse, 12 - low, low)
    stronger = (strength.astype(np.int8) < _RANKS) & open_pile
    needed = np.where(stairs, 1, size) * 5

    def answers(cards: Array) -> Array:
        suits = _by_rank(np.where(stairs, _stairs_starts(cards), cards), reverse)
        ways: Array = np.where(lock > 0, suits & lock == lock, _WAYS.take(needed + _count(suits)))
        ways *= stronger
        return ways

    theirs, mine = answers(sketch["unseen"]), answers(sketch["hand"])
    threats = theirs.sum(0)
    share = sketch["answerer_cards"] / np.maximum(_count(sketch["unseen"]), 1)
    joker_answers = (sketch["unseen"] > NATURALS) & open_pile
    yield from (_at_most(size, 0, 1, 2, 3), strength * open_pile / 12, lock > 0)
    yield from (_at_most(threats, 0, 1, 3, 7), np.log1p(threats) / 2, share, joker_answers * share)
    yield np.exp(-threats * share * np.where(size > 1, 0.25, 0.8))
    yield np.minimum(mine.sum(0), 3) / 3
    yield ((mine > 0) * (_RANKS + 1)).max(0) >= np.maximum(((theirs > 0) * (_RANKS + 1)).max(0), 1)
