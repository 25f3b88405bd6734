"""Settling an argument. The whole question is in the address, so that it can be shared."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from cards.bits import RANKS, to_codes
from cards.card import Card, Suit
from cards.notation import read_card, split_cards
from config.core.accounts.guests import current_guest
from config.core.web.forms import refusals_on
from config.core.web.http import public_url
from daifugo import engine
from daifugo.engine.readings import read_words
from daifugo.pages.rules_form import RulesForm, rules_query
from daifugo.wording.descriptions import named_rules

DECK = [Card(suit, rank) for suit in Suit for rank in RANKS]
_TYPING = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
_IN_FORCE = {
    "revolution_now": engine.Effect.REVOLUTION,
    "jack_back_now": engine.Effect.JACK_BACK,
    "suits_locked": engine.Effect.SUIT_LOCK,
    "numbers_locked": engine.Effect.NUMBER_LOCK,
}
_UNDONE = {
    "revolution_undone": engine.Effect.REVOLUTION,
    "jack_back_undone": engine.Effect.JACK_BACK,
}


def _cards_field(label: Any, placeholder: Any) -> forms.CharField:
    widget = forms.TextInput(_TYPING | {"placeholder": placeholder})
    return forms.CharField(label=label, required=False, max_length=200, widget=widget)


def _as_tapped(typed: str) -> list[str]:
    """For the tappable deck, whose script knows only the plainest spellings."""
    parts = (word.partition("=") for word in split_cards(typed))
    return [str(read_card(card)) + equals + reading for card, equals, reading in parts]


class QuestionForm(forms.Form):
    pile = _cards_field(_("On the pile"), _("Empty for a lead"))
    cards = _cards_field(_("The play"), "S4 S5 JK")
    revolution_now = forms.BooleanField(label=_("Revolution"), required=False)
    jack_back_now = forms.BooleanField(label=_("Jack-back"), required=False)
    suits_locked = forms.BooleanField(label=_("Suit lock"), required=False)
    numbers_locked = forms.BooleanField(label=_("Number lock"), required=False)
    revolution_undone = forms.BooleanField(label=_("The pile undid a revolution"), required=False)
    jack_back_undone = forms.BooleanField(label=_("The pile ended jack-back"), required=False)

    def conditions(self) -> list[forms.BoundField]:
        return [self[name] for name in _IN_FORCE]

    def undoings(self) -> list[forms.BoundField]:
        return [self[name] for name in _UNDONE]

    def answer(self, rules: engine.Rules) -> dict[str, Any]:
        asked = self.cleaned_data
        in_force, undone = (
            [effect for name, effect in ticks.items() if asked[name]]
            for ticks in (_IN_FORCE, _UNDONE)
        )
        pile = engine.read_pile(rules, asked["pile"], in_force)
        verdict, remarks = engine.rule_after(rules, asked["cards"], pile, in_force, undone)
        held = to_codes(read_words(asked["cards"])[0])
        fired = [rules.house_rules[at] for at in verdict.fired]
        return {
            "pile": pile and pile.words,
            "play": verdict.reading.words if verdict.reading else held,
            "verdict": verdict if held else None,
            "fired": named_rules(fired, rules),
            "remarks": remarks,
            "as_read": {asked[side]: _as_tapped(asked[side]) for side in ("pile", "cards")},
        }

    def query(self) -> dict[str, str]:
        asked = self.cleaned_data.items()
        return {name: "on" if value is True else value for name, value in asked if value}


@require_safe
@vary_on_headers("HX-Request")
def judge(request: HttpRequest) -> HttpResponse:
    form, rules = QuestionForm(request.GET), RulesForm(request.GET, current_guest(request))
    context: dict[str, Any] = {"form": form, "rules": rules, "deck": DECK}
    address = request.get_full_path()
    if form.is_valid() and rules.is_valid():
        chosen = rules.cleaned_data["rules"]
        query = {**form.query(), **rules_query(chosen, rules.starter.key)}
        address = f"{request.path}?{urlencode(query, doseq=True)}"
        context["link"] = public_url(request, address)
        with refusals_on(form):
            context |= form.answer(chosen)
    template = "verdict" if "HX-Request" in request.headers else "page"
    status = 400 if form.errors or rules.errors else 200
    response = render(request, f"daifugo/judge/{template}.html", context, status=status)
    return replace_url(response, address)
