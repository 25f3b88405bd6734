"""A club's championships over REST."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from daifugo.clubs.api import replies, requests
from daifugo.clubs.api.clubs import CREATED, arguments, arrangement, member_of, naming
from daifugo.clubs.api.replies import ChampionshipDetail as Detail
from daifugo.clubs.selectors.championships import championship_numbered, championships_of
from daifugo.clubs.selectors.clubs import members_called
from daifugo.clubs.services.championships import entrants, stages
from daifugo.clubs.services.draws.arranging import arrange_tables


def _shown(request: Request, id: UUID, number: int) -> Response:
    return Response(Detail(championship_numbered(member_of(request, id).club, number)).data)


def _entrant(request: Request, id: UUID) -> dict[str, Any]:
    fields = arguments(request, id, requests.EntrantRequest)
    (member,) = members_called(member_of(request, id).club, [fields["member"]], "member")
    return fields | {"member": member}


class ChampionshipsView(APIView):
    @extend_schema(
        operation_id="daifugo_clubs_championships_list", responses=replies.ChampionshipList
    )
    def get(self, request: Request, id: UUID) -> Response:
        """All the club's championships, newest first."""
        held = championships_of(member_of(request, id).club)
        return Response(replies.ChampionshipList({"results": held}).data)

    @extend_schema(request=requests.ChampionshipRequest, responses={CREATED: Detail})
    def post(self, request: Request, id: UUID) -> Response:
        """An owner starts a championship, and its first set is drawn. One runs at a time."""
        fields = naming(request, id, requests.ChampionshipRequest, "entrants")
        return Response(Detail(stages.start_championship(**fields)).data, status=CREATED)


class ChampionshipView(APIView):
    @extend_schema(responses=Detail)
    def get(self, request: Request, id: UUID, number: int) -> Response:
        """Its stage, that stage's tables, and the standings."""
        return _shown(request, id, number)


class AdvanceView(APIView):
    @extend_schema(
        description=stages.advance.__doc__, request=requests.AdvanceRequest, responses=Detail
    )
    def post(self, request: Request, id: UUID, number: int) -> Response:
        stages.advance(number=number, **arguments(request, id, requests.AdvanceRequest))
        return _shown(request, id, number)


class CallOffView(APIView):
    @extend_schema(description=stages.call_off.__doc__, request=None, responses=Detail)
    def post(self, request: Request, id: UUID, number: int) -> Response:
        stages.call_off(number=number, **arguments(request, id))
        return _shown(request, id, number)


class EnterView(APIView):
    @extend_schema(
        description=entrants.enter.__doc__, request=requests.EntrantRequest, responses=Detail
    )
    def post(self, request: Request, id: UUID, number: int) -> Response:
        entrants.enter(number=number, **_entrant(request, id))
        return _shown(request, id, number)


class WithdrawView(APIView):
    @extend_schema(
        description=entrants.withdraw.__doc__, request=requests.EntrantRequest, responses=Detail
    )
    def post(self, request: Request, id: UUID, number: int) -> Response:
        entrants.withdraw(number=number, **_entrant(request, id))
        return _shown(request, id, number)


class TablesView(APIView):
    @extend_schema(request=requests.ArrangementRequest, responses=Detail)
    def put(self, request: Request, id: UUID, number: int) -> Response:
        """An owner sets out this stage's tables, as those of any draw."""
        arrange_tables(championship=number, **arrangement(request, id))
        return _shown(request, id, number)
