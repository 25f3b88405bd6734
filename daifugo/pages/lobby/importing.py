from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from config.core.accounts.guests import ensure_guest
from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.pages.lobby.forms import RecordForm
from daifugo.records.reading import read_record_file
from daifugo.services.records import import_record


@once
def import_game(request: HttpRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        data = form.cleaned_data["record"].read()
        with refusals_on(form, "record"):
            game = import_record(guest=ensure_guest(request), data=data, read=read_record_file)
            return redirect("daifugo:replay", game.evening_id, 1)
    status = 400 if form.errors else 200
    return render(request, "daifugo/lobby/import.html", {"form": form}, status=status)
