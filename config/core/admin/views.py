"""The "Public text" page: one search through every declared text, and replacing what it finds."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple, cast

from django import forms
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Value
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from config.core.admin import backlog, search
from config.core.admin.search import Found
from config.core.admin.texts import DECLARED, readable

PER_PAGE = 50
MOST_FOUND = 2000
TERM_LENGTH = 200


class SearchForm(forms.Form):
    q = forms.CharField(label=_("Find"), required=False, max_length=TERM_LENGTH)
    author = forms.ModelChoiceField(User.objects.all(), required=False, to_field_name="username")

    def clean_q(self) -> str:
        return search.tidy(self.cleaned_data["q"])


class ReplaceForm(forms.Form):
    replacement = forms.CharField(required=False, max_length=TERM_LENGTH)


class Row(NamedTuple):
    found: Found
    # The text cut at the term, which is every second piece.
    pieces: list[str]
    url: str
    author: str | None
    editable: bool


def public_text(request: HttpRequest) -> HttpResponse:
    if not (kinds := readable(request)):
        raise PermissionDenied
    form = SearchForm(request.GET)
    asked = form.cleaned_data if form.is_valid() else {}
    term, author = asked.get("q", ""), asked.get("author")
    finds = list(islice(search.find(kinds, term, author), MOST_FOUND + 1)) if term or author else []
    is_cut, finds = len(finds) > MOST_FOUND, finds[:MOST_FOUND]
    editable = {kind.key for kind in kinds if kind.allows(request, "change")}
    if request.method == "POST" and not editable:
        raise PermissionDenied
    replaceable = [each for each in finds if term and each.kind.key in editable]
    replacing = ReplaceForm(request.POST or None)
    if replacing.is_valid():
        ticked = set(request.POST.getlist("ticked"))
        chosen = [each for each in replaceable if "all" in request.POST or each.token in ticked]
        if chosen:
            return _replace(request, chosen, term, replacing.cleaned_data["replacement"])
        replacing.add_error(None, _("Tick the texts to replace."))
    page = Paginator(finds, PER_PAGE).get_page(request.GET.get("p"))
    context = {
        "title": _("Public text"),
        "form": form,
        "replacing": replacing,
        "term": term,
        "author": author,
        "page": page,
        "numbers": page.paginator.get_elided_page_range(page.number),
        "rows": list(_rows(list(page), term, editable)),
        "is_cut": is_cut,
        "replaceable": len(replaceable),
        "searched": [kind.label for kind in kinds],
        "barred": [kind.label for kind in DECLARED.values() if kind not in kinds],
    }
    return _render(request, "admin/public_text/search.html", context)


def work_off_backlog(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return backlog.work(request)
    if not (waiting := backlog.Backlog.of(request)).edits:
        return redirect("public_text:search")
    done = waiting.replaced.total() + waiting.left.total()
    total = done + sum(len(edit.changes) for edit in waiting.edits)
    context = {"title": _("Replacing…"), "done": done, "total": total, "working": True}
    return _render(request, "admin/public_text/backlog.html", context)


def _render(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return render(request, template, admin.site.each_context(request) | context)


def _replace(request: HttpRequest, chosen: list[Found], term: str, new: str) -> HttpResponse:
    LogEntry.objects.create(
        user=cast(User, request.user),
        action_flag=CHANGE,
        object_repr=f"{term} → {new}"[:TERM_LENGTH],
        change_message=f"Asked to replace it in {len(chosen)} public texts.",
    )
    return backlog.work(request, search.edits_of(chosen, term, new), request.get_full_path())


def _rows(finds: Sequence[Found], term: str, editable: set[str]) -> Iterator[Row]:
    for kind, group in groupby(finds, key=lambda each: each.kind):
        listed, meta = list(group), kind.page_model._meta
        author = f"{kind.author}__username".removeprefix("pk__") if kind.author else Value("")
        rows = kind.model._default_manager.filter(pk__in=[each.pk for each in listed])
        places = {str(pk): place for pk, *place in rows.values_list("pk", kind.page, author)}
        for each in (each for each in listed if each.pk in places):
            record, username = places[each.pk]
            url = reverse(f"admin:{meta.app_label}_{meta.model_name}_change", args=[record])
            pieces = search.pattern(term).split(each.text) if term else [each.text]
            yield Row(each, pieces, url, username, bool(term) and kind.key in editable)
