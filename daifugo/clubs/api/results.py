"""A club's rounds, tables and standings over REST."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.pagination import NewestFirst
from daifugo.clubs import rates
from daifugo.clubs.api import replies, requests
from daifugo.clubs.api.clubs import CREATED, arguments, arrangement, member_of, naming
from daifugo.clubs.models import Member, Note, Round
from daifugo.clubs.selectors.clubs import member_numbered, scope_of
from daifugo.clubs.selectors.rounds import notes_of, tonight, with_placings
from daifugo.clubs.selectors.sets import usual_length
from daifugo.clubs.selectors.standings import ranked_as, rivalries, sheet, standings
from daifugo.clubs.selectors.tables import current_draw, tables_of
from daifugo.clubs.services import rounds
from daifugo.clubs.services.checkpoints import current_tally
from daifugo.clubs.services.draws.arranging import arrange_tables
from daifugo.clubs.services.draws.drawing import draw_tables


def _tonight(me: Member) -> Any:
    night = tonight(me.club)
    draw = current_draw(night)
    shown = {
        "draws": draw.number if draw else 0,
        "tables": tables_of(me.club, draw, me),
        "sheet": sheet(me.club, night) if night else [],
    }
    return replies.Tonight(shown).data


class LatestPlayed(NewestFirst):
    ordering = ("-played_at", "-number")


class LatestMade(NewestFirst):
    ordering = "-made_at"


class RoundsView(ListAPIView[Round]):
    """The club's rounds, newest first, void ones too."""

    queryset = Round.objects.none()
    serializer_class = replies.ClubRound
    pagination_class = LatestPlayed

    def get_queryset(self) -> QuerySet[Round]:
        return with_placings(member_of(self.request, self.kwargs["id"]).club.rounds.all())

    @extend_schema(request=requests.NewRoundRequest, responses={CREATED: replies.ClubRound})
    def post(self, request: Request, id: UUID) -> Response:
        """Write down a round played with real cards. The club's rules give the points."""
        played = rounds.enter_round(**naming(request, id, requests.NewRoundRequest, "order"))
        return Response(replies.ClubRound(played).data, status=CREATED)


class RoundView(APIView):
    @extend_schema(request=requests.OrderRequest, responses=replies.ClubRound)
    def put(self, request: Request, id: UUID, number: int) -> Response:
        """An owner corrects the finishing order, for everyone to see."""
        rates.amendments.spend(request)
        fields = naming(request, id, requests.OrderRequest, "order")
        return Response(replies.ClubRound(rounds.correct_round(number=number, **fields)).data)


class VoidView(APIView):
    @extend_schema(request=requests.VoidRequest, responses=replies.ClubRound)
    def post(self, request: Request, id: UUID, number: int) -> Response:
        """An owner strikes a round out, or makes it count again, for everyone to see."""
        rates.amendments.spend(request)
        fields = arguments(request, id, requests.VoidRequest)
        return Response(replies.ClubRound(rounds.void_round(number=number, **fields)).data)


class NoticesView(ListAPIView[Note]):
    """What was done to rounds and members, newest first."""

    queryset = Note.objects.none()
    serializer_class = replies.ClubNotice
    pagination_class = LatestMade

    def get_queryset(self) -> QuerySet[Note]:
        return notes_of(member_of(self.request, self.kwargs["id"]).club)


class StandingsView(APIView):
    @extend_schema(parameters=[requests.ScopeQuery], responses=replies.ClubStandings)
    def get(self, request: Request, id: UUID) -> Response:
        """Best first by the season's ranking, and then the members who have not played."""
        club = member_of(request, id).club
        scope = scope_of(club, **requests.ScopeQuery.read(request.query_params))
        rows = standings(club, current_tally(club, scope), scope)
        return Response(replies.ClubStandings({"season": ranked_as(scope), "results": rows}).data)


class HeadToHeadView(APIView):
    @extend_schema(parameters=[requests.ScopeQuery], responses=replies.HeadToHead)
    def get(self, request: Request, id: UUID, number: int) -> Response:
        """A member's record against each of the others, in the rounds that they shared."""
        club = member_of(request, id).club
        scope = scope_of(club, **requests.ScopeQuery.read(request.query_params))
        rows = rivalries(member_numbered(club, number), scope)
        return Response(replies.HeadToHead({"results": rows}).data)


class TonightView(APIView):
    @extend_schema(responses=replies.Tonight)
    def get(self, request: Request, id: UUID) -> Response:
        """The tables now open, and the sheet that they share."""
        return Response(_tonight(member_of(request, id)))


class DrawsView(APIView):
    @extend_schema(
        description=draw_tables.__doc__,
        request=requests.DrawRequest,
        responses={CREATED: replies.Tonight},
    )
    def post(self, request: Request, id: UUID) -> Response:
        fields = naming(request, id, requests.DrawRequest, "people")
        fields.setdefault("round_count", usual_length(member_of(request, id).club))
        draw = draw_tables(**fields)
        return Response(_tonight(draw.made_by), status=CREATED)


class DrawView(APIView):
    @extend_schema(request=requests.ArrangementRequest, responses=replies.Tonight)
    def put(self, request: Request, id: UUID, number: int) -> Response:
        """An owner sets out the tables of tonight's last draw, and starts them if they are held.

        A table that has begun can only go over to real cards, and with those take a latecomer.
        """
        arrange_tables(after=number, **arrangement(request, id))
        return Response(_tonight(member_of(request, id)))
