"""The owner's pages for a scorecard's lines: typing them whole, and who is on them."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from config.core.accounts.guests import current_guest
from config.core.accounts.ownership import require_owner
from config.core.text import labelled
from config.core.web.forms import refusals_on
from config.core.web.once import once
from katas.bowling import selectors
from katas.bowling.engine.marks import read_line
from katas.bowling.forms import MarksForm, NameForm
from katas.bowling.models import MAX_BOWLERS, Scorecard
from katas.bowling.services.balls import type_lines
from katas.bowling.services.lines import add_bowler, remove_bowler, skip_bowler


@require_http_methods(["GET", "HEAD", "POST"])
def marks(request: HttpRequest, pk: UUID) -> HttpResponse:
    card = _own_scorecard(request, pk)
    form = MarksForm(card, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            lines = {line.position: text for line, text in form.edited.items()}
            type_lines(scorecard=card, guest=card.owner, lines=lines, version=card.version)
            for line, text in form.edited.items():
                for warning in read_line(text).warnings:
                    messages.info(request, labelled(line, warning))
            return redirect(card)
    context = {"scorecard": card, "form": form}
    return render(request, "bowling/marks.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@once
def lineup(request: HttpRequest, pk: UUID) -> HttpResponse:
    card, form = _own_scorecard(request, pk), NameForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            add_bowler(scorecard=card, guest=card.owner, **form.cleaned_data)
            return redirect(card)
    context = {
        "scorecard": card,
        "form": form,
        "full": len(card.lines.all()) >= MAX_BOWLERS,
        "known": selectors.known_bowlers(card.owner),
    }
    return render(request, "bowling/lineup.html", context, status=400 if form.errors else 200)


@require_POST
def change_line(request: HttpRequest, pk: UUID, bowler: UUID) -> HttpResponse:
    """The line is named by its bowler, so sending this twice cannot reach the next one."""
    card, action = _own_scorecard(request, pk), request.POST.get("action")
    if line := card.lines.filter(bowler=bowler).first():
        place = {"line": line.position, "version": card.version}
        if action == "remove":
            remove_bowler(scorecard=card, guest=card.owner, **place)
        else:
            skipped = action == "skip"
            skip_bowler(scorecard=card, guest=card.owner, skipped=skipped, **place)
    return redirect(card)


def _own_scorecard(request: HttpRequest, pk: UUID) -> Scorecard:
    card = get_object_or_404(selectors.scorecards(), pk=pk)
    require_owner(card, current_guest(request))
    return card
