"""Coming to a table late, sitting out, and what its host decides between rounds."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.input.limits import clean_name
from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.models import Game, Status
from daifugo.pages.claims.views import is_that_you
from daifugo.pages.evenings.forms import CallLinkForm, ChangesForm
from daifugo.pages.lobby.forms import NameForm
from daifugo.pages.rules.forms import RulesForm
from daifugo.pages.summary import Summary
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.due_turns import current_game
from daifugo.services.evenings import host_actions, queueing
from daifugo.services.evenings.call_links import set_call_link
from daifugo.services.steps.changes import require_host


@never_cache
@once
def queue(request: HttpRequest, id: UUID) -> HttpResponse:
    """A page of its own, so that a name half typed outlasts whatever happens at the table."""
    game, guest = current_game(id), current_guest(request)
    if game.status != Status.PLAYING or not game.is_changeable:
        return redirect(game)
    another = "another" in request.GET
    name = guest.first_name if guest and not another else ""
    form = NameForm(request.POST or None, initial={"name": name})
    if form.is_valid():
        with refusals_on(form, "name"):
            name = clean_name(form.cleaned_data["name"])
            if question := is_that_you(request, game, name):
                return question
            guest = ensure_guest(request)
            if another:
                queueing.require_new_name(game, guest, name)
            return redirect(queueing.queue(game_id=id, guest=guest, name=name, another=another))
    context = {
        "game": Summary.of(game),
        "names": game.names,
        "form": form,
        "another": another,
        "uncertain": Upcoming(game).is_uncertain,
    }
    return render(request, "daifugo/evenings/queue.html", context, status=_status(form.errors))


@never_cache
def change(request: HttpRequest, id: UUID) -> HttpResponse:
    game, guest = current_game(id), current_guest(request)
    if game.is_over or not game.is_changeable:
        return redirect(game)
    require_host(game, guest)
    rules = RulesForm(request.POST or request.GET, guest, current=Upcoming(game).rules)
    form = ChangesForm(game, request.POST or None, request.GET)
    _check_target(game, rules)
    if form.is_valid() and rules.is_valid() and "show_options" not in request.POST:
        with refusals_on(form):
            changes = form.changes() | _new_rules(game, rules)
            return redirect(host_actions.change_evening(game_id=id, guest=guest, **changes))
    context = {
        "game": Summary.of(game),
        "form": form,
        "rules": rules,
        "held": game.paused and game.evening.held,
    }
    status = _status(form.errors or rules.errors)
    return render(request, "daifugo/evenings/change.html", context, status=status)


@never_cache
def call_link(request: HttpRequest, id: UUID) -> HttpResponse:
    game, guest = current_game(id), current_guest(request)
    require_host(game, guest)
    form = CallLinkForm(request.POST or None, initial={"call_link": game.evening.call_link})
    if form.is_valid():
        with refusals_on(form):
            return redirect(set_call_link(game_id=id, guest=guest, **form.cleaned_data))
    context = {"game": Summary.of(game), "form": form}
    return render(request, "daifugo/evenings/call.html", context, status=_status(form.errors))


def _check_target(game: Game, form: RulesForm) -> None:
    """Only crossing a target ends play, so a new one must be ahead of everybody."""
    target, best = form.draft.target_points, max(game.points, default=0)
    if 0 < target <= best and target != Upcoming(game).rules.target_points:
        why = _("The highest total is already %(points)d: set a target above that.")
        form.add_error("target_points", why % {"points": best})


def _new_rules(game: Game, form: RulesForm) -> host_actions.Changes:
    """Rules that were left alone keep their name."""
    rules = form.cleaned_data["rules"]
    return {} if rules == Upcoming(game).rules else {"rules": rules, "title": form.saved_name}


def _status(errors: object) -> int:
    return 400 if errors else 200
