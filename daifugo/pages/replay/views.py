"""A finished round, its reviews, and "Play from here"."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.errors import NotFound
from config.core.text import phrase
from config.core.web.http import public_url
from config.core.web.once import once
from daifugo.models import Game
from daifugo.pages import previews
from daifugo.pages.replay.findings import findings_context
from daifugo.pages.replay.forms import BranchForm, ReviewForm
from daifugo.pages.replay.paging import FramePage
from daifugo.pages.rules.judge import judge_address
from daifugo.pages.summary import Player, Summary, players_of
from daifugo.pages.table.forms import cleaned_or_400
from daifugo.selectors.games import current_game_of, get_game
from daifugo.selectors.replay import Replay, replay_round, require_finished
from daifugo.selectors.reviews import may_review
from daifugo.selectors.sheets import finished_rounds
from daifugo.services.branches import branch
from daifugo.services.reviews import require_review, start_review
from daifugo.wording.narration import places
from daifugo.wording.scores import bonus_paid


@require_safe
def replay(request: HttpRequest, id: UUID, round: int) -> HttpResponse:
    game = get_game(id)
    require_finished(game, round)
    replayed = replay_round(game, round)
    at = _position(replayed, request.GET.get("move") or "0")
    seen_by = _seat_named(game, request.GET.get("seen_by"))
    frame_page = FramePage.around(at, game, replayed, seen_by)
    results = places(game.results[round - 1], game.names, game.parsed_rules.titles)
    table = current_game_of(game)
    reviews = _reviews(request, game, round, seen_by)
    query = _given(review=reviews["chosen"] if "review" in reviews else None, seen_by=seen_by)
    context = {
        "game": Summary.of(game),
        "link_preview": lambda: previews.of_round(game, round),
        "round": round,
        "number": game.rounds_before + round,
        "finished_rounds": finished_rounds(table),
        "table_id": table.pk,
        "frame_page": frame_page,
        "at": at,
        "players": players_of(game),
        "seen_by": seen_by,
        "plays_as": reviews["chosen"] if seen_by is None else seen_by,
        "shown": frame_page.frames[at],
        "rows": [(place, Player.of(game.players[place.seat]), None) for place in results],
        "bonus": bonus_paid(results, game.parsed_rules),
        "link": public_url(request, reverse("daifugo:replay", args=[id, round], query=query)),
    }
    return render(request, "daifugo/replay/page.html", context | reviews)


@require_safe
def judge(request: HttpRequest, id: UUID, round: int) -> HttpResponse:
    """To the judge, with a move and the table that it was made at."""
    game = get_game(id)
    require_finished(game, round)
    replayed = replay_round(game, round)
    at = _position(replayed, request.GET.get("move") or "0")
    if not at:
        return redirect(judge_address(replayed.dealt))
    step = replayed.steps[at - 1]
    return redirect(judge_address(step.before, step.event.play))


def _position(replayed: Replay, move: str) -> int:
    numbers = ["0", *(str(step.row.number) for step in replayed.steps)]
    if move not in numbers:
        raise NotFound("not_found", phrase("That move is not in this round."))
    return numbers.index(move)


def _seat_named(game: Game, text: str | None) -> int | None:
    return next((seat.number for seat in game.players if str(seat.number) == text), None)


def _given(**query: int | None) -> dict[str, int]:
    return {name: value for name, value in query.items() if value is not None}


@require_POST
@once
def play_from_here(request: HttpRequest, id: UUID, round: int) -> HttpResponse:
    fields = cleaned_or_400(BranchForm(request.POST))
    return redirect(branch(game_id=id, guest=ensure_guest(request), round=round, **fields))


@require_POST
def ask_for_review(request: HttpRequest, id: UUID, round: int) -> HttpResponse:
    game, form = get_game(id), ReviewForm(request.POST)
    form.is_valid()
    seat, move = form.cleaned_data.get("seat", -1), form.cleaned_data.get("move")
    guest = current_guest(request)
    if may_review(game, guest) or not game.reviews.filter(round=round, seat=seat).exists():
        start_review(game=game, guest=guest, round=round, seat=seat)
    query = _given(review=seat, move=move or None, seen_by=form.cleaned_data.get("seen_by"))
    return redirect(reverse("daifugo:replay", args=[id, round], query=query, fragment="review"))


@require_safe
def review_progress(request: HttpRequest, id: UUID, round: int, seat: int) -> HttpResponse:
    game = get_game(id)
    seen_by = _seat_named(game, request.GET.get("seen_by"))
    context = findings_context(game, require_review(game, round, seat), seen_by)
    return render(request, "daifugo/replay/findings.html", context)


def _reviews(request: HttpRequest, game: Game, round: int, seen_by: int | None) -> dict[str, Any]:
    """The review in the address, else `seen_by`'s or the viewer's own; and the seats to choose."""
    guest = current_guest(request)
    reviews = game.reviews.filter(round=round)
    kept = {review.seat: review for review in reviews if not review.is_waiting_unasked}
    chosen = _seat_named(game, request.GET.get("review"))
    if chosen is None:
        chosen = next(iter(game.seats_of(guest)), None) if seen_by is None else seen_by
    allowed = may_review(game, guest)
    seats = [seat for seat in players_of(game) if allowed or seat.number in kept]
    context = {"reviewable": seats, "chosen": chosen}
    return context | findings_context(game, kept[chosen], seen_by) if chosen in kept else context
