"""Clubs and their members over REST."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import maker, required_caller
from config.core.web.api.serializers import StrictSerializer
from config.core.web.http import public_url
from daifugo.api.rules import changed_rules
from daifugo.clubs.api import replies, requests
from daifugo.clubs.models import Club, Member
from daifugo.clubs.selectors.clubs import clubs_of, members_called, membership
from daifugo.clubs.services import clubs, members, recovery, screens

CREATED, NO_CONTENT = status.HTTP_201_CREATED, status.HTTP_204_NO_CONTENT
ACCEPTED = status.HTTP_202_ACCEPTED


def member_of(request: Request, id: UUID) -> Member:
    return membership(id, required_caller(request))


def arguments(
    request: Request, id: UUID, body: type[StrictSerializer] = StrictSerializer
) -> dict[str, Any]:
    """A service's arguments: the club, the caller and the body's fields."""
    return {"club_id": id, "guest": required_caller(request), **body.read(request.data)}


def naming(request: Request, id: UUID, body: type[StrictSerializer], field: str) -> dict[str, Any]:
    """A service's arguments, with members' numbers in place of that field's nicknames."""
    fields = arguments(request, id, body)
    return fields | {field: members_called(member_of(request, id).club, fields[field], field)}


def arrangement(request: Request, id: UUID) -> dict[str, Any]:
    """The arguments of `arrange_tables`."""
    fields, club = arguments(request, id, requests.ArrangementRequest), member_of(request, id).club
    tables = [
        (members_called(club, table["names"], "tables"), table["real_cards"])
        for table in fields["tables"]
    ]
    return fields | {"tables": tables}


def _club(request: Request, club: Club, code: int = status.HTTP_200_OK) -> Response:
    return Response(replies.ClubDetail(club, context={"request": request}).data, status=code)


class ClubsView(ListAPIView[Club]):
    """The caller's clubs, newest first."""

    queryset = Club.objects.none()
    serializer_class = replies.ClubSummary

    def get_queryset(self) -> QuerySet[Club]:
        return clubs_of(required_caller(self.request))

    @extend_schema(request=requests.NewClubRequest, responses={CREATED: replies.ClubDetail})
    def post(self, request: Request) -> Response:
        """Start a club, as its first owner."""
        fields = requests.NewClubRequest.read(request.data)
        return _club(request, clubs.create_club(guest=required_caller(request), **fields), CREATED)


class ClubView(APIView):
    @extend_schema(responses=replies.ClubDetail)
    def get(self, request: Request, id: UUID) -> Response:
        """The club, for its members."""
        return _club(request, member_of(request, id).club)

    @extend_schema(request=requests.ChangeClubRequest, responses=replies.ClubDetail)
    def patch(self, request: Request, id: UUID) -> Response:
        """An owner renames the club, saves its next tables' rules, or sets the season's ranking."""
        fields = requests.ChangeClubRequest.read(request.data)
        rules = changed_rules(member_of(request, id).club.parsed_rules, fields)
        changes = {name: fields.get(name) for name in ("name", "ranking", "least_rounds")}
        guest = required_caller(request)
        return _club(request, clubs.change_club(club_id=id, guest=guest, rules=rules, **changes))


class JoinView(APIView):
    @extend_schema(
        request=requests.JoinClubRequest,
        responses={200: replies.ClubDetail, ACCEPTED: replies.ClubApplication},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Join, with the club's `invite` as the id. Sent again, it changes nothing.

        A claim, and a return after removal, get 202 until an owner has approved.
        """
        club = members.join(**arguments(request, id, requests.JoinClubRequest))
        if waiting := club.applications.filter(guest=required_caller(request)).first():
            return Response(replies.ClubApplication(waiting).data, status=ACCEPTED)
        return _club(request, club)


class LeaveView(APIView):
    @extend_schema(request=None, responses={NO_CONTENT: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Leave. Ownership passes on; an owner who has the last device deletes the club."""
        members.leave(**arguments(request, id))
        return Response(status=NO_CONTENT)


class LinkView(APIView):
    @extend_schema(request=None, responses=replies.ClubDetail)
    def post(self, request: Request, id: UUID) -> Response:
        """An owner replaces the link to join, and so `invite`."""
        return _club(request, clubs.renew_link(**arguments(request, id)))


class BoardView(APIView):
    @extend_schema(
        description=clubs.change_board.__doc__,
        request=requests.BoardRequest,
        responses=replies.ClubDetail,
    )
    def patch(self, request: Request, id: UUID) -> Response:
        return _club(request, clubs.change_board(**arguments(request, id, requests.BoardRequest)))


class SeasonsView(APIView):
    @extend_schema(request=requests.SeasonRequest, responses={CREATED: replies.ClubDetail})
    def post(self, request: Request, id: UUID) -> Response:
        """An owner starts a season. One with no rounds yet is only renamed."""
        fields = arguments(request, id, requests.SeasonRequest)
        return _club(request, clubs.start_season(**fields), CREATED)


class MembersView(APIView):
    @extend_schema(request=requests.NewMemberRequest, responses={CREATED: replies.ClubMember})
    def post(self, request: Request, id: UUID) -> Response:
        """Add someone who has no device. Sent again, it gives the same member.

        Only an owner adds one who was removed, and they come back to their rounds.
        """
        member = members.add_member(**arguments(request, id, requests.NewMemberRequest))
        return Response(replies.ClubMember(member).data, status=CREATED)


class MemberListView(APIView):
    @extend_schema(request=requests.NewMembersRequest, responses={CREATED: replies.ClubMembers})
    def post(self, request: Request, id: UUID) -> Response:
        """Add people who have no device: all, or none. It answers with those who were new."""
        added = members.add_members(**arguments(request, id, requests.NewMembersRequest))
        return Response(replies.ClubMembers({"results": added}).data, status=CREATED)


class MemberView(APIView):
    @extend_schema(request=requests.ChangeMemberRequest, responses=replies.ClubMember)
    def patch(self, request: Request, id: UUID, number: int) -> Response:
        """An owner renames anyone, and shares ownership. Others rename themselves."""
        fields = arguments(request, id, requests.ChangeMemberRequest)
        return Response(replies.ClubMember(members.change_member(number=number, **fields)).data)

    @extend_schema(responses={NO_CONTENT: None})
    def delete(self, request: Request, id: UUID, number: int) -> Response:
        """An owner removes a member. Their rounds stay."""
        members.remove_member(number=number, **arguments(request, id))
        return Response(status=NO_CONTENT)


class RecoveryView(APIView):
    @extend_schema(request=None, responses={CREATED: replies.RecoveryLink})
    def post(self, request: Request, id: UUID, number: int) -> Response:
        """An owner makes a one-time link, which gives a member's place to a browser."""
        secret = recovery.issue_link(number=number, device=maker(request), **arguments(request, id))
        link = public_url(request, reverse("clubs:recover", args=[secret]))
        return Response({"link": link}, status=CREATED)


class ScreenView(APIView):
    @extend_schema(request=requests.ScreenRequest, responses={CREATED: replies.ClubScreen})
    def post(self, request: Request, id: UUID) -> Response:
        """An owner makes a read-only link for the venue. Sent again, it ends the old link."""
        club = screens.open_screen(**arguments(request, id, requests.ScreenRequest))
        return Response({"url": public_url(request, club.screen_url)}, status=CREATED)

    @extend_schema(request=requests.ScreenRequest, responses=replies.ClubScreen)
    def patch(self, request: Request, id: UUID) -> Response:
        """An owner changes what the screen shows. Its link stays."""
        club = screens.change_screen(**arguments(request, id, requests.ScreenRequest))
        return Response({"url": public_url(request, club.screen_url)})

    @extend_schema(responses={NO_CONTENT: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """An owner ends the link, and its QR code."""
        screens.end_screen(**arguments(request, id))
        return Response(status=NO_CONTENT)
