"""An evening over REST: its games, its score sheet, and what is about to change."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import caller
from daifugo.api.replies import Reply, words
from daifugo.api.rules import RulesField
from daifugo.models import Game, Status
from daifugo.selectors.sheets import Line, sheet_of
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import call_link_for
from daifugo.services.due_turns import current_game


class EveningStanding(Reply):
    name = serializers.CharField()
    place = serializers.IntegerField(help_text="From 1. Equal points share it.")
    rounds = serializers.IntegerField(help_text="How many they were dealt into.")
    points = serializers.IntegerField()
    points_per_round = serializers.FloatField(allow_null=True)
    by_round = serializers.ListField(
        child=serializers.IntegerField(allow_null=True),
        help_text="Their points in each round of the evening; null where they did not play.",
    )


class NextRound(Reply):
    seats = words(help_text="Names, seat by seat; none if all sit out. Last place may give way.")
    queue = words(help_text="Who will still be waiting for a seat.")
    sitting_out = words()
    rules = RulesField()
    turn_seconds = serializers.IntegerField(allow_null=True)
    last_gives_way = serializers.BooleanField()
    held = serializers.BooleanField(help_text="The host is holding the pause before it.")


class Evening(Reply):
    games = serializers.ListField(child=serializers.UUIDField(), help_text="Oldest first.")
    current = serializers.UUIDField()
    standings = EveningStanding(many=True, help_text="Best first.")
    left_out = serializers.IntegerField(
        help_text="How many players come below `standings`. Only an import by 1.1.0 has any."
    )
    next_round = NextRound(allow_null=True, help_text="As things stand; null unless in play.")
    call_link = serializers.CharField(allow_blank=True, help_text="Blank for a spectator.")


class EveningView(APIView):
    @extend_schema(responses=Evening)
    def get(self, request: Request, id: UUID) -> Response:
        """The chain of games that this one is in, and its score sheet."""
        game = current_game(id)
        sheet = sheet_of(game)
        return Response(
            {
                "games": [str(each) for each in sheet.games],
                "current": str(game.pk),
                "standings": [_standing(line) for line in sheet.lines],
                "left_out": sheet.left_out,
                "next_round": _next_round(game) if game.status == Status.PLAYING else None,
                "call_link": call_link_for(game, caller(request)),
            }
        )


def _standing(line: Line) -> dict[str, Any]:
    return {
        "name": str(line.who),
        "place": line.place,
        "rounds": line.rounds,
        "points": line.points,
        "points_per_round": line.per_round,
        "by_round": [mark and mark.points for mark in line.marks],
    }


def _next_round(game: Game) -> dict[str, Any]:
    upcoming = Upcoming(game)
    seats = upcoming.lineup.seats if upcoming.needs_a_new_game else upcoming.seats
    return {
        "seats": [] if upcoming.is_deserted else [upcoming.name(each) for each in seats],
        "queue": [upcoming.name(each) for each in upcoming.lineup.queue],
        "sitting_out": [upcoming.name(each) for each in upcoming.resting],
        "rules": upcoming.rules.to_json(),
        "turn_seconds": upcoming.turn_seconds,
        "last_gives_way": game.evening.last_gives_way,
        "held": game.evening.held,
    }
