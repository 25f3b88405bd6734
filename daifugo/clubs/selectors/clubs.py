"""Finding a club, and who may do what in it."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from config.core.errors import Forbidden, NotFound, Refusal
from config.core.text import excerpt, phrase
from daifugo.clubs.models import Application, Club, Member, Season


def known_as(club_id: UUID) -> QuerySet[Club]:
    """By its id, or by what a link to join it holds."""
    return Club.objects.filter(Q(pk=club_id) | Q(invite=club_id) | Q(screen_invite=club_id))


def get_club(club_id: UUID) -> Club:
    club = known_as(club_id).first()
    if club is None:
        why = phrase("There is no such club. It may have a new link, or have been deleted.")
        raise NotFound("not_found", why)
    return club


def clubs_of(guest: User | None) -> QuerySet[Club]:
    if guest is None:
        return Club.objects.none()
    theirs = Club.objects.filter(members__guest=guest, members__left=False)
    return theirs.defer("checkpoint").order_by("-created_at")


def acting_owners() -> QuerySet[Member]:
    """A club with none of these is orphaned."""
    return Member.objects.filter(is_owner=True, guest__is_active=True)


def is_orphaned(club: Club) -> bool:
    return not acting_owners().filter(club=club).exists()


def applications_to(club: Club) -> QuerySet[Application]:
    return club.applications.filter(guest__is_active=True).select_related("member")


def may_be_joined(club: Club) -> list[Member]:
    """All but second names, and those who have deleted their data."""
    return [each for each in club.roll.values() if each.nickname and not each.joined_to_id]


def club_of_game(game_id: UUID, guest: User | None) -> Club | None:
    """The club whose table this is, if the guest is one of its members."""
    return clubs_of(guest).filter(bookings__evening__games=game_id).first()


def require_member(club: Club, guest: User | None) -> Member:
    member = club.member_for(guest)
    if member is None:
        raise Forbidden("not_a_member", phrase("This is only for the club’s members."))
    return member


def require_owner(member: Member) -> None:
    if not member.is_owner:
        raise Forbidden("not_an_owner", phrase("Only an owner of the club can do this."))


def require_invite(club: Club, invite: UUID) -> None:
    if invite not in (club.invite, club.screen_invite):
        why = phrase("This club has a new link. Ask one of its members for it.")
        raise Forbidden("link_renewed", why)


def membership(club_id: UUID, guest: User | None) -> Member:
    """The guest's place in the club. Every read of a club starts here."""
    return require_member(get_club(club_id), guest)


def member_numbered(club: Club, number: int) -> Member:
    if number not in club.roll:
        raise NotFound("no_such_member", phrase("This club has no such member."))
    return club.roll[number]


def members_called(club: Club, nicknames: list[str], field: str) -> list[int]:
    """Their numbers. Someone who has left is found too, if nobody else has their name."""
    former = {str(member): member for member in club.roll.values() if member.left}
    numbers = []
    for nickname in nicknames:
        member = club.called(nickname) or former.get(nickname)
        if member is None:
            why = phrase("No member is called “%(name)s”: add them first.", name=excerpt(nickname))
            raise Refusal("no_such_member", why, field)
        numbers.append(member.number)
    return numbers


def scope_of(club: Club, season: str | None) -> Club | Season:
    """What standings cover: a season by its number, `all` for all time, or else this season."""
    if not season:
        return club.season
    if season == "all":
        return club
    if season not in map(str, club.seasons.values_list("number", flat=True)):
        raise NotFound("no_such_season", phrase("This club has no such season."))
    return club.seasons.get(number=season)
