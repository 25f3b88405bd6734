from dataclasses import replace
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.card import Card, Rank, Suit
from config.core.accounts.guests import current_guest, ensure_guest
from config.core.accounts.ownership import delete_record
from config.core.errors import Refusal
from config.core.web.once import once
from katas.pages import record_context, saved_page
from katas.poker import services
from katas.poker.draft import Draft
from katas.poker.forms import DealForm, LinesForm
from katas.poker.judge import MAX_HANDS, Entry, deal, wins
from katas.poker.lines import JudgedLine
from katas.poker.models import Showdown

SHOWDOWNS = Showdown.objects.prefetch_related("hands")
DECK = [[Card(suit, rank) for rank in reversed(Rank)] for suit in Suit]
# The longest refused text that a page repeats.
SENT_BACK = 500
LINES_A_PAGE = 100


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    """The draft lives in the address, so that Back, reload and a copied link all show it."""
    if request.method != "POST":
        draft = Draft.read(request.GET)
        return _draft_page(request, draft if draft.entries else replace(draft, entries=deal(5, 2)))
    action = request.POST.get("action", "")
    if action == "save":
        return _save(request)
    return redirect(Draft.read(request.POST).edited(action).url)


@once
def _save(request: HttpRequest) -> HttpResponse:
    draft = Draft.read(request.POST)
    try:
        showdown = services.save_showdown(
            guest=ensure_guest(request),
            entries=draft.entries,
            ace_low=draft.ace_low,
            title=draft.title,
        )
    except Refusal as refusal:
        return _draft_page(request, draft, refusal)
    return redirect(showdown)


@require_POST
def deal_hands(request: HttpRequest) -> HttpResponse:
    """Deal new cards to the same names."""
    form, before = DealForm(request.POST), Draft.read(request.POST)
    if not form.is_valid():
        return redirect("poker:index")
    names = (entry.name for entry in before.entries)
    entries = [Entry(next(names, ""), entry.cards) for entry in deal(**form.cleaned_data)]
    return redirect(replace(before, entries=entries).url)


@require_http_methods(["GET", "HEAD", "POST"])
def lines(request: HttpRequest) -> HttpResponse:
    form = LinesForm(request.POST, request.FILES) if request.method == "POST" else LinesForm()
    judged: list[JudgedLine] = []
    if form.is_valid():
        try:
            text, judged = form.judge()
        except Refusal as refusal:
            if len(form.cleaned_data["text"]) > SENT_BACK:
                raise  # The page shows this as a notice, and keeps what was pasted.
            form.add_error("file" if form.cleaned_data["file"] else "text", str(refusal))
        else:
            # An uploaded file's text goes in the box, where a bad line can be mended.
            form = LinesForm(initial={"text": text, "ace_low": form.cleaned_data["ace_low"]})
    good = [line for line in judged if line.judgement]
    winners = wins(line.judgement for line in judged if line.judgement).most_common()
    context = {
        "form": form,
        "lines": Paginator(good, LINES_A_PAGE).get_page(request.POST.get("page")),
        "refusals": [line.refusal for line in judged if line.refusal],
        "wins": winners[:MAX_HANDS],
        "other_wins": winners[MAX_HANDS:],
    }
    return render(request, "poker/lines.html", context, status=400 if form.errors else 200)


@require_safe
def showdown(request: HttpRequest, pk: UUID) -> HttpResponse:
    record = get_object_or_404(SHOWDOWNS, pk=pk)
    draft = Draft(record.entries, record.ace_low)
    context = {"showdown": record, "judgement": record.judgement, "draft": draft}
    return render(request, "poker/showdown.html", context | record_context(request, record))


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    delete_record(record=get_object_or_404(Showdown, pk=pk), guest=current_guest(request))
    return redirect("poker:index")


def _draft_page(request: HttpRequest, draft: Draft, refusal: Refusal | None = None) -> HttpResponse:
    try:
        judgement = draft.judgement()
    except Refusal as error:
        judgement, refusal = None, error
    context = {
        "draft": draft,
        "hands": draft.hands(judgement),
        "judgement": judgement,
        "refusal": refusal,
        "deal_form": DealForm(initial={"size": draft.size}),
        "hand_counts": range(1, MAX_HANDS + 1),
        "deck": DECK,
        "saved": saved_page(request, SHOWDOWNS),
    }
    return render(request, "poker/index.html", context, status=400 if refusal else 200)
