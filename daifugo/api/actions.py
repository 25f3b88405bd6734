"""Everything else that changes a game: each route is one service, and answers with the view."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import required_caller
from config.core.web.api.serializers import StrictSerializer
from daifugo.api import replies
from daifugo.api.games import view_response
from daifugo.models import Game


def action(
    service: Callable[..., Game], body: type[StrictSerializer] | None = None, code: int = 200
) -> Callable[..., Any]:
    """A view that POSTs its body, and the values in its path, to a service."""

    class ActionView(APIView):
        @extend_schema(
            description=service.__doc__, request=body, responses={code: replies.GameView}
        )
        def post(self, request: Request, id: UUID, **path: int) -> Response:
            fields = (body or StrictSerializer).read(request.data)
            game = service(game_id=id, guest=required_caller(request), **path, **fields)
            return view_response(request, game, code)

    return ActionView.as_view()
