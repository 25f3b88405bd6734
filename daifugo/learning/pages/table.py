"""The table's page and the routes that its script calls, as a game has them."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.core.accounts.guests import current_guest, ensure_guest
from daifugo import engine
from daifugo.learning import services
from daifugo.learning.drills import Frame
from daifugo.learning.pages.sittings import Sitting
from daifugo.pages.table.forms import MoveForm, QuestionForm, cleaned_or_400
from daifugo.services.steps.changes import stale

View = Callable[[HttpRequest, Sitting], HttpResponse]
READ, WRITE = ["GET", "HEAD"], ["POST"]


def page(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    frame = sitting.frame
    context = {
        "game": sitting.board(frame).summary,
        "address": sitting.address,
        "live": sitting.fragment(frame),
        "link_preview": sitting.preview,
    }
    return render(request, "learning/table/page.html", context)


def fragment(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return HttpResponse(sitting.fragment(sitting.frame))


def move(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """Answers with a fragment for each move made, which the script shows one by one."""
    fields = cleaned_or_400(MoveForm(request.POST))
    sitting.attempt, frames = services.make_move(
        move=engine.Move.read(fields["action"], fields["cards"], fields["ranks"]),
        guest=ensure_guest(request),
        drill=sitting.drill,
        version=fields["version"],
    )
    drawn = (sitting.fragment(frame, len(frames) - at) for at, frame in enumerate(frames, 1))
    return HttpResponse("".join(drawn))


def start_over(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    services.start_over(guest=current_guest(request), drill=sitting.drill)
    return redirect(sitting.address)


def hint(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    frame, _asked = _question(request, sitting)
    right = sitting.drill.hint(frame, sitting.attempt.tries)
    detail = _("This is the move: now press “%(button)s”.") % {"button": right.action.label}
    return JsonResponse(right.to_json() | {"detail": detail})


def check(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    frame, asked = _question(request, sitting)
    try:
        engine.check(frame.state, engine.Move.read(asked["action"], asked["cards"], asked["ranks"]))
    except engine.IllegalMove as why:
        return JsonResponse({"code": why.code, "detail": str(why)})
    return JsonResponse({"code": None, "detail": None})


def _question(request: HttpRequest, sitting: Sitting) -> tuple[Frame, dict[str, Any]]:
    asked = cleaned_or_400(QuestionForm(request.GET))
    if asked["logged"] not in (None, len(sitting.frame.events)):
        raise stale()
    return services.open_frame(sitting.drill, sitting.attempt), asked


def log(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    board = sitting.board(sitting.frame)
    lines = map(board.log_line, board.view.recent)
    return render(request, "daifugo/table/panels/log.html", {"lines": lines})


def menu(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return render(request, "learning/table/menu.html")


def at(
    sit: Callable[..., Sitting], view: View, methods: list[str] = READ
) -> Callable[..., HttpResponse]:
    """The view, for the sitting that the path's values name."""

    @require_http_methods(methods)
    @never_cache
    def seated(request: HttpRequest, **named: Any) -> HttpResponse:
        return view(request, sit(request, **named))

    return seated


def routes(sit: Callable[..., Sitting], name: str) -> list[URLPattern]:
    return [
        path("", at(sit, page), name=name),
        path("fragment/", at(sit, fragment)),
        path("move/", at(sit, move, WRITE)),
        path("again/", at(sit, start_over, WRITE)),
        path("hint/", at(sit, hint)),
        path("check/", at(sit, check)),
        path("panels/log/", at(sit, log)),
        path("panels/menu/", at(sit, menu)),
    ]
