"""A finished round with all hands face up, and its reviews."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts.guests import current_guest
from config.core.errors import NotFound
from config.core.text import Phrase, phrase
from config.core.web.http import public_url
from daifugo import bots, engine
from daifugo.models import Game, Review
from daifugo.pages import previews
from daifugo.pages.replay.chart import chart_of
from daifugo.pages.replay.forms import ReviewForm
from daifugo.pages.replay.paging import FramePage
from daifugo.pages.rules.judge import judge_address
from daifugo.pages.summary import Player, Summary, players_of
from daifugo.selectors.games import current_game_of, get_game
from daifugo.selectors.replay import Replay, replay_round, require_finished
from daifugo.selectors.reviews import may_review, shown_findings
from daifugo.selectors.sheets import finished_rounds
from daifugo.services.reviews import require_review, start_review
from daifugo.wording.narration import places
from daifugo.wording.scores import bonus_paid

REVIEW_SHOWN = ("game_id", "round", "seat", "done", "total", "complete")
_MATTERED = ("key", "foul", "before_foul")


@require_safe
def replay(request: HttpRequest, id: UUID, round: int) -> HttpResponse:
    game = get_game(id)
    require_finished(game, round)
    replayed = replay_round(game, round)
    at = _position(replayed, request.GET.get("move") or "0")
    frame_page = FramePage.around(at, game, replayed)
    results = places(game.results[round - 1], game.names, game.parsed_rules.titles)
    table = current_game_of(game)
    reviews = _reviews(request, game, round)
    query = {"review": reviews["chosen"]} if "review" in reviews else {}
    context = {
        "game": Summary.of(game),
        "link_preview": lambda: previews.of_round(game, round),
        "round": round,
        "number": game.rounds_before + round,
        "finished_rounds": finished_rounds(table),
        "table_id": table.pk,
        "frame_page": frame_page,
        "at": at,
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


@require_POST
def ask_for_review(request: HttpRequest, id: UUID, round: int) -> HttpResponse:
    game, form = get_game(id), ReviewForm(request.POST)
    form.is_valid()
    seat, move = form.cleaned_data.get("seat", -1), form.cleaned_data.get("move")
    guest = current_guest(request)
    if may_review(game, guest) or not game.reviews.filter(round=round, seat=seat).exists():
        start_review(game=game, guest=guest, round=round, seat=seat)
    query = {"review": seat} | ({"move": move} if move else {})
    return redirect(reverse("daifugo:replay", args=[id, round], query=query, fragment="review"))


@require_safe
def review_progress(request: HttpRequest, id: UUID, round: int, seat: int) -> HttpResponse:
    game = get_game(id)
    context = _findings(game, require_review(game, round, seat))
    return render(request, "daifugo/replay/findings.html", context)


def _reviews(request: HttpRequest, game: Game, round: int) -> dict[str, Any]:
    """The review in the address, else the viewer's own; and the seats that they may choose."""
    guest = current_guest(request)
    reviews = game.reviews.filter(round=round)
    kept = {str(review.seat): review for review in reviews if not review.is_waiting_unasked}
    chosen = request.GET.get("review") or str(next(iter(game.seats_of(guest)), ""))
    allowed = may_review(game, guest)
    seats = [seat for seat in players_of(game) if allowed or str(seat.number) in kept]
    context = {"reviewable": seats, "chosen": chosen}
    return context | _findings(game, kept[chosen]) if chosen in kept else context


def _findings(game: Game, review: Review) -> dict[str, Any]:
    # Links and records number a game's moves; this page counts those of its round.
    earlier = game.moves.filter(round__lt=review.round).count()
    findings = [
        each
        | {
            "position": each["number"] - earlier,
            "played": engine.Move.read(**each["played"]),
            "better": each["better"] and engine.Move.read(**each["better"]),
            "reason": _reason(each["reason"]),
        }
        for each in shown_findings(review)
    ]
    ranking = [result["seat"] for result in game.results[review.round - 1]]
    return {
        "chart": chart_of(findings, len(ranking), ranking.index(review.seat) + 1),
        "review": {name: getattr(review, name) for name in REVIEW_SHOWN},
        "reviewed": game.names[review.seat],
        "findings": findings,
        "key_findings": [each for each in findings if any(map(each.get, _MATTERED))],
    }


def _reason(code: str | None) -> Phrase | None:
    """Why the better move is better. Not "a good move", which would seem to praise the mistake."""
    return bots.Advice(code).label if code and code != bots.Advice.LOOKS_GOOD else None
