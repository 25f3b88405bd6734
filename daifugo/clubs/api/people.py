"""Who is who, over REST: at a club's tables, in its records, and at its door."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from daifugo.api.games import view_response
from daifugo.api.replies import GameView
from daifugo.clubs import rates
from daifugo.clubs.api import replies, requests
from daifugo.clubs.api.clubs import NO_CONTENT, arguments, member_of
from daifugo.clubs.selectors.clubs import applications_to, members_called, require_owner
from daifugo.clubs.selectors.credits import credits_to_approve, require_booking, sitters_at
from daifugo.clubs.services import applications, credits, merging, tables
from daifugo.selectors.games import get_current_game


class SittersView(APIView):
    @extend_schema(responses=replies.ClubSitters)
    def get(self, request: Request, id: UUID, game_id: UUID) -> Response:
        """The people at one of the club's tables, and for whom their rounds count."""
        club, game = member_of(request, id).club, get_current_game(game_id)
        sitters = sitters_at(require_booking(club, game), game)
        here = [each for each in sitters if each.person.holder_id]
        return Response(replies.ClubSitters({"results": here}).data)

    @extend_schema(request=requests.SitterRequest, responses=GameView)
    def post(self, request: Request, id: UUID, game_id: UUID) -> Response:
        """Seat a member on the caller's device, now or from the next round."""
        fields = arguments(request, id, requests.SitterRequest)
        (number,) = members_called(member_of(request, id).club, [fields.pop("member")], "member")
        return view_response(request, tables.sit_down(game_id=game_id, number=number, **fields))


class JoinRecordsView(APIView):
    @extend_schema(request=requests.JoinRecordsRequest, responses=replies.ClubMember)
    def post(self, request: Request, id: UUID, number: int) -> Response:
        """An owner joins another member's record to this one's. It cannot be undone."""
        rates.amendments.spend(request)
        fields = arguments(request, id, requests.JoinRecordsRequest)
        return Response(replies.ClubMember(merging.join_records(number=number, **fields)).data)


class ApprovalsView(APIView):
    @extend_schema(responses=replies.ClubApprovals)
    def get(self, request: Request, id: UUID) -> Response:
        """What waits for an owner: requests for a place, and seats that changed devices."""
        require_owner(owner := member_of(request, id))
        club = owner.club
        waiting = {"requests": applications_to(club), "credits": credits_to_approve(club)}
        return Response(replies.ClubApprovals(waiting).data)


class ApplicationView(APIView):
    @extend_schema(responses={NO_CONTENT: None})
    def delete(self, request: Request, id: UUID, number: int) -> Response:
        """An owner declines a request."""
        applications.decline(number=number, **arguments(request, id))
        return Response(status=NO_CONTENT)


class ApproveApplicationView(APIView):
    @extend_schema(request=None, responses=replies.ClubMember)
    def post(self, request: Request, id: UUID, number: int) -> Response:
        """An owner gives the place that was asked for."""
        member = applications.approve(number=number, **arguments(request, id))
        return Response(replies.ClubMember(member).data)


class ApproveCreditView(APIView):
    @extend_schema(request=None, responses={NO_CONTENT: None})
    def post(self, request: Request, id: UUID, number: int, holder: int) -> Response:
        """An owner lets a seat that changed devices count again, from the round in play."""
        credits.approve_credit(number=number, holder=holder, **arguments(request, id))
        return Response(status=NO_CONTENT)
