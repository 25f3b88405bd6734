"""What is happening on the whole site. Imported records were not played here, and do not count."""

from datetime import datetime, timedelta

from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from daifugo.models import Game, Placing, Presence, Seat, Status

# Most games that people walk away from stay "in play" for ever.
OPEN_WITHIN = timedelta(minutes=10)


def open_tables() -> int:
    """The unfinished games that have just changed, or that a player has open."""
    now = timezone.now()
    attended = Presence.objects.filter(until__gt=now).values("evening")
    unfinished = Game.objects.filter(status__in=(Status.WAITING, Status.PLAYING), imported=False)
    return unfinished.filter(Q(updated_at__gt=now - OPEN_WITHIN) | Q(evening__in=attended)).count()


def people_since(start: datetime) -> int:
    """Those at a table that has changed since. Each who shares a guest's device is one more."""
    seats = Seat.objects.filter(game__in=_changed_since(start), guest__isnull=False, left=False)
    sharer_name = Case(When(sharer=True, then="name"))
    return seats.order_by().values_list("guest", sharer_name).distinct().count()


def rounds_since(start: datetime) -> int:
    """Finished ones. Each has one placing for its first seat."""
    placings = Placing.objects.filter(game__in=_changed_since(start), seat=0)
    return placings.filter(ended_at__gte=start).count()


def latest_games(count: int) -> QuerySet[Game]:
    games = Game.objects.filter(imported=False).order_by("-created_at")
    return games.prefetch_related("seats")[:count]


def _changed_since(start: datetime) -> QuerySet[Game]:
    return Game.objects.filter(updated_at__gte=start, imported=False)
