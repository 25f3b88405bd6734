"""Settling an argument. The whole question is in the address, so that it can be shared."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from cards.bits import RANKS, to_codes
from cards.card import Card, Rank, Suit
from cards.notation import read_card, split_cards
from config.core.accounts.guests import current_guest
from config.core.web.forms import refusals_on
from config.core.web.http import public_url
from daifugo import engine
from daifugo.engine.judging.readings import read_words
from daifugo.engine.judging.rulings import possible_conditions
from daifugo.engine.pile import WHOLE_RANK
from daifugo.engine.rules.leads import opening_cards
from daifugo.pages.rules.forms.rules import RulesForm, rules_query
from daifugo.wording.descriptions import named_rules

DECK = [Card(suit, rank) for suit in Suit for rank in RANKS]
_THREES = [Card(suit, Rank.THREE) for suit in Suit]
_TYPING = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
_IN_FORCE = {
    "revolution_now": engine.Effect.REVOLUTION,
    "jack_back_now": engine.Effect.JACK_BACK,
    "suits_locked": engine.Effect.SUIT_LOCK,
    "numbers_locked": engine.Effect.NUMBER_LOCK,
    "sealed": engine.Effect.SEAL,
    "countering": engine.Effect.COUNTER,
    "must_match": engine.Effect.EQUAL_MATCH,
}
_USUAL = ("revolution_now", "jack_back_now", "suits_locked", "numbers_locked")
_UNDONE = {
    "revolution_undone": engine.Effect.REVOLUTION,
    "jack_back_undone": engine.Effect.JACK_BACK,
}


def _cards_field(label: Any, placeholder: Any) -> forms.CharField:
    widget = forms.TextInput(_TYPING | {"placeholder": placeholder})
    return forms.CharField(label=label, required=False, max_length=200, widget=widget)


def _as_tapped(typed: str) -> list[str]:
    """The typed cards in their standard spelling, the only one that the deck's script reads."""
    parts = (word.partition("=") for word in split_cards(typed))
    return [str(read_card(card)) + equals + reading for card, equals, reading in parts]


class JudgeForm(forms.Form):
    pile = _cards_field(_("On the pile"), _("Empty for a lead"))
    cards = _cards_field(_("The play"), "S4 S5 JK")
    revolution_now = forms.BooleanField(label=_("Revolution"), required=False)
    jack_back_now = forms.BooleanField(label=_("Jack-back"), required=False)
    suits_locked = forms.BooleanField(label=_("Suit lock"), required=False)
    numbers_locked = forms.BooleanField(label=_("Number lock"), required=False)
    locked = forms.MultipleChoiceField(
        label=_("Locked suits"),
        choices=[(suit.code, suit.symbol) for suit in Suit],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    sealed = forms.BooleanField(label=_("No more revolutions"), required=False)
    countering = forms.BooleanField(label=_("The pile is about to clear"), required=False)
    must_match = forms.BooleanField(label=_("The rank must be matched"), required=False)
    stacked = forms.TypedChoiceField(
        label=_("Cards of its rank just beneath the pile"),
        choices=[("", "0"), *((count, str(count)) for count in range(1, WHOLE_RANK))],
        coerce=int,
        required=False,
    )
    opening = forms.ChoiceField(
        label=_("The play must hold"),
        choices=[("", _("No particular card")), *((card.code, str(card)) for card in _THREES)],
        required=False,
    )
    revolution_undone = forms.BooleanField(label=_("The pile undid a revolution"), required=False)
    jack_back_undone = forms.BooleanField(label=_("The pile ended jack-back"), required=False)
    settled = forms.BooleanField(label=_("Ignore the pile’s own effects"), required=False)

    def usual_ticks(self) -> list[forms.BoundField]:
        return [self[name] for name in _USUAL]

    def rare_ticks(self) -> list[forms.BoundField]:
        """The page shows each only where it can matter."""
        return [self[name] for name in (*_IN_FORCE, *_UNDONE, "settled") if name not in _USUAL]

    def rare_choices(self) -> list[forms.BoundField]:
        return [self["stacked"], self["opening"]]

    def clean_stacked(self) -> int:
        return self.cleaned_data["stacked"] or 0

    def clean(self) -> None:
        if not self.cleaned_data["suits_locked"]:  # The page hides the suits then.
            self.cleaned_data["locked"] = []

    def answer(self, rules: engine.Rules) -> dict[str, Any]:
        asked = self.cleaned_data
        pile = engine.read_pile(rules, asked["pile"], self._ticked(_IN_FORCE))
        verdict, remarks = self._ruling(rules, pile, asked["locked"])
        held = to_codes(read_words(asked["cards"])[0])
        return {
            "pile": pile and pile.words,
            "play": verdict.reading.words if verdict.reading else held,
            "verdict": verdict if held else None,
            "needs_suits": verdict.code == "suit_locked" and self._needs_suits(rules, pile),
            "fired": named_rules((rules.house_rules[at] for at in verdict.fired), rules),
            "remarks": remarks,
            "as_read": {asked[side]: _as_tapped(asked[side]) for side in ("pile", "cards")},
        }

    def query(self) -> dict[str, Any]:
        return _as_query(self.cleaned_data)

    def _ticked(self, ticks: dict[str, engine.Effect]) -> list[engine.Effect]:
        return [effect for name, effect in ticks.items() if self.cleaned_data[name]]

    def _ruling(
        self, rules: engine.Rules, pile: engine.Play | None, suits: list[str]
    ) -> engine.Ruling:
        asked, ticks = self.cleaned_data, map(self._ticked, (_IN_FORCE, _UNDONE))
        told = {name: asked[name] for name in ("opening", "stacked", "settled")}
        return engine.rule_after(rules, asked["cards"], pile, *ticks, suits=suits, **told)

    def _needs_suits(self, rules: engine.Rules, pile: engine.Play | None) -> bool:
        """Whether no suit was named, and a lock on part of the pile's would let the play on."""
        if self.cleaned_data["locked"] or not (pile and rules.partial_lock):
            return False
        parts = ([suit.code] for suit in Suit if pile.suits >> suit & 1)
        return any(self._ruling(rules, pile, part).verdict.legal for part in parts)


def _possible(rules: engine.Rules) -> list[str]:
    """The fields that can be true of a table with these rules."""
    conditions = possible_conditions(rules)
    names = [name for name, effect in _IN_FORCE.items() if effect in conditions]
    choices = {"opening": opening_cards(rules), "stacked": rules.four_clears}
    return [*names, *(name for name, possible in choices.items() if possible)]


def judge_address(now: engine.Round | engine.SeatView, play: engine.Play | None = None) -> str:
    """The judge, told how a table stands."""
    pile = now.pile
    asked = {
        "pile": pile.top and " ".join(pile.top.words),
        "cards": play and " ".join(play.words),
        "revolution_now": pile.revolution,
        "jack_back_now": pile.jack_back,
        "suits_locked": bool(pile.suit_lock),
        "numbers_locked": pile.number_lock,
        "locked": [suit.code for suit in pile.locked_suits],
        "sealed": now.sealed,
        "countering": now.countering,
        "must_match": pile.must_match,
        "stacked": min(pile.stacked, WHOLE_RANK - 1),
        "opening": to_codes(now.opening),
        "settled": bool(pile.top),
    }
    return reverse("daifugo:judge", query=_as_query(asked) | rules_query(now.rules))


def _as_query(asked: dict[str, Any]) -> dict[str, Any]:
    return {name: "on" if value is True else value for name, value in asked.items() if value}


@require_safe
@vary_on_headers("HX-Request")
def judge(request: HttpRequest) -> HttpResponse:
    form, rules = JudgeForm(request.GET), RulesForm(request.GET, current_guest(request))
    context: dict[str, Any] = {"form": form, "rules": rules, "deck": DECK}
    address = request.get_full_path()
    if form.is_valid() and rules.is_valid():
        chosen = rules.cleaned_data["rules"]
        query = {**form.query(), **rules_query(chosen, rules.starter.key)}
        address = f"{request.path}?{urlencode(query, doseq=True)}"
        context["link"] = public_url(request, address)
        context["possible"] = _possible(chosen)
        with refusals_on(form):
            context |= form.answer(chosen)
    template = "verdict" if "HX-Request" in request.headers else "page"
    status = 400 if form.errors or rules.errors else 200
    response = render(request, f"daifugo/rules/judge/{template}.html", context, status=status)
    return replace_url(response, address)
