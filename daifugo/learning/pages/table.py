"""The table's page and the routes that its script calls, as a game has them."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.core.accounts.guests import current_guest
from daifugo import engine
from daifugo.learning.drills import Frame
from daifugo.learning.pages.drill_pages import DrillPage
from daifugo.learning.services import attempts
from daifugo.pages.table.forms import MoveForm, QuestionForm, cleaned_or_400
from daifugo.services.steps.changes import stale

View = Callable[[HttpRequest, DrillPage], HttpResponse]
READ, WRITE = ["GET", "HEAD"], ["POST"]


def show(request: HttpRequest, page: DrillPage) -> HttpResponse:
    frame = page.frame
    context = {
        "game": page.board(frame).summary,
        "address": page.address,
        "live": page.fragment(frame),
        "link_preview": lambda: page.preview,
    }
    return render(request, "learning/table/page.html", context)


def fragment(request: HttpRequest, page: DrillPage) -> HttpResponse:
    return HttpResponse(page.fragment(page.frame))


def move(request: HttpRequest, page: DrillPage) -> HttpResponse:
    """Answers with a fragment for each move made, which the script shows one by one."""
    fields = cleaned_or_400(MoveForm(request.POST))
    chosen = engine.Move.read(fields["action"], fields["cards"], fields["ranks"])
    frames = page.make_move(chosen, fields["version"])
    drawn = (page.fragment(frame, len(frames) - at) for at, frame in enumerate(frames, 1))
    return HttpResponse("".join(drawn))


def start_over(request: HttpRequest, page: DrillPage) -> HttpResponse:
    attempts.start_over(guest=current_guest(request), drill=page.drill)
    return redirect(page.address)


def hint(request: HttpRequest, page: DrillPage) -> HttpResponse:
    frame, _asked = _question(request, page)
    right = page.drill.hint(frame, page.attempt.tries)
    detail = _("This is the move: now press “%(button)s”.") % {"button": right.action.label}
    return JsonResponse(right.to_json() | {"detail": detail})


def check(request: HttpRequest, page: DrillPage) -> HttpResponse:
    frame, asked = _question(request, page)
    try:
        engine.check(frame.state, engine.Move.read(asked["action"], asked["cards"], asked["ranks"]))
    except engine.IllegalMove as why:
        return JsonResponse({"code": why.code, "detail": str(why)})
    return JsonResponse({"code": None, "detail": None})


def _question(request: HttpRequest, page: DrillPage) -> tuple[Frame, dict[str, Any]]:
    asked = cleaned_or_400(QuestionForm(request.GET))
    if asked["logged"] not in (None, len(page.frame.events)):
        raise stale()
    return attempts.open_frame(page.drill, page.attempt), asked


def log(request: HttpRequest, page: DrillPage) -> HttpResponse:
    frame = page.frame
    lines = map(page.board(frame).log_line, page.scene(frame).view.recent)
    return render(request, "daifugo/table/panels/log.html", {"lines": lines})


def menu(request: HttpRequest, page: DrillPage) -> HttpResponse:
    return render(request, "learning/table/menu.html")


def with_page(
    page_class: Callable[..., DrillPage], view: View, methods: list[str] = READ
) -> Callable[..., HttpResponse]:
    """Wraps a view, to hand it the page of the drill that the URL names."""

    @require_http_methods(methods)
    @never_cache
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, page_class(request, **kwargs))

    return wrapper


def routes(page_class: Callable[..., DrillPage], name: str) -> list[URLPattern]:
    return [
        path("", with_page(page_class, show), name=name),
        path("fragment/", with_page(page_class, fragment)),
        path("move/", with_page(page_class, move, WRITE)),
        path("again/", with_page(page_class, start_over, WRITE)),
        path("hint/", with_page(page_class, hint)),
        path("check/", with_page(page_class, check)),
        path("panels/log/", with_page(page_class, log)),
        path("panels/menu/", with_page(page_class, menu)),
    ]
