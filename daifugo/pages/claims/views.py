"""Saying which seat is yours, from another browser."""

from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.input.limits import NAME_LENGTH
from config.core.web.forms import refusals_on
from daifugo.models import Game, Seat
from daifugo.pages.claims.forms import ClaimForm
from daifugo.pages.claims.notices import undoable
from daifugo.pages.summary import Player, Summary
from daifugo.pages.table.scene import Scene
from daifugo.selectors.claims import Place, id_of, namesake
from daifugo.services.due_turns import current_game
from daifugo.services.evenings.claims import claim_seat


class Choice(NamedTuple):
    """A person at the table, and the field that claims their place."""

    player: Player
    field: str
    value: int | str

    @classmethod
    def of(cls, place: Place) -> "Choice":
        if isinstance(place, Seat):
            return cls(Player.of(place), "seat", place.number)
        return cls(Player.of(place), "name", place.name)


def is_that_you(request: HttpRequest, game: Game, name: str) -> HttpResponse | None:
    """The way to that question, if a newcomer's name raises it and they have not said no."""
    if "namesake" in request.POST or not namesake(game, current_guest(request), name):
        return None
    return redirect(reverse("daifugo:claim", args=[game.pk], query={"name": name}))


@never_cache
def claim(request: HttpRequest, id: UUID) -> HttpResponse:
    """Asks "Is that you?" about the name in the address, or else "Which seat is yours?"."""
    form = ClaimForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            made = claim_seat(game_id=id, guest=ensure_guest(request), **form.cleaned_data)
            return redirect(made.evening)
    game, guest = current_game(id), current_guest(request)
    if game.is_over or not game.is_changeable:
        return redirect(game)
    name = request.GET.get("name", "")[:NAME_LENGTH]
    named = namesake(game, guest, name)
    others = [each for each in game.everyone if each.holder_id not in (None, id_of(guest))]
    scene = Scene(game, guest)
    context = {
        "game": Summary.of(game),
        "form": form,
        "name": name,
        "named": named and Choice.of(named),
        "choices": [Choice.of(each) for each in others],
        "waiting": scene.waiting,
        "undoable": undoable(scene),
    }
    return render(request, "daifugo/claims/claim.html", context, status=400 if form.errors else 200)
