"""The ladder and the caller's record, over REST."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import required_caller
from config.core.web.api.serializers import StrictSerializer
from daifugo.api import replies
from daifugo.api.games import view_response
from daifugo.ladder import services, stats
from daifugo.ladder.ranks import START
from daifugo.ladder.selectors import open_game_id, position_of, settled_games
from daifugo.services.games import BOT_DELAY_MS

SMALL_HELP = f"Whether there are under {stats.SMALL_SAMPLE} rounds."


class RankedGameRequest(StrictSerializer):
    bot_delay_ms = serializers.IntegerField(default=BOT_DELAY_MS, help_text="For a new game.")

    examples = {"At the usual pace": {"bot_delay_ms": BOT_DELAY_MS}}


class Ranked(replies.Reply):
    rank = serializers.IntegerField(source="rank.number", help_text="From 0 to 18.")

    def get_fields(self) -> dict[str, serializers.Field]:  # type: ignore[type-arg]
        # A serializer keeps the attribute `label` for itself.
        label = serializers.CharField(source="rank.label", help_text="From 10級 to 九段.")
        return super().get_fields() | {"label": label}


class Ladder(Ranked):
    points = serializers.IntegerField()
    goal = serializers.IntegerField(source="rank.goal", help_text="The points for the next rank.")
    games = serializers.IntegerField(help_text="How many ranked games the caller has ended.")
    open_game = serializers.UUIDField(allow_null=True)


class RankStep(Ranked):
    games = serializers.IntegerField(help_text="The ranked games that it took, from the start.")
    played_at = serializers.DateTimeField()


class Share(replies.Reply):
    count = serializers.IntegerField(source="times")
    rate = serializers.FloatField(allow_null=True, help_text="From 0 to 1; null out of none.")


class Estimate(replies.Reply):
    rounds = serializers.IntegerField()
    mean = serializers.FloatField()
    margin = serializers.FloatField(allow_null=True, help_text="Half the 95% interval.")
    small_sample = serializers.BooleanField(help_text=SMALL_HELP)


class Stats(replies.Reply):
    rounds = serializers.IntegerField()
    small_sample = serializers.BooleanField(help_text=SMALL_HELP)
    titles = serializers.DictField(child=Share(), help_text="By title.")
    climbs = Share(help_text="Rounds that ended with a better title, of those begun with one.")
    falls = Share(help_text="The same, with a worse title.")
    fouls = Share()
    places = serializers.DictField(child=Share(), help_text="In ranked games, by place from 1.")
    ranks = RankStep(many=True, source="climb.steps", help_text="Each change, oldest first.")
    places_lost = Estimate(allow_null=True, help_text="A round, in the latest reviewed rounds.")
    trend = Estimate(many=True, help_text=f"The same, {stats.BATCH_ROUNDS} at a time.")


class LadderView(APIView):
    @extend_schema(responses=Ladder)
    def get(self, request: Request) -> Response:
        """Where the caller stands on the ladder."""
        guest = required_caller(request)
        position = position_of(guest) or START
        games = {"games": settled_games(guest).count(), "open_game": open_game_id(guest)}
        return Response(Ladder(position._asdict() | games).data)


class RankedGamesView(APIView):
    @extend_schema(
        request=RankedGameRequest, responses={200: replies.GameView, 201: replies.GameView}
    )
    def post(self, request: Request) -> Response:
        """The caller's open ranked game, or else a new one."""
        fields = RankedGameRequest.read(request.data)
        game, is_new = services.play(guest=required_caller(request), **fields)
        code = status.HTTP_201_CREATED if is_new else status.HTTP_200_OK
        return view_response(request, game, code)


class StatsView(APIView):
    @extend_schema(responses=Stats)
    def get(self, request: Request) -> Response:
        """The caller's record. Staged games, and rounds that a bot played, do not count."""
        return Response(Stats(stats.record_of(required_caller(request))).data)


urlpatterns = [
    path("ladder/", LadderView.as_view()),
    path("ladder/games/", RankedGamesView.as_view()),
    path("stats/", StatsView.as_view()),
]
