"""What is being played in a club now."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Booking, Club, Draw, Member, Night
from daifugo.clubs.selectors.sets import players_at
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
    held: bool = False
    real_cards: bool = False
    # At a championship's table: that one's number, and the rounds counted of those that it needs.
    championship: int | None = None
    played: int = 0
    length: int = 0
    # It has been replaced by a newer draw, in which it has no number, and plays its last round.
    winding_down: bool = False
    # It is the viewer's, once they have finished at such a table.
    comes_next: bool = False

    @property
    def finished(self) -> bool:
        """It holds its championship up no longer."""
        too_few = len(self.names) < engine.MIN_PLAYERS
        return bool(self.championship) and (self.played >= self.length or too_few)

    @property
    def takes_entries(self) -> bool:
        """By hand. A championship's game that ended early is made up with real cards."""
        by_hand = self.game_id is None or (self.is_over and bool(self.championship))
        return by_hand and not (self.held or self.finished)

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def state(self) -> str:
        if self.winding_down:
            return _("Last round")
        if self.held:
            return _("Not started")
        if self.finished:
            return _("Finished")
        if self.championship:
            return _("Round %(number)d of %(count)d") % {
                "number": self.played + 1,
                "count": self.length,
            }
        if self.status == Status.PLAYING:
            return _("Round %(number)d") % {"number": self.round}
        return str(self.status.label) if self.status else _("Real cards")


def current_draw(night: Night | None) -> Draw | None:
    return night.draws.first() if night else None


def drawn_with(draw: Draw | None, table: str) -> list[int]:
    """The numbers of the members at the table of that number, if there is one."""
    bookings = draw.bookings.all() if draw else []
    return next((each.drawn for each in bookings if str(each.number) == table), [])


def may_replace(member: Member, draw: Draw) -> bool:
    """While it is in use."""
    return member.is_owner or member == draw.made_by


def is_in_use(draw: Draw) -> bool:
    if draw.is_open_stage:
        return any(each.number and not each.finished for each in tables_of(draw.night.club, draw))
    return (draw.held and not draw.championship_id) or bool(games_in_play(draw))


def is_replaced(booking: Booking, newer: Draw | None) -> bool:
    """A championship's open stage plays on beside later draws."""
    own = booking.draw
    return bool(own and newer and own.pk < newer.pk and not own.is_open_stage)


def games_in_play(draw: Draw) -> list[Game]:
    return [game for game in _games(list(draw.bookings.all())).values() if not game.is_over]


def games_at(club: Club) -> QuerySet[Game]:
    return Game.objects.filter(evening__in=club.bookings.values("evening"))


def tables_in_use(club: Club) -> QuerySet[Booking]:
    return in_use(club.bookings.all())


def in_use(bookings: QuerySet[Booking]) -> QuerySet[Booking]:
    """Those whose game is unfinished, and has not been forgotten."""
    unfinished = with_status(recent_games(bookings), Status.WAITING, Status.PLAYING)
    return bookings.filter(evening__in=unfinished.values("evening"))


def recent_games(bookings: QuerySet[Booking]) -> QuerySet[Game]:
    games = Game.objects.filter(evening__in=bookings.values("evening"))
    return games.filter(updated_at__gt=timezone.now() - limits.TABLE_IDLE)


def tables_of(club: Club, draw: Draw | None, viewer: Member | None = None) -> list[OpenTable]:
    """The draw's tables, and any other that is in use. The viewer's own come first, in turn."""
    counted = Count("rounds", filter=Q(rounds__void=False))
    drawn = list(draw.bookings.annotate(played=counted).order_by("number")) if draw else []
    playing = tables_in_use(club).select_related("draw__championship")
    others = [each for each in playing if each not in drawn]
    games = _games([*drawn, *others])
    joined = _joined(viewer, games) if viewer else set()
    found = []
    for booking in (*drawn, *others):
        game = games.get(booking.evening_id)
        table = _online(booking, game, viewer, booking.evening_id in joined) if game else None
        if draw and booking in drawn:
            table = _drawn(club, draw, booking, table, viewer, getattr(booking, "played", 0))
        if table:
            found.append(table._replace(winding_down=is_replaced(booking, draw)))
    if any(table.own and table.winding_down for table in found):
        found = [each._replace(comes_next=each.own and bool(each.number)) for each in found]
    return sorted(found, key=lambda each: (not each.own, each.winding_down != each.own))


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


def _online(booking: Booking, game: Game, viewer: Member | None, joined: bool = False) -> OpenTable:
    seated = bool(viewer and any(seat.holder_id == viewer.guest_id for seat in game.players))
    return OpenTable(
        id=booking.pk,
        number=None,
        names=[seat.shown_name for seat in game.players if not seat.is_open],
        own=joined or seated,
        game_id=game.pk,
        status=Status(game.status),
        round=game.rounds_before + game.round,
        open_seats=sum(seat.is_open for seat in game.players),
    )


def _drawn(
    club: Club,
    draw: Draw,
    booking: Booking,
    online: OpenTable | None,
    viewer: Member | None,
    played: int,
) -> OpenTable | None:
    """None where there is nothing left to show: its game is deleted, or its championship off."""
    championship, party = draw.championship, players_at(booking)
    names = [str(club.numbered(number)) for number in party]
    own = bool(viewer and viewer.number in party)
    table = online or OpenTable(booking.pk, None, names, own, held=draw.held)
    table = table._replace(number=booking.number, real_cards=booking.real_cards)
    if championship is None:
        return table if online or booking.real_cards or draw.held else None
    if championship.is_called_off:
        return table if online else None
    length = championship.round_count if draw.is_open_stage else played
    return table._replace(
        names=names, championship=championship.number, played=played, length=length
    )
