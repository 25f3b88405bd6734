"""Claims to seats, and requests for the host's role."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import required_caller
from config.core.web.api.serializers import StrictSerializer
from daifugo.api.replies import Reply, one_of
from daifugo.models import ClaimState
from daifugo.selectors.claims import claims_seen_by, name_of, seen_claim
from daifugo.services.due_turns import current_game
from daifugo.services.evenings.claims import claim_seat


class ClaimRequest(StrictSerializer):
    seat = serializers.IntegerField(required=False)
    name = serializers.CharField(required=False, help_text="For someone who has no seat just now.")

    examples = {"That seat is mine": {"seat": 0}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError({"seat": _("Send either a seat or a name.")})
        return attrs


class Claim(Reply):
    id = serializers.IntegerField(source="claim.pk")
    seat = serializers.IntegerField(allow_null=True, help_text="In the evening's current game.")
    name = serializers.CharField(source="place")
    state = one_of(ClaimState.values)
    yours = serializers.BooleanField(source="made", help_text="The caller made it.")
    may_approve = serializers.BooleanField()
    may_undo = serializers.BooleanField()


class Claims(Reply):
    results = Claim(many=True)


class Host(Reply):
    name = serializers.CharField(allow_null=True, help_text="Null if they have no place.")
    asked_by = serializers.CharField(allow_null=True)
    passes_at = serializers.DateTimeField(allow_null=True, help_text="Unless the host answers.")


class ClaimsView(APIView):
    @extend_schema(responses=Claims)
    def get(self, request: Request, id: UUID) -> Response:
        """The claims that the caller made, may answer, or held the seat of; oldest first."""
        seen = claims_seen_by(current_game(id), required_caller(request))
        return Response(Claims({"results": seen}).data)

    @extend_schema(request=ClaimRequest, responses={201: Claim})
    def post(self, request: Request, id: UUID) -> Response:
        """Say that a seat is yours. Its holder must have no page or stream open."""
        fields, guest = ClaimRequest.read(request.data), required_caller(request)
        claim = claim_seat(game_id=id, guest=guest, **fields)
        seen = seen_claim(current_game(id), claim, guest)
        return Response(Claim(seen).data, status=status.HTTP_201_CREATED)


class HostView(APIView):
    @extend_schema(responses=Host)
    def get(self, request: Request, id: UUID) -> Response:
        """Who the host is, and who has asked to be."""
        game = current_game(id)
        asker = name_of(game, game.evening.host_asker_id)
        host = {
            "name": name_of(game, game.evening.host_id),
            "asked_by": asker,
            "passes_at": asker and game.evening.host_passes_at,
        }
        return Response(Host(host).data)
