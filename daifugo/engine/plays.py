"""Plays, and every play that some cards can make. Nothing here looks at the pile."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple, Protocol

from cards.bits import FIRST_JOKER, JOKERS, NATURALS, RANKS, indexes, to_codes
from cards.card import JOKER, Rank, Suit
from config.core.text import phrase
from daifugo.engine.enums import Code
from daifugo.engine.hands import JOKER_BITS, OF_RANK, OF_SUIT, POSITION, THREE, TWO, jokers_in

MIN_STAIRS, MAX_SET = 3, 6
EMPEROR, EVERY_SUIT = 4, 0b1111
_ANY_SIZE = 0
# What a joker can stand for: any rank, or one step beyond either end.
RANK_SIGNS = {THREE - 1: "-", **{POSITION[rank]: rank.code for rank in RANKS}, TWO + 1: "+"}


class Shape(Code):
    SET = "set", phrase("Set")
    STAIRS = "stairs", phrase("Stairs")
    JOKERS = "jokers", phrase("Jokers alone")


# Looking up a member of an enum is slow, and these are read for every play that is listed.
SET, STAIRS, JOKERS_ALONE = Shape.SET, Shape.STAIRS, Shape.JOKERS


class Shapes(NamedTuple):
    """The options of `Rules` that decide which cards make a play."""

    stairs: bool
    joker_beyond_ends: bool
    emperor: bool
    max_set: int
    stairs_jokers: str
    stairs_without_twos: bool

    @property
    def shapes(self) -> "Shapes":
        return self


class ShapeRules(Protocol):
    @property
    def shapes(self) -> Shapes: ...


class StandIn(NamedTuple):
    """The card that a joker stands for."""

    position: int
    suit: int

    @property
    def code(self) -> str:
        return f"{JOKER.code}={Suit(self.suit).code}{RANK_SIGNS[self.position]}"


class Play(NamedTuple):
    """Some cards under one reading. `low` and `high` are rank positions; `suits` is a bit set."""

    shape: Shape
    size: int
    low: int
    high: int
    suits: int
    cards: int
    stand_ins: tuple[StandIn, ...] = ()

    def count_of(self, rank: Rank) -> int:
        """How many cards of this rank it holds, jokers included."""
        if self.shape is JOKERS_ALONE or not self.low <= POSITION[rank] <= self.high:
            return 0
        return self.size if self.shape is SET else 1

    @property
    def ends_in_a_joker(self) -> bool:
        return any(each.position in (self.low, self.high) for each in self.stand_ins)

    @property
    def words(self) -> list[str]:
        """Card codes with the readings: `["S4", "JK=S5", "S6"]`."""
        return list(_words(self))

    def __repr__(self) -> str:
        return f"<Play {' '.join(self.words)}>"


@cache
def _words(play: Play) -> tuple[str, ...]:
    naturals = play.cards & NATURALS
    placed = dict(zip(indexes(naturals), to_codes(naturals), strict=True))
    if play.shape is STAIRS:
        placed |= {4 * each.position + each.suit: each.code for each in play.stand_ins}
        return tuple(placed[index] for index in sorted(placed))
    words = (*placed.values(), *(each.code for each in play.stand_ins))
    return words + (JOKER.code,) * (play.size - len(words))


_LONE_JOKERS = tuple(Play(JOKERS_ALONE, n, TWO + 1, TWO + 1, 0, JOKER_BITS[n]) for n in (1, 2))
ONE_OF_EACH_SUIT = tuple(
    sum(1 << 4 * step + suit for step, suit in enumerate(suits)) for suits in permutations(range(4))
)


def all_plays(rules: ShapeRules, hand: int) -> list[Play]:
    """Every reading of every group of cards in a hand."""
    sets, most = sets_in(hand), rules.shapes.max_set
    if most and hand > NATURALS:
        sets = [play for play in sets if play.size <= most]
    return [*sets, *stairs_in(rules, hand), *jokers_alone(hand)]


def jokers_alone(hand: int) -> tuple[Play, ...]:
    return _LONE_JOKERS[: jokers_in(hand)]


def sets_in(hand: int, size: int = _ANY_SIZE) -> list[Play]:
    jokers, rest = hand & JOKERS, hand & NATURALS
    found: list[Play] = []
    while rest:
        of_rank = rest & OF_RANK[(rest.bit_length() - 1) >> 2]
        found += _sets_of_rank(of_rank | jokers)[size]
        rest ^= of_rank
    return found


def stairs_in(rules: ShapeRules, hand: int) -> list[Play]:
    stairs, beyond_ends, emperor, _, where_jokers, without_twos = rules.shapes
    found: list[Play] = []
    if stairs:
        jokers = 0 if where_jokers == "none" else hand & JOKERS
        for of_suit in OF_SUIT:
            found += _stairs_of_suit(hand & of_suit | jokers, beyond_ends)
    if emperor:
        for low in range(THREE, TWO - EMPEROR + 2):
            found += _emperors(low, hand >> 4 * low & 0xFFFF)
    if where_jokers == "inside":
        found = [play for play in found if not play.ends_in_a_joker]
    return [play for play in found if play.high < TWO] if without_twos else found


@lru_cache(maxsize=1 << 15)
def _emperors(low: int, held: int) -> tuple[Play, ...]:
    """The emperors that start at rank `low`. `held` is a hand's 16 bits from that rank up."""
    return tuple(_emperor(low, cards) for cards in ONE_OF_EACH_SUIT if held & cards == cards)


@cache
def _emperor(low: int, cards: int) -> Play:
    return Play(STAIRS, EMPEROR, low, low + EMPEROR - 1, EVERY_SUIT, cards << 4 * low)


@cache
def _sets_of_rank(cards: int) -> tuple[tuple[Play, ...], ...]:
    """The sets that cards of one rank make: all at index 0, and those of size n at index n."""
    held = list(indexes(cards & NATURALS))
    every = tuple(
        play
        for count in range(1, len(held) + 1)
        for naturals in combinations(held, count)
        for jokers in range(jokers_in(cards) + 1)
        for play in _set_readings(naturals, jokers)
    )
    sizes = range(1, MAX_SET + 1)
    return every, *(tuple(play for play in every if play.size == size) for size in sizes)


def _set_readings(naturals: tuple[int, ...], jokers: int) -> Iterator[Play]:
    position = naturals[0] // 4
    cards = sum(1 << index for index in naturals) | JOKER_BITS[jokers]
    suits = [index % 4 for index in naturals]
    lacking = [suit for suit in range(4) if suit not in suits]
    for taken in combinations(lacking, min(jokers, len(lacking))):
        stand_ins = tuple(StandIn(position, suit) for suit in taken)
        all_suits = sum(1 << suit for suit in (*suits, *taken))
        yield Play(SET, len(naturals) + jokers, position, position, all_suits, cards, stand_ins)


@lru_cache(maxsize=1 << 15)
def _stairs_of_suit(cards: int, beyond_ends: bool) -> tuple[Play, ...]:
    if cards.bit_count() < MIN_STAIRS:
        return ()
    held = {index // 4 for index in indexes(cards) if index < FIRST_JOKER}
    suit, jokers = next(indexes(cards)) % 4, jokers_in(cards)
    reach = range(THREE - beyond_ends, TWO + beyond_ends + 1)
    found = []
    for low in reach:
        gaps: list[int] = []
        for high in range(low, reach.stop):
            if high not in held:
                gaps.append(high)
            if len(gaps) > jokers:
                break
            if high - low + 1 < MIN_STAIRS:
                continue
            # A spare joker may also stand for a card that the player holds back.
            holds = [position for position in range(low, high + 1) if position in held]
            for spare in range(jokers - len(gaps) + 1):
                for kept in combinations(holds, spare):
                    found.append(_stairs(suit, low, high, tuple(sorted((*gaps, *kept)))))
    return tuple(found)


@cache
def _stairs(suit: int, low: int, high: int, wild: tuple[int, ...]) -> Play:
    naturals = sum(1 << 4 * at + suit for at in range(low, high + 1) if at not in wild)
    stand_ins = tuple(StandIn(position, suit) for position in wild)
    cards = naturals | JOKER_BITS[len(wild)]
    return Play(STAIRS, high - low + 1, low, high, 1 << suit, cards, stand_ins)
