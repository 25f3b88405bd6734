"""The club's rounds out to a spreadsheet, and in from one: the file, its preview, and undoing."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from config.core.errors import Refusal, TooFast, Unavailable
from config.core.input.limits import NAME_LENGTH
from config.core.web.downloads import CSV, download
from config.core.web.forms import refusals_on
from config.core.web.once import once
from config.core.web.zones import zone_of
from daifugo.clubs import limits
from daifugo.clubs.history import dates
from daifugo.clubs.history.reading import Choices
from daifugo.clubs.models import Import, Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.selectors.clubs import require_owner
from daifugo.clubs.selectors.history import imports_of, member_labels
from daifugo.clubs.services.history import files

PAGE = 20
# Before a name in the file, it names the field that says whom that stands for.
SAME_AS = "same_as:"


class FileForm(forms.Form):
    file = forms.FileField(
        label=_("Your spreadsheet, saved as CSV"),
        allow_empty_file=True,
        # Workbooks can be picked, so that their sender is told how to save one.
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx,.xls,.ods,.numbers,text/*"}),
    )


class AnswersForm(forms.Form):
    """What the sender has said of the dates. It is kept in the address."""

    date_order = forms.TypedChoiceField(
        choices={order.value: order.value for order in dates.Order},
        coerce=dates.Order,
        empty_value=None,
        required=False,
    )
    year = forms.IntegerField(min_value=dates.YEARS[0], max_value=dates.YEARS[-1], required=False)


@for_members
def rounds_csv(request: HttpRequest, me: Member) -> HttpResponse:
    content = files.export_rounds(club=me.club, time_zone=zone_of(request))
    return download(f"{me.club.name}.csv", content, CSV)


@for_members
def history(request: HttpRequest, me: Member) -> HttpResponse:
    form = FileForm(request.POST, request.FILES) if request.method == "POST" else FileForm()
    if form.is_valid():
        with refusals_on(form, "file"):
            data = form.cleaned_data["file"].read()
            return redirect(files.keep_draft(**acting(request, me), data=data))
    return page(
        request,
        me,
        "history/index",
        form=form,
        page=Paginator(imports_of(me.club), PAGE).get_page(request.GET.get("page")),
        most_rounds=f"{limits.IMPORT_ROUNDS:,}",
        most_size=limits.IMPORT_BYTES // 2**20,
    )


@once
@for_members
def draft(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    """A question about the file, or what is wrong with it, or what it would add."""
    require_owner(me)
    found = me.club.imports.filter(pk=number, state=Import.State.DRAFT).first()
    if found is None:
        messages.info(request, _("That file has been saved already, or is no longer here."))
        return redirect("clubs:history", me.club_id)
    answers = AnswersForm(request.GET)
    answers.is_valid()  # A bad answer is left out, and so asked for again.
    known = {"time_zone": zone_of(request), **answers.cleaned_data}
    file = {**acting(request, me), "data": bytes(found.file)}
    context: dict[str, Any] = {"draft": found, "answers": answers.cleaned_data}
    if request.method == "POST":
        try:
            return _save(request, me, found, file, known)
        except Refusal as refusal:
            context["refusal"] = refusal
    try:
        preview = files.preview_rounds(**file, choices=Choices(**known))
    except dates.Question as question:
        context |= {"question": question, "readings": _readings(question)}
        return page(request, me, "history/question", years=dates.YEARS, **context)
    except (TooFast, Unavailable):  # These say nothing of the file.
        raise
    except Refusal as refusal:
        context["refusal"] = refusal
        return page(request, me, "history/refused", form=FileForm(), **context)
    members = [label for each, label in member_labels(me.club).items() if not each.left]
    names = [(each, request.POST.get(SAME_AS + each.name)) for each in preview.new_members]
    context |= {"preview": preview, "members": members, "same_as": SAME_AS}
    context |= {"doubtful": [pair for pair in names if pair[0].near], "name_length": NAME_LENGTH}
    context |= {"fresh": [pair for pair in names if not pair[0].near]}
    return page(request, me, "history/preview", season=request.POST.get("season", ""), **context)


def _save(
    request: HttpRequest, me: Member, found: Import, file: dict[str, Any], known: dict[str, Any]
) -> HttpResponse:
    fields = request.POST.dict()
    names = {key.removeprefix(SAME_AS): fields[key] for key in fields if key.startswith(SAME_AS)}
    choices = Choices(**known, season=fields.get("season", "").strip(), names=names)
    count = files.import_rounds(**file, choices=choices).rounds
    files.drop_draft(**acting(request, me), number=found.pk)
    said = ngettext("%(count)d round was added.", "%(count)d rounds were added.", count)
    messages.success(request, said % {"count": count})
    return redirect("clubs:history", me.club_id)


def _readings(question: dates.Question) -> list[tuple[str, str]]:
    return [
        (
            order.value,
            date_format(day, "DATE_FORMAT" if dates.has_year(day) else "MONTH_DAY_FORMAT"),
        )
        for order, day in question.readings.items()
    ]
