"""Hands against each other: who wins, by what, and how that is said."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from cards.card import Card, Rank
from cards.deck import SYSTEM_RANDOM, new_deck
from cards.notation import read_card, split_cards
from config.core.errors import Refusal
from config.core.text import Phrase, excerpt, listed, phrase
from katas.poker.strength import LADDERS, Category, Strength, rate

MAX_HANDS = 10

# A name from a file is printed, and must not steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_KATA_NAMES = (phrase("Black"), phrase("White"))
_OUTCOMES = {"win": phrase("win"), "draw": phrase("draw"), "lose": phrase("lose")}


class Entry(NamedTuple):
    """A hand as someone gave it. The name may be empty."""

    name: str
    cards: str | Sequence[str]


@dataclass(frozen=True, slots=True)
class Hand:
    name: str
    named: bool
    cards: tuple[Card, ...]
    strength: Strength
    outcome: str

    @property
    def category(self) -> Category:
        return self.strength.category

    @property
    def outcome_label(self) -> Phrase:
        return _OUTCOMES[self.outcome]

    @property
    def codes(self) -> list[str]:
        return [card.code for card in self.cards]

    @property
    def description(self) -> str:
        """`hand: straight, cards: 'A♦' and 'K♥'`: the kata's form, translating only "and"."""
        cards = _listed([f"'{card}'" for card in self.cards])
        return f"hand: {self.category}, cards: {cards}"


@dataclass(frozen=True)
class Judgement:
    """Made for one reply: its verdict stays in the language that it was first read in."""

    hands: tuple[Hand, ...]

    @property
    def winners(self) -> list[int]:
        return [index for index, hand in enumerate(self.hands) if hand.outcome != "lose"]

    @cached_property
    def deciding_rank(self) -> Rank | None:
        """The winner's rank that beat the runner-up, when both have the same category."""
        best, *others = sorted({hand.strength for hand in self.hands}, reverse=True)
        if not others or others[0].category != best.category:
            return None
        pairs = zip(best.ranks, others[0].ranks, strict=True)
        return next(ours for ours, theirs in pairs if ours != theirs)

    @property
    def deciding_cards(self) -> list[Card]:
        rank = self.deciding_rank
        winning = (card for index in self.winners for card in self.hands[index].cards)
        return [card for card in winning if card.rank == rank]

    @cached_property
    def verdict(self) -> str:
        """`White wins. - with high card: A`"""
        winners = [self.hands[index] for index in self.winners]
        if len(self.hands) == 1:
            return self.hands[0].description
        if len(winners) == len(self.hands):
            return str(phrase("Tie."))
        label, rank = winners[0].category.label, self.deciding_rank
        reason = f"{label}: {rank.code}" if rank else label
        names = _listed([hand.name for hand in winners])
        if len(winners) > 1:
            return str(phrase("%(names)s tie. - with %(reason)s", names=names, reason=reason))
        return str(phrase("%(name)s wins. - with %(reason)s", name=names, reason=reason))

    @property
    def report(self) -> list[str]:
        """What the katas print: a line for each two-card hand, or else the verdict."""
        if len(self.hands) == 1 or len(self.hands[0].cards) == 5:
            return [self.verdict]
        return [
            f"{hand.name if hand.named else f'cards{number}'} {hand.description},"
            f" judge: {hand.outcome}"
            for number, hand in enumerate(self.hands, 1)
        ]

    @property
    def warnings(self) -> list[str]:
        dealt = [card for hand in self.hands for card in hand.cards]
        return [
            str(
                phrase(
                    "%(card)s is in more than one hand: one deck could not deal this.", card=card
                )
            )
            for card, times in Counter(dealt).items()
            if times > 1
        ]


def judge(entries: Sequence[Entry], *, ace_low: bool = True) -> Judgement:
    check_hand_count(len(entries))
    names = [_name(entry, index, len(entries)) for index, entry in enumerate(entries)]
    hands = [split_cards(entry.cards) for entry in entries]
    strengths = [_rate(name, words, ace_low) for name, words in zip(names, hands, strict=True)]
    if len(set(map(len, hands))) > 1:
        raise Refusal(
            "mixed_sizes", phrase("Two-card and five-card hands cannot be compared."), "hands"
        )
    best = max(strengths)
    top = "win" if strengths.count(best) == 1 else "draw"
    return Judgement(
        tuple(
            Hand(
                name=name,
                named=bool(entry.name.strip()),
                cards=tuple(map(read_card, words)),
                strength=strength,
                outcome=top if strength == best else "lose",
            )
            for entry, name, words, strength in zip(entries, names, hands, strengths, strict=True)
        )
    )


def wins(judgements: Iterable[Judgement]) -> Counter[str]:
    """How often each name won outright. A hand alone has beaten nobody."""
    contests = (each.hands for each in judgements if len(each.hands) > 1)
    return Counter(hand.name for hands in contests for hand in hands if hand.outcome == "win")


def deal(size: int, hands: int, rng: Random = SYSTEM_RANDOM) -> list[Entry]:
    """Random hands from one deck, each with its highest card first."""
    check_hand_count(hands)
    if size not in LADDERS:
        raise Refusal("hand_size", phrase("Deal 2 or 5 cards to a hand."), "size")
    cards = rng.sample(new_deck(), size * hands)
    dealt = (
        sorted(cards[seat::hands], key=lambda card: -(card.rank or 0)) for seat in range(hands)
    )
    return [Entry("", " ".join(map(str, hand))) for hand in dealt]


def default_name(index: int, hands: int) -> str:
    return str(_KATA_NAMES[index] if hands == 2 else phrase("Hand %(number)d", number=index + 1))


def check_hand_count(count: int) -> None:
    if not 1 <= count <= MAX_HANDS:
        raise Refusal(
            "hand_count",
            phrase("Give 1 to %(most)d hands, not %(count)d.", most=MAX_HANDS, count=count),
            "hands",
        )


def _name(entry: Entry, index: int, hands: int) -> str:
    return _CONTROLS.sub("\ufffd", " ".join(entry.name.split())) or default_name(index, hands)


def _rate(name: str, words: list[str], ace_low: bool) -> Strength:
    try:
        return rate(words, ace_low)
    except Refusal as refusal:
        message = phrase("%(name)s: %(cause)s", name=excerpt(name), cause=refusal.message)
        raise Refusal(refusal.code, message, "hands") from refusal


def _listed(items: Sequence[str]) -> str:
    *first, last = items
    if not first:
        return last
    return str(phrase("%(first)s and %(last)s", first=listed(first), last=last))
