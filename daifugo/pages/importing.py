from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from config.core import limits
from config.core.error_pages import body_too_large
from config.core.forms import refusals_on
from config.core.guests import ensure_guest
from daifugo.records.reading import read_record_file
from daifugo.services.records import import_record


class RecordForm(forms.Form):
    record = forms.FileField(
        label=_("Record file"),
        help_text=_("The .json file that “Download the record” gives on any replay."),
    )


def import_game(request: HttpRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        upload = form.cleaned_data["record"]
        with refusals_on(form, "record"):
            if upload.size > limits.BODY_BYTES:
                raise body_too_large()
            record = read_record_file(upload.read())
            game = import_record(guest=ensure_guest(request), record=record)
            return redirect("daifugo:replay", game.pk, 1)
    status = 400 if form.errors else 200
    return render(request, "daifugo/import.html", {"form": form}, status=status)
