"""What is being played in a club now."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from daifugo.clubs import limits
from daifugo.clubs.models import Club, Draw, Member, Night, Table
from daifugo.models import Game, Participant, Status
from daifugo.selectors.games import tables_of, with_status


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
    tables = draw.tables.all() if draw else []
    return next((each.drawn for each in tables if str(each.number) == table), [])


def may_stop(member: Member, draw: Draw) -> bool:
    return member.is_owner or member == draw.made_by


def games_in_play(draw: Draw) -> list[Game]:
    return [game for game in _games(list(draw.tables.all())).values() if not game.is_over]


def games_at(club: Club) -> QuerySet[Game]:
    """As `games_in`, but by a subquery, since a club may have had thousands of tables."""
    evenings = club.tables.values("evening")
    return Game.objects.filter(Q(pk__in=evenings) | Q(first_game__in=evenings))


def tables_in_use(club: Club) -> QuerySet[Table]:
    """Those whose game is unfinished, and has not been forgotten."""
    recent = games_at(club).filter(updated_at__gt=timezone.now() - limits.TABLE_IDLE)
    unfinished = with_status(recent, Status.WAITING, Status.PLAYING)
    return club.tables.filter(evening__in=unfinished.values(evening=Coalesce("first_game", "pk")))


def open_tables(viewer: Member, draw: Draw | None) -> list[OpenTable]:
    """The draw's tables, and any other that is in use. The viewer's own come first."""
    drawn = list(draw.tables.all()) if draw else []
    tables = sorted({*drawn, *tables_in_use(viewer.club)}, key=lambda table: table.pk)
    games = _games(tables)
    joined = _joined(viewer, games)
    found = []
    for table in tables:
        if game := games.get(table.evening_id):
            found.append(_online(table, game, viewer, table in drawn, game.evening_id in joined))
        elif not table.evening_id:
            found.append(_with_real_cards(table, viewer))
    return sorted(found, key=lambda table: not table.own)


def played_at(night: Night) -> QuerySet[Table]:
    """The tables at which that night's rounds were played on phones, latest first."""
    evenings = night.rounds.values(evening=Coalesce("game__first_game", "game"))
    return Table.objects.filter(evening__in=evenings).order_by("-id")


def as_seen_by(viewer: Member, tables: Iterable[Table]) -> list[OpenTable]:
    games = _games(tables := list(tables))
    pairs = ((table, games.get(table.evening_id)) for table in tables)
    return [_online(table, game, viewer) for table, game in pairs if game]


def members_at(club: Club, draw: Draw) -> list[int]:
    """The numbers of those who were drawn, and of the latecomers who have sat down since."""
    tables = list(draw.tables.all())
    seats = [seat for game in _games(tables).values() for seat in game.players]
    sitting = filter(None, (club.member_with(seat.holder_id) for seat in seats))
    return [*(n for table in tables for n in table.drawn), *(each.number for each in sitting)]


def _joined(viewer: Member, evening_ids: Iterable[UUID | None]) -> set[UUID]:
    """Where the viewer plays, queues or sits out."""
    theirs = Participant.objects.filter(guest=viewer.guest_id, left=False, evening__in=evening_ids)
    return set(theirs.values_list("evening", flat=True))


def _games(tables: list[Table]) -> dict[UUID | None, Game]:
    games = tables_of(table.evening_id for table in tables if table.evening_id)
    light = games.defer("snapshot", "results", "recent", "rules").prefetch_related("seats")
    return {game.evening_id: game for game in light}


def _online(
    table: Table, game: Game, viewer: Member, is_drawn: bool = False, joined: bool = False
) -> OpenTable:
    return OpenTable(
        id=table.pk,
        number=table.number if is_drawn else None,
        names=[str(seat) for seat in game.players if not seat.is_open],
        own=joined or any(seat.holder_id == viewer.guest_id for seat in game.players),
        game_id=game.pk,
        status=Status(game.status),
        round=game.rounds_before + game.round,
        open_seats=sum(seat.is_open for seat in game.players),
    )


def _with_real_cards(table: Table, viewer: Member) -> OpenTable:
    names = [str(viewer.club.numbered(number)) for number in table.drawn]
    return OpenTable(table.pk, table.number, names, own=viewer.number in table.drawn)
