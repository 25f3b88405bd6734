"""The showdown being edited on the poker page. Its hands may not be complete or valid yet."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from django.http import QueryDict
from django.urls import reverse

from cards.card import Card
from cards.notation import UnreadableCard, read_card, split_cards
from katas.poker.judge import (
    MAX_HANDS,
    Entry,
    Hand,
    Judgement,
    check_hand_count,
    default_name,
    judge,
)

_SHOWN_CARDS = 7


class DraftHand(NamedTuple):
    entry: Entry
    default_name: str
    cards: list[Card]
    judged: Hand | None


@dataclass(frozen=True)
class Draft:
    entries: list[Entry]
    ace_low: bool = True
    title: str = ""

    @classmethod
    def read(cls, data: QueryDict) -> Draft:
        typed = zip_longest(data.getlist("name"), data.getlist("cards"), fillvalue="")
        entries = [Entry(name, cards) for name, cards in typed]
        if entries:
            check_hand_count(len(entries))
        # An unticked box sends nothing, so the form has a hidden "off" that a tick overrides.
        return cls(entries, data.get("ace_low") != "off", data.get("title", ""))

    @property
    def url(self) -> str:
        query = {
            "name": [entry.name for entry in self.entries],
            "cards": [entry.cards for entry in self.entries],
            "ace_low": "on" if self.ace_low else "off",
            "title": [self.title] if self.title else [],
        }
        return reverse("poker:index", query=query)

    @property
    def size(self) -> int:
        """Cards to a hand, going by the first that has any."""
        sizes = (len(split_cards(entry.cards)) for entry in self.entries)
        return 2 if next(filter(None, sizes), 0) == 2 else 5

    @property
    def has_room(self) -> bool:
        return len(self.entries) < MAX_HANDS

    def edited(self, action: str) -> Draft:
        """After `add` or `remove-N`. Any other action leaves the hands as they are."""
        kept = [entry for index, entry in enumerate(self.entries) if action != f"remove-{index}"]
        added = [Entry("", "")] if action == "add" and self.has_room else []
        return replace(self, entries=kept + added)

    def judgement(self) -> Judgement | None:
        """None while a hand is still empty."""
        waiting = not all(split_cards(entry.cards) for entry in self.entries)
        return None if waiting else judge(self.entries, ace_low=self.ace_low)

    def hands(self, judgement: Judgement | None) -> list[DraftHand]:
        return [
            DraftHand(
                entry,
                default_name(index, len(self.entries)),
                _readable_cards(entry),
                judgement.hands[index] if judgement else None,
            )
            for index, entry in enumerate(self.entries)
        ]


def _readable_cards(entry: Entry) -> list[Card]:
    cards = []
    for word in split_cards(entry.cards)[:_SHOWN_CARDS]:
        with suppress(UnreadableCard):
            cards.append(read_card(word))
    return cards
