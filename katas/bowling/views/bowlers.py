"""Bowlers' records, and their names."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from config.core.accounts.guests import current_guest
from config.core.accounts.ownership import require_owner
from config.core.errors import Refusal
from config.core.web.once import once
from katas.bowling import selectors
from katas.bowling.forms import NameForm
from katas.bowling.models import Bowler
from katas.bowling.services.bowlers import delete_bowler, merge_target, rename_bowler
from katas.pages import record_context, saved_page


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    saved = saved_page(request, Bowler.objects.order_by(Lower("name")))
    selectors.load_stats(saved)
    return render(request, "bowling/bowlers.html", {"saved": saved})


@require_http_methods(["GET", "HEAD", "POST"])
@once
def bowler(request: HttpRequest, pk: UUID) -> HttpResponse:
    record, guest = get_object_or_404(Bowler, pk=pk), current_guest(request)
    form = NameForm(request.POST or None, initial={"name": record.name})
    if form.is_valid():
        require_owner(record, guest)
        name = form.cleaned_data["name"]
        # The button carries the name that it offered, which the field may no longer hold.
        merge = request.POST.get("merge", "").strip() == name
        try:
            named = rename_bowler(bowler=record, guest=guest, name=name, merge=merge)
            return redirect(named)
        except Refusal as refusal:
            form.add_error("name", ValidationError(str(refusal), refusal.code))
    context = {
        "bowler": record,
        "form": form,
        "merge_target": _merge_to_offer(record, form),
        "known": selectors.known_bowlers(guest),
        "saved": saved_page(request, selectors.scorecards().filter(lines__bowler=record)),
    } | record_context(request, record)
    return render(request, "bowling/bowler.html", context, status=400 if form.errors else 200)


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    delete_bowler(bowler=get_object_or_404(Bowler, pk=pk), guest=current_guest(request))
    return redirect("bowling:bowlers")


def _merge_to_offer(record: Bowler, form: NameForm) -> Bowler | None:
    """A merge that would be refused is not offered: the form gives the reason instead."""
    if not form.has_error("name", "name_taken"):
        return None
    try:
        return merge_target(bowler=record, name=form.data["name"])
    except Refusal as refusal:
        form.add_error("name", str(refusal))
        return None
