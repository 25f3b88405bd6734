"""Starting a scorecard, keeping score on it, and watching it."""

from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.accounts.ownership import require_owner
from config.core.errors import Conflict, Refusal
from config.core.input.limits import NAME_LENGTH
from config.core.web.http import is_scripted
from config.core.web.once import once
from katas.bowling import keypad, selectors
from katas.bowling.engine.sheet import halves
from katas.bowling.export import csv_response
from katas.bowling.forms import EntryForm, ExportForm
from katas.bowling.models import MAX_BOWLERS, Scorecard
from katas.bowling.services import scorecards
from katas.pages import record_context, saved_page


@require_http_methods(["GET", "HEAD", "POST"])
@once
def index(request: HttpRequest) -> HttpResponse:
    names, refusal = request.POST.getlist("bowler"), None
    if request.method == "POST":
        try:
            typed = [name for name in names if name.strip()]
            return redirect(scorecards.start_scorecard(guest=ensure_guest(request), names=typed))
        except Refusal as error:
            refusal = error
    rows = [*names, *[""] * MAX_BOWLERS][:MAX_BOWLERS]
    context = {
        "names": [name[:NAME_LENGTH] for name in rows],  # As much as a field takes.
        "refusal": refusal,
        "known": selectors.known_bowlers(current_guest(request)),
        "saved": saved_page(request, selectors.scorecards()),
    }
    return render(request, "bowling/index.html", context, status=400 if refusal else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def scorecard(request: HttpRequest, pk: UUID) -> HttpResponse:
    if request.method != "POST":
        return _scorecard_page(request, pk, EntryForm(request.GET))
    card, form = get_object_or_404(Scorecard, pk=pk), EntryForm(request.POST)
    guest = current_guest(request)
    require_owner(card, guest)
    try:
        selection = keypad.enter(card, guest, request.POST.get("action", "key"), form)
    except Conflict as conflict:
        # The keypad was aimed at a ball that is now past.
        return _scorecard_page(request, pk, EntryForm({}), conflict)
    except Refusal as refusal:
        return _scorecard_page(request, pk, form, refusal)
    if is_scripted(request):  # The keypad's script is spared a second round trip.
        return _scorecard_page(request, pk, EntryForm(selection))
    return redirect(f"{request.path}?{urlencode(selection)}" if selection else request.path)


@require_POST
def next_game(request: HttpRequest, pk: UUID) -> HttpResponse:
    card = get_object_or_404(Scorecard, pk=pk)
    return redirect(scorecards.next_game(scorecard=card, guest=ensure_guest(request))[0])


@require_safe
def export(request: HttpRequest, pk: UUID) -> HttpResponse:
    form = ExportForm(request.GET)
    zone = form.cleaned_data if form.is_valid() else {}
    return csv_response(get_object_or_404(Scorecard, pk=pk), **zone)


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    card = get_object_or_404(Scorecard, pk=pk)
    scorecards.delete_scorecard(scorecard=card, guest=current_guest(request))
    return redirect(selectors.game_beside(card) or "bowling:index")


def _scorecard_page(
    request: HttpRequest, pk: UUID, form: EntryForm, refusal: Refusal | None = None
) -> HttpResponse:
    card = get_object_or_404(selectors.scorecards(), pk=pk)
    form.full_clean()
    finished = [line for line in card.lines.all() if line.game.complete]
    best = max((line.game.total for line in finished), default=None)
    series = selectors.series_of(card)
    context = {
        "scorecard": card,
        "sheets": [(line, halves(line.game)) for line in card.lines.all()],
        "last": selectors.last_done(card),
        "best": best,
        "winners": [line for line in finished if line.game.total == best],
        "aim": keypad.aim(card, form),
        "series": series,
        "following": next((game for game in series.games if game.number > card.number), None),
        "previous": next((game for game in series.games[::-1] if game.number < card.number), None),
        "refusal": refusal,
    } | record_context(request, card)
    status = refusal.status if refusal else 200
    return render(request, "bowling/scorecard.html", context, status=status)
