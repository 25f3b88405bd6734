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
from cards.notation import split_cards
from config.core.forms import refusals_on
from config.core.guests import current_guest
from config.core.http import public_url
from config.core.owned import owned_by
from daifugo import engine
from daifugo.engine.readings import read_play, read_words
from daifugo.models import RuleSet
from daifugo.pages.rules_form import RulesForm

DECK = [Card(suit, rank) for suit in Suit for rank in RANKS]
_TYPING = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


def _cards_field(label: Any, placeholder: Any) -> forms.CharField:
    widget = forms.TextInput(_TYPING | {"placeholder": placeholder})
    return forms.CharField(label=label, required=False, max_length=200, widget=widget)


class QuestionForm(forms.Form):
    pile = _cards_field(_("On the pile"), _("Empty for a lead"))
    cards = _cards_field(_("The play"), "S4 S5 JK")
    revolution_now = forms.BooleanField(label=_("Revolution"), required=False)
    jack_back_now = forms.BooleanField(label=_("Jack-back"), required=False)
    suits_locked = forms.BooleanField(label=_("Suit lock"), required=False)
    numbers_locked = forms.BooleanField(label=_("Number lock"), required=False)

    def conditions(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, forms.BooleanField)]


@require_safe
@vary_on_headers("HX-Request")
def judge(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    query.setdefault("preset", engine.DEFAULT_PRESET)
    form = QuestionForm(query)
    rules = RulesForm(query, saved=owned_by(RuleSet.objects.all(), current_guest(request)))
    context: dict[str, Any] = {"form": form, "rules": rules, "deck": DECK}
    address = request.get_full_path()
    if form.is_valid() and rules.is_valid():
        asked, chosen = form.cleaned_data, rules.cleaned_data["rules"]
        address = f"{request.path}?{_query(asked, chosen)}"
        context["link"] = public_url(request, address)
        with refusals_on(form):
            context |= _answer(asked, chosen)
    template = "verdict" if "HX-Request" in request.headers else "page"
    status = 400 if form.errors or rules.errors else 200
    response = render(request, f"daifugo/judge/{template}.html", context, status=status)
    return replace_url(response, address)


def _answer(asked: dict[str, Any], rules: engine.Rules) -> dict[str, Any]:
    revolution, jack_back = asked["revolution_now"], asked["jack_back_now"]
    table = {"pile": asked["pile"], "revolution": revolution, "jack_back": jack_back}
    # This first call refuses what cannot be read, by field.
    verdict = engine.judge(rules, asked["cards"], **table)
    words = split_cards(asked["pile"])
    pile = read_play(words, rules, revolution != jack_back) if words else None
    if pile:
        # A lock can only be on the suits of the pile, so the page need not ask which.
        suits = engine.Table(suit_lock=pile.suits).locked_suits if asked["suits_locked"] else []
        locks = {"suits": [suit.code for suit in suits], "number": asked["numbers_locked"]}
        verdict = engine.judge(rules, asked["cards"], **table, locks=locks)
    held = to_codes(read_words(asked["cards"])[0])
    shown = verdict.reading.words if verdict.reading else held
    return {"pile": pile and pile.words, "play": shown, "verdict": verdict if held else None}


def _query(asked: dict[str, Any], rules: engine.Rules) -> str:
    """The shortest query that asks the same of anyone, whatever rule sets they have saved."""
    fields = asked | {"preset": engine.preset_of(rules)}
    if not fields["preset"]:
        base = dict.fromkeys(("preset", "options_from"), engine.DEFAULT_PRESET)
        fields |= base | rules.to_json() | {"points": " ".join(map(str, rules.points or ()))}
    given = {name: "on" if value is True else value for name, value in fields.items() if value}
    return urlencode(given, doseq=True)
