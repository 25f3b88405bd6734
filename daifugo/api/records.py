"""Records over REST. `daifugo.records` writes and reads them, and declares their shape."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import required_caller
from config.core.web.api.parsers import UnreadJSONParser
from config.core.web.api.serializers import StrictSerializer
from daifugo import records
from daifugo.api import replies
from daifugo.api.games import view_response
from daifugo.api.rules import RulesField
from daifugo.records.reading import read_record_json
from daifugo.records.shape import RECORD, Field, Shape
from daifugo.services.due_turns import caught_up_game
from daifugo.services.records import export_record, import_record

_EXAMPLES = {
    "One short round": {
        "format": records.FORMAT,
        "version": records.VERSION,
        "rules": {"eight_cut": True},
        "players": [{"name": "Aki"}, {"name": "Tanuki", "bot": "normal"}],
        "rounds": [
            {
                "deal": [["S4", "S8"], ["H9", "HK"]],
                "moves": [
                    {"seat": 0, "action": "play", "cards": ["S8"]},
                    {"seat": 0, "action": "play", "cards": ["S4"]},
                ],
            }
        ],
    }
}
_PLAIN: dict[type, Any] = {
    str: partial(serializers.CharField, allow_blank=True),
    int: serializers.IntegerField,
    float: serializers.FloatField,
    bool: serializers.BooleanField,
}
# The engine judges what these hold, and other routes have them too.
_SHARED: dict[str, Any] = {
    "rules": RulesField,
    "results": partial(replies.Result, many=True, required=False),
}
_made: dict[str, type[StrictSerializer]] = {}


def _serializer(shape: Shape, **attributes: Any) -> type[StrictSerializer]:
    """For the schema only, which takes one class to a name. Nothing is validated with it."""
    fields = {
        name: _SHARED[name]() if name in _SHARED else _field(field)
        for name, field in shape.fields.items()
    }
    return _made.setdefault(shape.name, type(shape.name, (StrictSerializer,), fields | attributes))


def _field(field: Field) -> Any:
    options: dict[str, Any] = {
        "required": not field.optional,
        "allow_null": field.written_null,
        "help_text": field.help,
    }
    if isinstance(field.of, Shape):
        return _serializer(field.of)(many=True, **options)
    if field.of:
        return serializers.ListField(child=_field(field.of), **options)
    return _PLAIN[field.kind](**options)


Record = _serializer(RECORD, examples=_EXAMPLES)


class RecordView(APIView):
    @extend_schema(responses=Record)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The finished rounds, with every hand, and those of the evening's earlier games."""
        return HttpResponse(export_record(game=caught_up_game(id)), content_type="application/json")


class ImportView(APIView):
    parser_classes = [UnreadJSONParser]

    @extend_schema(request=Record, responses={201: replies.GameView})
    def post(self, request: Request) -> Response:
        """Check a record move by move, and keep it as a staged game of the caller's."""
        body = request.data if isinstance(request.data, bytes) else b"{}"  # Nothing was sent.
        game = import_record(guest=required_caller(request), data=body, read=read_record_json)
        return view_response(request, game, status.HTTP_201_CREATED)
