"""Counting a round, and amending one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from config.core.errors import Conflict, Refusal
from config.core.text import phrase, plural
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.history.dates import YEARS
from daifugo.clubs.models import Club, Member, Night, Note, Placing, Round
from daifugo.clubs.selectors import sets
from daifugo.clubs.selectors.championships import championship_numbered
from daifugo.clubs.selectors.clubs import member_numbered, require_owner
from daifugo.clubs.selectors.rounds import last_number, may_void, round_numbered, season_at, tonight
from daifugo.clubs.services import checkpoints
from daifugo.clubs.services.changes import as_member, as_owner
from daifugo.clubs.services.members import require_present
from daifugo.engine.results import points_for


class Slot(NamedTuple):
    place: int
    points: int


def enter_round(
    *,
    club_id: UUID,
    guest: User | None,
    order: Sequence[int],
    key: str = "",
    championship: int | None = None,
    after: int | None = None,
    played_at: datetime | None = None,
) -> Round:
    """Any member writes down a round played with real cards, first place first.

    Sent again with the same `key`, it gives the same round. With `played_at`, it joins the season
    and the night of that time, and is rated in its turn. With a `championship`'s number it
    counts there too, and `after` is how many rounds its table was seen to have.
    """
    dates = _dates_of(played_at) if played_at else {}
    with as_member(club_id, guest) as scribe:
        club = scribe.club
        if key and (known := club.rounds.filter(entered_by=scribe, key=key).first()):
            return known
        members = [require_present(member) for member in _in_order(club, order)]
        require_room_for_rounds(club, 1)
        if championship is None:
            booking = None if played_at else sets.table_tonight(club, order)
        else:
            booking = sets.table_in(championship_numbered(club, championship), order, after)
        slots = dict(zip(members, _slots(club, len(members)), strict=True))
        return count_round(
            club, slots, players=len(members), entered_by=scribe, key=key, booking=booking, **dates
        )


def correct_round(
    *,
    club_id: UUID,
    guest: User | None,
    number: int,
    order: Sequence[int],
    seen: Sequence[int] = (),
) -> Round:
    """An owner replaces a round's finishing order, for everyone to see.

    `seen` is the order that they were shown, so that they undo no correction unawares.
    """
    with as_owner(club_id, guest) as owner:
        club = owner.club
        played = round_numbered(club, number)
        placings = list(played.placings.all())
        was = [placing.member.number for placing in placings]
        if was == list(order):
            return played
        if seen and was != list(seen):
            why = phrase("This round has changed. Check its order above, and save again.")
            raise Conflict("already_corrected", why)
        sets.require_amendable(played, order=order)
        slots = [Slot(placing.place, placing.points) for placing in placings]
        if len(order) != len(slots) and not played.real_cards:
            why = plural(
                "%(count)d member played this round.",
                "%(count)d members played this round.",
                len(slots),
            )
            raise Refusal("wrong_count", why, "order")
        members = _in_order(club, order, least=min(len(slots), engine.MIN_PLAYERS))
        if len(members) != len(slots):
            played.players, slots = len(members), _slots(club, len(members))
        played.placings.all().delete()
        _place(played, dict(zip(members, slots, strict=True)))
        played.corrected = True
        return _amended(owner, played, Note.Kind.CORRECTED, was)


def void_round(*, club_id: UUID, guest: User | None, number: int, void: bool = True) -> Round:
    """An owner strikes a round out, or makes it count again, for everyone to see."""
    with as_member(club_id, guest) as member:
        played = round_numbered(member.club, number)
        if not (void and may_void(member, played)):
            require_owner(member)
        if played.void == void:
            return played
        sets.require_amendable(played, restoring=not void)
        played.void = void
        return _amended(member, played, Note.Kind.VOIDED if void else Note.Kind.RESTORED, [])


def require_room_for_rounds(club: Club, count: int) -> None:
    room = limits.ROUNDS - count
    if club.round_count > room and club.rounds.count() > room:
        why = phrase("A club holds at most %(limit)d rounds.", limit=limits.ROUNDS)
        raise Conflict("too_many_rounds", why)


def count_round(club: Club, slots: dict[Member, Slot], **fields: Any) -> Round:
    """Add a round to a club that is being changed."""
    club.round_count += 1
    club.save(update_fields=["round_count"])
    if moment := fields.get("played_at"):
        season, night = season_at(list(club.all_seasons), moment), _night_at(club, moment)
    else:
        season, night = club.season, go_on_tonight(club)
    played = club.rounds.create(number=club.round_count, season=season, night=night, **fields)
    _place(played, slots)
    if club.rounds.filter(played_at__gt=played.played_at).exists():
        checkpoints.after_amendment(club, played)
    return played


def go_on_tonight(club: Club) -> Night:
    """Keep the night going, or start one."""
    return _stretched(club, tonight(club), timezone.now())


def _night_at(club: Club, moment: datetime) -> Night:
    near = club.nights.filter(
        started_at__lt=moment + limits.NIGHT_GAP, active_at__gt=moment - limits.NIGHT_GAP
    )
    return _stretched(club, near.filter(whole_day=False).first(), moment)


def _stretched(club: Club, night: Night | None, moment: datetime) -> Night:
    """The night, made to reach that moment; or a new one."""
    if night is None:
        number = last_number(club.nights) + 1
        return club.nights.create(number=number, started_at=moment, active_at=moment)
    night.started_at, night.active_at = min(night.started_at, moment), max(night.active_at, moment)
    night.save()
    return night


def _dates_of(played_at: datetime) -> dict[str, datetime]:
    now = timezone.now()
    if played_at.year < YEARS.start or played_at > now + limits.CLOCK_ERROR:
        why = phrase("A round’s time must be between %(year)d and now.", year=YEARS.start)
        raise Refusal("out_of_range", why, "played_at")
    return {"played_at": min(played_at, now), "entered_at": now}


def _in_order(club: Club, order: Sequence[int], least: int = engine.MIN_PLAYERS) -> list[Member]:
    if not least <= len(order) <= engine.MAX_PLAYERS:
        why = phrase(
            "A round has from %(least)d to %(most)d players.",
            least=engine.MIN_PLAYERS,
            most=engine.MAX_PLAYERS,
        )
        raise Refusal("wrong_count", why, "order")
    members = [member_numbered(club, number) for number in order]
    if twice := next((each for each in members if members.count(each) > 1), None):
        raise Refusal("named_twice", phrase("%(name)s has two places.", name=str(twice)), "order")
    return members


def _slots(club: Club, players: int) -> list[Slot]:
    rules = club.parsed_rules
    return [Slot(place + 1, points_for(rules, place, players)) for place in range(players)]


def _place(played: Round, slots: dict[Member, Slot]) -> None:
    Placing.objects.bulk_create(
        Placing(round=played, member=member, place=slot.place, points=slot.points)
        for member, slot in slots.items()
    )


def _amended(by: Member, played: Round, kind: Note.Kind, was: list[int]) -> Round:
    played.save()
    by.club.notes.create(kind=kind, by=by, round=played, was=was)
    checkpoints.after_amendment(by.club, played)
    return round_numbered(by.club, played.number)
