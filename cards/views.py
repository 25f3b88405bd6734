"""The page of cards. Its two cards live in the address, so Back and reload show the same."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards import bits, deck
from cards.card import JOKER, Card, Suit
from cards.forms import TwoCardsForm

OPENING = {"a": "A♠", "b": "A♥"}
DECK = [*([card for card in bits.CARDS if card.suit is suit] for suit in Suit), [JOKER, JOKER]]


class BothForms(NamedTuple):
    """A card as a typed value, and as a place in a bit set."""

    card: Card
    number: int

    @property
    def nibbles(self) -> list[str]:
        """Its bit set, with a group of four for each rank and one of two for the jokers."""
        return f"{1 << self.number:067_b}".split("_")


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    asked = _asked(request)
    form = TwoCardsForm(asked)
    form.full_clean()
    cards = [card for card in form.cleaned_data.values() if card]
    both_jokers = cards == [JOKER, JOKER]
    numbers = bits.indexes(bits.JOKERS) if both_jokers else map(bits.index_of, cards)
    context = {
        "form": form,
        "shown": list(map(BothForms, cards, numbers)),
        "has_joker": JOKER in cards,
        "likeness": _likeness(*cards) if len(cards) == 2 else [],
        "deck": DECK,
        # Tapping a card in the deck compares it with the one that was first.
        "before": cards[0] if cards else "",
    }
    return render(request, "cards/index.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
def draw(request: HttpRequest) -> HttpResponse:
    """Put a random card first, and keep the second."""
    return redirect(reverse("cards:index", query=_asked(request) | {"a": str(deck.random_card())}))


def _asked(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET[name] for name in OPENING if name in request.GET} or OPENING


def _likeness(a: Card, b: Card) -> list[tuple[str, bool]]:
    return [
        (_("Same suit"), a.same_suit(b)),
        (_("Same rank"), a.same_rank(b)),
        (_("Same card"), a.same_card(b)),
    ]
