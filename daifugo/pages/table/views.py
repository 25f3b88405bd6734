"""A game's page (its waiting room, then its table), and what that page's script calls."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts.access import Access
from config.core.accounts.cookies import browser_of
from config.core.accounts.guests import current_guest, ensure_guest
from config.core.errors import Conflict, NotFound, Refusal
from config.core.input.limits import clean_name
from config.core.text import listed, phrase
from config.core.web import rates
from config.core.web.forms import refusals_on
from config.core.web.http import public_url
from config.core.web.once import once
from config.core.web.previews import passed_on
from daifugo import engine
from daifugo.live.channels import is_streaming
from daifugo.live.stream import Feed, event_response
from daifugo.live.updates import Update
from daifugo.models import Game
from daifugo.pages import previews
from daifugo.pages.actions import back_to_the_game
from daifugo.pages.claims.views import is_that_you
from daifugo.pages.lobby.forms import NameForm
from daifugo.pages.summary import Summary
from daifugo.pages.table.board import Board
from daifugo.pages.table.forms import BotLevelForm, MoveForm, cleaned_or_400
from daifugo.pages.table.fragments import fragment_of
from daifugo.pages.table.scene import Scene
from daifugo.pages.table.stamps import FACES, stamp_event
from daifugo.selectors.branches import successor_of
from daifugo.selectors.claims import id_of
from daifugo.selectors.games import get_game
from daifugo.services import seats
from daifugo.services.clocks import arrive
from daifugo.services.due_turns import caught_up_game, current_game
from daifugo.services.evenings.host_role import welcome_back
from daifugo.services.evenings.presence import attend
from daifugo.services.moves import make_move

# An event, not the usual SSE comment, so that the script can notice when heartbeats stop.
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
STREAM_KIND = "page"
# The script opens a new stream every 90 seconds, so an older one is a dead phone's.
STREAM_TRUSTED_SECONDS = 100


def scene_of(request: HttpRequest, id: UUID) -> Scene:
    return Scene(caught_up_game(id), current_guest(request))


@never_cache
@once
def table(request: HttpRequest, id: UUID) -> HttpResponse:
    if request.method == "POST":
        return _join(request, id)
    guest = current_guest(request)
    try:
        game = current_game(id)
    except NotFound:
        if successor := successor_of(id, guest):
            return redirect(successor)
        raise
    if game.pk != id:
        return redirect(passed_on(request, game.get_absolute_url()))
    scene = Scene(arrive(game=game, guest=guest), guest)
    if not scene.waiting:
        return render(request, "daifugo/table/page.html", _context(scene))
    name = scene.guest.first_name if scene.guest and not scene.held else ""
    return _room(request, scene, NameForm(initial={"name": name}))


def _context(scene: Scene) -> dict[str, Any]:
    return {
        "game": Summary.of(scene.game),
        "live": fragment_of(scene),
        "link_preview": lambda: previews.of_game(scene.game),
        "seated": bool(scene.held),
        "belongs": bool(scene.held) or scene.is_host,
        "is_host": scene.is_host,
        "call_link": scene.call_link,
        "sharing": scene.sharing,
        "was_removed": scene.was_removed,
        "stamps": FACES,
    }


def _join(request: HttpRequest, id: UUID) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        with refusals_on(form, "name"):
            name = clean_name(form.cleaned_data["name"])
            if question := is_that_you(request, current_game(id), name):
                return question
            try:
                return redirect(_take_seat(request, id, name))
            except Conflict as refusal:
                return back_to_the_game(request, id, refusal)
    scene = scene_of(request, id)
    return _room(request, scene, form) if scene.waiting else redirect(scene.game)


def _take_seat(request: HttpRequest, id: UUID, name: str) -> Game:
    guest, another = ensure_guest(request), "another" in request.POST
    if another and seats.sits_as(get_game(id), guest, name):
        why = phrase("Someone on this device already has that name: choose another.")
        raise Refusal("name_taken", why)
    game = seats.join(game_id=id, guest=guest, name=name, another=another)
    if name not in (game.names[seat] for seat in game.seats_of(guest)):
        seated = listed(game.names[seat] for seat in game.seats_of(guest))
        messages.info(request, _("Seated on this device: %(names)s.") % {"names": seated})
    return game


def _room(request: HttpRequest, scene: Scene, form: NameForm) -> HttpResponse:
    link = public_url(request, scene.game.get_absolute_url())
    context = _context(scene) | {"form": form, "level": BotLevelForm(), "link": link}
    return render(
        request, "daifugo/table/room/page.html", context, status=400 if form.errors else 200
    )


@require_safe
@never_cache
def fragment(request: HttpRequest, id: UUID) -> HttpResponse:
    scene = scene_of(request, id)
    if "hidden" in request.GET:  # Such a tab polls in place of a stream.
        attend(game=scene.game, guest_id=id_of(scene.guest), hidden=True)
    return HttpResponse(fragment_of(scene))


@require_safe
def events(request: HttpRequest, id: UUID) -> HttpResponseBase:
    guest = current_guest(request)
    scene = Scene(welcome_back(game=caught_up_game(id), guest=guest), guest)

    def render_for_guest(update: Update) -> str:
        board = update.once((Board, get_language()), lambda: Board(update.game))
        return fragment_of(Scene(update.game, scene.guest), board)

    # The stream stays open after the game ends, so that the page hears of a rematch.
    feed = Feed(
        kind=STREAM_KIND,
        render=render_for_guest,
        access=Access.of(browser_of(request).device),
        reaction=stamp_event,
        heartbeat=HEARTBEAT,
        trusted_seconds=STREAM_TRUSTED_SECONDS,
    )
    return event_response(request, scene.game, feed)


@require_POST
def move(request: HttpRequest, id: UUID) -> HttpResponse:
    fields, guest = cleaned_or_400(MoveForm(request.POST)), current_guest(request)
    chosen = engine.Move.read(fields.pop("action"), fields.pop("cards"), fields.pop("ranks"))
    logged = fields.pop("logged")
    if logged is not None:  # Check the count of moves instead: settings also raise the version.
        fields["version"] = None
    game = make_move(
        game_id=id, guest=guest, move=chosen, after_move=logged, on_page=True, **fields
    )
    rates.accept_move(request)
    if is_streaming(id, STREAM_KIND, Access.of(browser_of(request).device)):
        return HttpResponse(status=204)  # Their stream is about to send the table.
    return HttpResponse(fragment_of(Scene(game, guest)))
