"""The board page. It is drawn by scripts that talk to the REST routes."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts import ownership
from config.core.accounts.guests import current_guest
from katas.life.classics import CLASSICS
from katas.life.engine.rules import NAMED_RULES
from katas.life.formats.reader import LONGEST_NAME
from katas.life.models import SavedPattern
from katas.pages import record_context, saved_page


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _board(request, opening=CLASSICS["gosper-gun"])


@require_safe
def pattern(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = get_object_or_404(SavedPattern, pk=pk)
    return _board(request, opening=saved, saved=saved, **record_context(request, saved))


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    saved = get_object_or_404(SavedPattern, pk=pk)
    ownership.delete_record(record=saved, guest=current_guest(request))
    messages.success(request, _("The pattern was deleted."))
    return redirect("life:index")


def _board(request: HttpRequest, **context: object) -> HttpResponse:
    context |= {
        "classics": CLASSICS.values(),
        "named_rules": NAMED_RULES,
        "longest_name": LONGEST_NAME,
        "patterns": saved_page(request, SavedPattern.objects.defer("rle")),
    }
    return render(request, "life/board.html", context)
