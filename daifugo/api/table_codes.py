"""A table's short code."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web import guesses
from config.core.web.api.auth import required_caller
from config.core.web.api.serializers import StrictSerializer
from daifugo.api import replies
from daifugo.api.games import view_response
from daifugo.selectors.table_codes import game_with_code, read_code
from daifugo.services.evenings.table_codes import table_code


class Code(replies.Reply):
    code = serializers.CharField(source="digits")
    expires_at = serializers.DateTimeField()


class CodeQuery(StrictSerializer):
    code = serializers.CharField(max_length=20, help_text="Six digits.")


class CodeView(APIView):
    @extend_schema(request=None, responses=Code)
    def post(self, request: Request, id: UUID) -> Response:
        """Six digits that lead to this table, for an hour after they were last asked for."""
        StrictSerializer.read(request.data)
        return Response(Code(table_code(game_id=id, guest=required_caller(request))).data)


class FindView(APIView):
    @extend_schema(parameters=[CodeQuery], responses=replies.GameView)
    def get(self, request: Request) -> Response:
        """The open table that has this code. Wrong guesses are limited in rate."""
        digits = read_code(CodeQuery.read(request.query_params)["code"])
        with guesses.unless_right(request._request):
            return view_response(request, game_with_code(digits))
