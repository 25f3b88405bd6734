"""What is being played in a club now."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from daifugo.clubs import limits
from daifugo.clubs.models import Booking, Club, Draw, Member, Night
from daifugo.models import Game, Participant, Status
from daifugo.selectors.games import current_games, with_status


class OpenTable(NamedTuple):
    """A table as a member sees it from across the room. With real cards it has no game."""

    id: int
    number: int | None
    names: list[str]
    own: bool
    game_id: UUID | None = None
    status: Status | None = None
    round: int = 0
    open_seats: int = 0

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def state(self) -> str:
        if self.status == Status.PLAYING:
            return _("Round %(number)d") % {"number": self.round}
        return str(self.status.label) if self.status else _("Real cards")


def current_draw(night: Night | None) -> Draw | None:
    return night.draws.first() if night else None


def drawn_with(draw: Draw | None, table: str) -> list[int]:
    """The numbers of the members at the table of that number, if there is one."""
    bookings = draw.bookings.all() if draw else []
    return next((each.drawn for each in bookings if str(each.number) == table), [])


def may_stop(member: Member, draw: Draw) -> bool:
    return member.is_owner or member == draw.made_by


def games_in_play(draw: Draw) -> list[Game]:
    return [game for game in _games(list(draw.bookings.all())).values() if not game.is_over]


def games_at(club: Club) -> QuerySet[Game]:
    return Game.objects.filter(evening__in=club.bookings.values("evening"))


def tables_in_use(club: Club) -> QuerySet[Booking]:
    """Those whose game is unfinished, and has not been forgotten."""
    recent = games_at(club).filter(updated_at__gt=timezone.now() - limits.TABLE_IDLE)
    unfinished = with_status(recent, Status.WAITING, Status.PLAYING)
    return club.bookings.filter(evening__in=unfinished.values("evening"))


def open_tables(viewer: Member, draw: Draw | None) -> list[OpenTable]:
    """The draw's tables, and any other that is in use. The viewer's own come first."""
    drawn = list(draw.bookings.all()) if draw else []
    bookings = sorted({*drawn, *tables_in_use(viewer.club)}, key=lambda booking: booking.pk)
    games = _games(bookings)
    joined = _joined(viewer, games)
    found = []
    for booking in bookings:
        if game := games.get(booking.evening_id):
            found.append(
                _online(booking, game, viewer, booking in drawn, game.evening_id in joined)
            )
        elif not booking.evening_id:
            found.append(_with_real_cards(booking, viewer))
    return sorted(found, key=lambda table: not table.own)


def played_at(night: Night) -> QuerySet[Booking]:
    """The tables at which that night's rounds were played on phones, latest first."""
    evenings = night.rounds.values("game__evening")
    return Booking.objects.filter(evening__in=evenings).order_by("-id")


def as_seen_by(viewer: Member, bookings: Iterable[Booking]) -> list[OpenTable]:
    games = _games(bookings := list(bookings))
    pairs = ((booking, games.get(booking.evening_id)) for booking in bookings)
    return [_online(booking, game, viewer) for booking, game in pairs if game]


def members_at(draw: Draw) -> list[int]:
    """The numbers of those who were drawn, and of the latecomers who have sat down since."""
    drawn = [number for booking in draw.bookings.all() for number in booking.drawn]
    sitting = Member.objects.filter(credits__booking__draw=draw, credits__participant__left=False)
    return [*drawn, *sitting.values_list("number", flat=True)]


def _joined(viewer: Member, evening_ids: Iterable[UUID | None]) -> set[UUID]:
    """Where the viewer plays, queues or sits out."""
    theirs = Participant.objects.filter(guest=viewer.guest_id, left=False, evening__in=evening_ids)
    return set(theirs.values_list("evening", flat=True))


def _games(bookings: list[Booking]) -> dict[UUID | None, Game]:
    games = current_games(booking.evening_id for booking in bookings if booking.evening_id)
    light = games.defer("snapshot", "results", "recent", "rules").prefetch_related("seats")
    return {game.evening_id: game for game in light}


def _online(
    booking: Booking, game: Game, viewer: Member, is_drawn: bool = False, joined: bool = False
) -> OpenTable:
    return OpenTable(
        id=booking.pk,
        number=booking.number if is_drawn else None,
        names=[seat.shown_name for seat in game.players if not seat.is_open],
        own=joined or any(seat.holder_id == viewer.guest_id for seat in game.players),
        game_id=game.pk,
        status=Status(game.status),
        round=game.rounds_before + game.round,
        open_seats=sum(seat.is_open for seat in game.players),
    )


def _with_real_cards(booking: Booking, viewer: Member) -> OpenTable:
    names = [str(viewer.club.numbered(number)) for number in booking.drawn]
    return OpenTable(booking.pk, booking.number, names, own=viewer.number in booking.drawn)
