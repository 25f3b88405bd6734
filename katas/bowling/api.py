from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from config.core.web.api.auth import caller, required_caller
from config.core.web.api.serializers import StrictSerializer
from config.core.web.api.views import AnyAccept, OwnedViewSet, PublicView
from katas.bowling import selectors
from katas.bowling.engine.game import Ball, Game
from katas.bowling.engine.marks import read_frame, read_line
from katas.bowling.export import csv_response
from katas.bowling.models import Bowler, Scorecard
from katas.bowling.serializers import (
    AddedBowlerSerializer,
    BallCorrectionSerializer,
    BallSerializer,
    BowlerNameSerializer,
    BowlerSerializer,
    BowlingReadingSerializer,
    ExportQuerySerializer,
    FrameMarksSerializer,
    LineMarksSerializer,
    NewScorecardSerializer,
    RemovedBowlerSerializer,
    RollsSerializer,
    ScorecardChangeSerializer,
    ScorecardSerializer,
    SeriesSerializer,
    SkippedBowlerSerializer,
    TypedScorecardSerializer,
)
from katas.bowling.services import balls, bowlers, changes, lines, scorecards


class ScoreView(PublicView):
    @extend_schema(request=RollsSerializer, responses=BowlingReadingSerializer)
    def post(self, request: Request) -> Response:
        """Score one game, finished or not."""
        data = RollsSerializer.read(request.data)
        if "marks" in data:
            game, warnings = read_line(data["marks"])
        else:
            game, warnings = Game.of(map(Ball, data["rolls"])), []
        return Response(BowlingReadingSerializer(game, context={"warnings": warnings}).data)


class ScorecardViewSet(OwnedViewSet):
    """Bowling scorecards. Anyone with the id may read one, and the rest of its series."""

    queryset = selectors.scorecards()
    serializer_class = ScorecardSerializer

    @extend_schema(request=NewScorecardSerializer, responses={201: ScorecardSerializer})
    def create(self, request: Request) -> Response:
        """Start a game. A name that you have used before is the same bowler."""
        names = NewScorecardSerializer.read(request.data)["bowlers"]
        scorecard = scorecards.start_scorecard(guest=required_caller(request), names=names)
        return self._reply(scorecard, status.HTTP_201_CREATED)

    def perform_destroy(self, instance: Scorecard) -> None:
        scorecards.delete_scorecard(scorecard=instance, guest=caller(self.request))

    @extend_schema(request=BallSerializer, responses={201: ScorecardSerializer})
    @action(detail=True, methods=["post"])
    def balls(self, request: Request, pk: str) -> Response:
        """Enter the next ball. With `version`, a retry cannot enter it twice."""
        data = BallSerializer.read(request.data)
        return self._change(balls.roll, data, status.HTTP_201_CREATED)

    @extend_schema(request=ScorecardChangeSerializer)
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        """Take back the ball that was entered last, whatever was done since."""
        return self._change(balls.undo, ScorecardChangeSerializer.read(request.data))

    @extend_schema(request=ScorecardChangeSerializer)
    @action(detail=True, methods=["post"])
    def revert(self, request: Request, pk: str) -> Response:
        """Take back whatever was done last: a ball, a correction, a line, a change of bowlers."""
        return self._change(changes.revert, ScorecardChangeSerializer.read(request.data))

    @extend_schema(request=BallCorrectionSerializer)
    @action(detail=True, methods=["post"], url_path="correct-ball")
    def correct_ball(self, request: Request, pk: str) -> Response:
        """Change an earlier ball, unless that makes a later one impossible."""
        return self._change(balls.correct_ball, BallCorrectionSerializer.read(request.data))

    @extend_schema(request=FrameMarksSerializer)
    @action(detail=True, methods=["post"], url_path="correct-frame")
    def correct_frame(self, request: Request, pk: str) -> Response:
        """Change an earlier frame as a whole, such as from `X` to `9/`."""
        data = FrameMarksSerializer.read(request.data)
        data["balls"] = read_frame(data.pop("marks"), data["frame"]).balls
        return self._change(balls.correct_frame, data)

    @extend_schema(request=LineMarksSerializer, responses=TypedScorecardSerializer)
    @action(detail=True, methods=["post"])
    def marks(self, request: Request, pk: str) -> Response:
        """Replace a bowler's whole line."""
        data, scorecard = LineMarksSerializer.read(request.data), self.get_object()
        line, marks = data.pop("line"), data.pop("marks")
        balls.type_lines(scorecard=scorecard, guest=caller(request), lines={line: marks}, **data)
        context = {"warnings": read_line(marks).warnings}
        return Response(TypedScorecardSerializer(self.get_object(), context=context).data)

    @extend_schema(request=AddedBowlerSerializer, responses={201: ScorecardSerializer})
    @action(detail=True, methods=["post"], url_path="add-bowler")
    def add_bowler(self, request: Request, pk: str) -> Response:
        """Give a latecomer the last line."""
        data = AddedBowlerSerializer.read(request.data)
        return self._change(lines.add_bowler, data, status.HTTP_201_CREATED)

    @extend_schema(request=SkippedBowlerSerializer)
    @action(detail=True, methods=["post"], url_path="skip-bowler")
    def skip_bowler(self, request: Request, pk: str) -> Response:
        """Let the turn pass a bowler by, so that the game can end without them."""
        return self._change(lines.skip_bowler, SkippedBowlerSerializer.read(request.data))

    @extend_schema(request=RemovedBowlerSerializer)
    @action(detail=True, methods=["post"], url_path="remove-bowler")
    def remove_bowler(self, request: Request, pk: str) -> Response:
        """Take a line off this game. Those below it move up, so send `version` if you may retry."""
        return self._change(lines.remove_bowler, RemovedBowlerSerializer.read(request.data))

    @extend_schema(request=None, responses={201: ScorecardSerializer, 200: ScorecardSerializer})
    @action(detail=True, methods=["post"], url_path="next")
    def next_game(self, request: Request, pk: str) -> Response:
        """Start the series' next game. Sent again, it answers 200 with the same game."""
        StrictSerializer.read(request.data)
        game, new = scorecards.next_game(
            scorecard=self.get_object(), guest=required_caller(request)
        )
        return self._reply(game, status.HTTP_201_CREATED if new else status.HTTP_200_OK)

    @extend_schema(responses=SeriesSerializer)
    @action(detail=True)
    def series(self, request: Request, pk: str) -> Response:
        """Every game of the series, and each bowler's total."""
        return Response(SeriesSerializer(selectors.series_of(self.get_object())).data)

    @extend_schema(parameters=[ExportQuerySerializer], responses={(200, "text/csv"): str})
    @action(detail=True, content_negotiation_class=AnyAccept)
    def csv(self, request: Request, pk: str) -> HttpResponse:
        """The series as CSV."""
        query = ExportQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        return csv_response(self.get_object(), **query.validated_data)

    def _change(
        self, service: Callable[..., None], data: dict[str, Any], code: int = status.HTTP_200_OK
    ) -> Response:
        scorecard = self.get_object()
        service(scorecard=scorecard, guest=caller(self.request), **data)
        return self._reply(scorecard, code)

    def _reply(self, scorecard: Scorecard, code: int) -> Response:
        fresh = get_object_or_404(self.get_queryset(), pk=scorecard.pk)
        return Response(ScorecardSerializer(fresh).data, status=code)


class BowlerViewSet(OwnedViewSet):
    """Bowlers and their records. A scorecard makes one for each new name."""

    queryset = Bowler.objects.all()
    serializer_class = BowlerSerializer

    def paginate_queryset(self, queryset: Any) -> Any:
        page = super().paginate_queryset(queryset)
        selectors.load_stats(page or [])
        return page

    @extend_schema(request=BowlerNameSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Rename a bowler, on every scorecard. After a merge, the reply is the other bowler."""
        bowler = self.get_object()
        data = {"name": bowler.name} | BowlerNameSerializer.read(request.data)
        named = bowlers.rename_bowler(bowler=bowler, guest=caller(request), **data)
        return Response(BowlerSerializer(self.get_queryset().get(pk=named.pk)).data)

    def perform_destroy(self, instance: Bowler) -> None:
        bowlers.delete_bowler(bowler=instance, guest=caller(self.request))


router = SimpleRouter()
router.register("scorecards", ScorecardViewSet)
router.register("bowlers", BowlerViewSet)

urlpatterns = [path("score/", ScoreView.as_view()), *router.urls]
