"""Showing a table's short code, and joining by one."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from config.core.accounts.guests import current_guest
from config.core.web import guesses
from config.core.web.forms import refusals_on
from config.core.web.http import public_url
from daifugo.pages.lobby.forms import CodeForm
from daifugo.selectors.table_codes import game_with_code, read_code
from daifugo.services.evenings.table_codes import table_code


@never_cache
def join_by_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form, "code"):
            digits = read_code(form.cleaned_data["code"])
            with guesses.unless_right(request):
                return redirect(game_with_code(digits))
    status = 400 if form.errors else 200
    return render(request, "daifugo/lobby/table_codes/join.html", {"form": form}, status=status)


@require_POST
def show_code(request: HttpRequest, id: UUID) -> HttpResponse:
    code = table_code(game_id=id, guest=current_guest(request))
    address = public_url(request, reverse("daifugo:join_by_code"))
    context = {"digits": str(code), "address": address.partition("//")[2].rstrip("/")}
    return render(request, "daifugo/lobby/table_codes/code.html", context)
