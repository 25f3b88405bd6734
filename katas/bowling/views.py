from itertools import zip_longest
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from config.core.errors import Conflict, Refusal
from config.core.forms import refusals_on
from config.core.guests import current_guest, ensure_guest
from config.core.owned import owned_by, require_owner
from katas.bowling import keypad, selectors, services
from katas.bowling.export import csv_response
from katas.bowling.forms import EntryForm, NameForm
from katas.bowling.marks import write_game
from katas.bowling.models import MAX_BOWLERS, Bowler, Line, Scorecard
from katas.bowling.sheet import boxes
from katas.pages import record_context, saved_page


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    names, refusal = request.POST.getlist("bowler"), None
    if request.method == "POST":
        try:
            typed = [name for name in names if name.strip()]
            return redirect(services.start_scorecard(guest=ensure_guest(request), names=typed))
        except Refusal as error:
            refusal = error
    context = {
        "names": [name for _row, name in zip_longest(range(MAX_BOWLERS), names, fillvalue="")],
        "refusal": refusal,
        "known": owned_by(Bowler.objects.all(), current_guest(request))[:50],
        "saved": saved_page(request, selectors.scorecards()),
    }
    return render(request, "bowling/index.html", context, status=400 if refusal else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def scorecard(request: HttpRequest, pk: UUID) -> HttpResponse:
    if request.method != "POST":
        return _scorecard_page(request, pk, EntryForm(request.GET))
    card, form = get_object_or_404(Scorecard, pk=pk), EntryForm(request.POST)
    guest = current_guest(request)
    require_owner(card, guest)
    try:
        draft = keypad.enter(card, guest, request.POST.get("action", "key"), form)
    except Conflict as conflict:
        # The keypad was aimed at a ball that is now past; only what was typed is worth keeping.
        return _scorecard_page(
            request, pk, form if "marks" in form.data else EntryForm({}), conflict
        )
    except Refusal as refusal:
        return _scorecard_page(request, pk, form, refusal)
    if draft:
        query = {"line": form.data["line"], "frame": form.data["frame"], "draft": draft}
        return redirect(f"{card.get_absolute_url()}?{urlencode(query)}")
    return redirect(card)


@require_POST
def next_game(request: HttpRequest, pk: UUID) -> HttpResponse:
    card = get_object_or_404(Scorecard, pk=pk)
    return redirect(services.next_game(scorecard=card, guest=ensure_guest(request))[0])


@require_safe
def export(request: HttpRequest, pk: UUID) -> HttpResponse:
    return csv_response(get_object_or_404(Scorecard, pk=pk))


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    card = get_object_or_404(Scorecard, pk=pk)
    services.delete_scorecard(scorecard=card, guest=current_guest(request))
    return redirect("bowling:index")


@require_safe
def bowlers(request: HttpRequest) -> HttpResponse:
    saved = saved_page(request, selectors.bowlers().order_by("name"))
    return render(request, "bowling/bowlers.html", {"saved": saved})


@require_http_methods(["GET", "HEAD", "POST"])
def bowler(request: HttpRequest, pk: UUID) -> HttpResponse:
    record = get_object_or_404(selectors.bowlers(), pk=pk)
    form = NameForm(request.POST or None, initial={"name": record.name})
    if form.is_valid():
        require_owner(record, current_guest(request))
        with refusals_on(form):
            services.rename_bowler(bowler=record, guest=current_guest(request), **form.cleaned_data)
            return redirect(record)
    games = saved_page(request, selectors.scorecards().filter(lines__bowler=record))
    context = {"bowler": record, "form": form, "saved": games} | record_context(request, record)
    return render(request, "bowling/bowler.html", context, status=400 if form.errors else 200)


@require_POST
def delete_bowler(request: HttpRequest, pk: UUID) -> HttpResponse:
    services.delete_bowler(bowler=get_object_or_404(Bowler, pk=pk), guest=current_guest(request))
    return redirect("bowling:bowlers")


def _scorecard_page(
    request: HttpRequest, pk: UUID, form: EntryForm, refusal: Refusal | None = None
) -> HttpResponse:
    card = get_object_or_404(selectors.scorecards(), pk=pk)
    form.full_clean()
    lines = list(card.lines.all())
    best = max(line.game.total for line in lines)
    aim = keypad.aim(card, form)
    context = {
        "scorecard": card,
        "sheets": [(line, boxes(line.game), write_game(line.game.frames)) for line in lines],
        "begun": any(line.game.frames for line in lines),
        "best": best,
        "winners": [line for line in lines if line.game.total == best],
        "aim": aim,
        "series": selectors.series_of(card),
        "refusal": refusal,
        "typed": form.cleaned_data if refusal and _field_is_shown(form, lines, aim) else None,
    } | record_context(request, card)
    status = refusal.status if refusal else 200
    return render(request, "bowling/scorecard.html", context, status=status)


def _field_is_shown(form: EntryForm, lines: list[Line], aim: keypad.Aim | None) -> bool:
    """Whether marks were typed into a field that is still there to hold them and their error."""
    fields: list[tuple[int, int | None]] = [(line.position, None) for line in lines]
    if aim and aim.marks:
        fields.append((aim.line.position, aim.frame.number))
    sent = form.cleaned_data
    return "marks" in form.data and (sent.get("line"), sent.get("frame")) in fields
