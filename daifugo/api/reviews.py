"""Starting and reading the review of a seat's round."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import caller
from config.core.web.api.serializers import StrictSerializer
from daifugo import bots, engine
from daifugo.api.replies import Reply, one_of, words
from daifugo.models import Review
from daifugo.selectors.games import get_game
from daifugo.selectors.reviews import shown_findings
from daifugo.services.reviews import require_review, start_review


class ReviewedMove(Reply):
    action = one_of(engine.Action)
    cards = words()
    ranks = words()


class Candidate(Reply):
    move = ReviewedMove()
    expected_place = serializers.FloatField(help_text="With this move, from 1.")
    within_noise = serializers.BooleanField(help_text="It cannot be told from the best.")


class Cause(ReviewedMove):
    number = serializers.IntegerField(help_text="The move's number in the history.")
    seat = serializers.IntegerField()


class Decision(Reply):
    number = serializers.IntegerField(help_text="The move's number in the history.")
    played = ReviewedMove()
    better = ReviewedMove(allow_null=True)
    reason = serializers.CharField(
        allow_null=True,
        help_text="What is true of it and false of the move played, if anything is."
        f" One of: {', '.join(bots.Advice)}.",
    )
    places_lost = serializers.FloatField(
        allow_null=True, help_text="Expected; null if the move could not be judged."
    )
    foul = serializers.BooleanField(help_text="The move was a foul, whatever `better` is.")
    before_foul = serializers.BooleanField(help_text="The seat's next play was a foul.")
    key = serializers.BooleanField(help_text="One of the few that mattered. Set once complete.")
    expected_place = serializers.FloatField(
        allow_null=True, help_text="With the move played, from 1; null if it is not known."
    )
    turning_point = serializers.BooleanField(
        help_text="One of the few at which `expected_place` had moved most. Set once complete."
    )
    caused_by = Cause(
        allow_null=True, help_text="At a turning point, the move that did most, if one is found."
    )
    candidates = Candidate(many=True, help_text="Up to three moves, best first.")


class RoundReview(Reply):
    round = serializers.IntegerField()
    seat = serializers.IntegerField()
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    complete = serializers.BooleanField()
    decisions = Decision(many=True)


def _reply(review: Review, code: int) -> Response:
    progress = {
        name: getattr(review, name) for name in ("round", "seat", "done", "total", "complete")
    }
    return Response(progress | {"decisions": shown_findings(review)}, status=code)


class ReviewView(APIView):
    @extend_schema(responses=RoundReview)
    def get(self, request: Request, id: UUID, round: int, seat: int) -> Response:
        """A review's progress, and the decisions judged so far."""
        return _reply(require_review(get_game(id), round, seat), status.HTTP_200_OK)

    @extend_schema(request=None, responses={202: RoundReview})
    def post(self, request: Request, id: UUID, round: int, seat: int) -> Response:
        """Start reviewing a seat's finished round, as one of the game's players or its host."""
        StrictSerializer.read(request.data)
        review = start_review(game=get_game(id), guest=caller(request), round=round, seat=seat)
        return _reply(review, status.HTTP_202_ACCEPTED)
