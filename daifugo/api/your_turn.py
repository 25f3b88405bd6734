"""The caller's games that wait for their move."""

from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from config.core.web.api.auth import required_caller
from config.core.web.api.serializers import StrictSerializer
from daifugo.api import replies
from daifugo.models import Game
from daifugo.selectors.visibility import GameView
from daifugo.selectors.your_turn import urgency, waiting_for

# Views differ a thousandfold in size, and their cost follows it, so a page is measured in bytes.
PAGE_BYTES = 1_000_000


class TurnsQuery(StrictSerializer):
    cursor = serializers.RegexField("^[0-9a-f]{72}$", required=False, help_text="From `next`.")


class Turns(replies.Reply):
    next = serializers.URLField(allow_null=True)
    results = replies.GameView(many=True)


class TurnsView(APIView):
    @extend_schema(parameters=[TurnsQuery], responses=Turns)
    def get(self, request: Request) -> Response:
        """The games in which it is the caller's move, the most urgent first, a page at a time."""
        cursor = TurnsQuery.read(request.query_params).get("cursor", "")
        guest = required_caller(request)
        games = [game for game in waiting_for(guest) if urgency(game) > cursor]
        views, following = _first_page(games, guest), None
        if len(views) < len(games):
            last = urgency(games[len(views) - 1])
            following = replace_query_param(request.build_absolute_uri(), "cursor", last)
        return Response({"next": following, "results": views})


def _first_page(games: Sequence[Game], guest: User) -> list[dict[str, Any]]:
    """A view that is larger than a page has one to itself."""
    views: list[dict[str, Any]] = []
    size = 0
    for game in games:
        view = GameView.of(game, guest).to_json()
        size += len(JSONRenderer().render(view))
        if size <= PAGE_BYTES or not views:
            views.append(view)
        if size >= PAGE_BYTES:
            break
    return views
