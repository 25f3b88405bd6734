"""The three ways to start: one button, with friends, or the whole form."""

from typing import Any, TypeVar
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from config.core.accounts.guests import current_guest, ensure_guest, remember_name
from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.models import RuleSet
from daifugo.pages.lobby.forms import (
    UNTIL_STOPPED,
    FriendsForm,
    NewGameForm,
    own_seat,
    usual_rounds,
)
from daifugo.pages.lobby.usual_game import UsualGame
from daifugo.pages.rules.forms import RulesForm, SavingForm
from daifugo.services.games import SeatPlan, create_game

Form = TypeVar("Form", bound=forms.Form)


@require_POST
@once
def play_now(request: HttpRequest) -> HttpResponse:
    host = ensure_guest(request)
    usual = UsualGame.of(host)
    game = create_game(
        host=host,
        seats=[own_seat(host.first_name), *(SeatPlan(bot=level) for level in usual.levels)],
        rules=usual.rules,
        title=usual.title,
        round_count=usual.round_count,
        bot_delay_ms=usual.bot_delay_ms,
    )
    return redirect(game)


@once
def with_friends(request: HttpRequest) -> HttpResponse:
    form = _form(request, FriendsForm)
    return _set_up(request, "daifugo/lobby/with_friends.html", form=form, **_rules_forms(request))


@once
def new_game(request: HttpRequest) -> HttpResponse:
    rules_forms = _rules_forms(request)
    rules = rules_forms["rules"]
    rounds = usual_rounds(rules.draft, rules.starter.rounds) or UNTIL_STOPPED
    form = _form(request, NewGameForm, round_count=rounds)
    return _set_up(request, "daifugo/lobby/new_game.html", **rules_forms, form=form)


def _set_up(request: HttpRequest, template: str, **shown: Any) -> HttpResponse:
    """`shown` holds the page's forms in their order on it, so that the first error is found."""
    form, rules, saving = shown["form"], shown["rules"], shown["saving"]
    if form.is_valid() and rules.is_valid() and saving.is_valid():
        host = ensure_guest(request)
        # If the game is refused, the rule set is not saved either.
        with refusals_on(form), transaction.atomic():
            saved = saving.save(host, rules.cleaned_data["rules"])
            if saved and "save" in request.POST:
                return _back_with(request, form, saved)
            if not saving.errors:
                return _start(host, form, rules, saved.name if saved else rules.saved_name)
    return _page(request, template, **shown)


def _rules_forms(request: HttpRequest) -> dict[str, Any]:
    rules = RulesForm(request.POST or request.GET, current_guest(request))
    return {"rules": rules, "saving": _form(request, SavingForm)}


def _form(request: HttpRequest, kind: type[Form], **initial: object) -> Form:
    """Bound if it was submitted. "Show options" and links only fill in its initial values."""
    if request.method == "POST" and "show_options" not in request.POST:
        return kind(request.POST)
    guest = current_guest(request)
    initial["name"] = guest and guest.first_name
    return kind(initial=initial | (request.POST or request.GET).dict())


def _page(request: HttpRequest, template: str, **shown: forms.Form) -> HttpResponse:
    """The first error is brought into view."""
    faulty = [field for form in shown.values() for field in form if field.errors]
    if faulty:
        faulty[0].field.widget.attrs["autofocus"] = True
    status = 400 if any(form.errors for form in shown.values()) else 200
    return render(request, template, shown, status=status)


def _start(host: User, form: FriendsForm, rules: RulesForm, title: str) -> HttpResponse:
    chosen = rules.cleaned_data["rules"]
    settings: dict[str, Any] = {"round_count": usual_rounds(chosen, rules.starter.rounds)}
    settings |= form.settings()
    game = create_game(host=host, seats=form.seats(), rules=chosen, title=title, **settings)
    if form.cleaned_data["name"]:
        remember_name(guest=host, name=game.players[0].name)
    return redirect(game)


def _back_with(request: HttpRequest, form: FriendsForm, saved: RuleSet) -> HttpResponse:
    """The form as it was filled in, with the saved set chosen, at an address safe to reload."""
    messages.success(request, _("Saved “%(name)s”.") % {"name": saved.name})
    filled = {name: request.POST[name] for name in form.changed_data if name in request.POST}
    return redirect(f"{request.path}?{urlencode({'preset': saved.pk, **filled})}")
