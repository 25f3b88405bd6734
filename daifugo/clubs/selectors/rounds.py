"""A club's rounds, nights and notes."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import Manager, Max, QuerySet
from django.utils import timezone

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.models import Club, Member, Night, Note, Round, Season


def with_placings(rounds: QuerySet[Round]) -> QuerySet[Round]:
    return rounds.select_related("entered_by").prefetch_related("placings__member")


def round_numbered(club: Club, number: int) -> Round:
    played = with_placings(club.rounds.filter(number=number)).first()
    if played is None:
        raise NotFound("no_such_round", phrase("This club has no such round."))
    return played


def last_number(rows: Manager[Any]) -> int:
    """Of a club's rounds, nights or seasons."""
    last: int = rows.aggregate(last=Max("number", default=0))["last"]
    return last


def season_at(seasons: Sequence[Season], moment: datetime) -> Season:
    """Given the latest first. What was played before them all is the earliest one's."""
    return next((each for each in seasons if each.started_at <= moment), seasons[-1])


def meetings(member: Member, other: Member) -> QuerySet[Round]:
    """The rounds that count, and in which both have a place."""
    theirs = Round.objects.filter(placings__member=member, void=False)
    return theirs.filter(placings__member=other).order_by("number")


def may_void(member: Member, played: Round) -> bool:
    """Besides the owners, whoever has just written a round down may take it back."""
    fresh = timezone.now() - (played.entered_at or played.played_at) < limits.UNDO
    return member.is_owner or (played.entered_by_id == member.pk and fresh)


def night_numbered(club: Club, number: int) -> Night:
    night = club.nights.filter(number=number).first()
    if night is None:
        raise NotFound("no_such_night", phrase("This club has no such night."))
    return night


def tonight(club: Club) -> Night | None:
    """The night that a round played now would be part of."""
    last = club.nights.filter(whole_day=False).first()
    return last if last and timezone.now() - last.active_at < limits.NIGHT_GAP else None


def notes_of(holder: Club | Round) -> QuerySet[Note]:
    return holder.notes.select_related("by", "member", "round")
