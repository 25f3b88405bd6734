"""What is going on in each of a guest's clubs."""

from collections import Counter
from typing import NamedTuple

from django.contrib.auth.models import User

from daifugo.clubs.models import Booking, Club, Member
from daifugo.clubs.selectors.clubs import applications_to, clubs_of
from daifugo.clubs.selectors.credits import credits_to_approve
from daifugo.clubs.selectors.tables import in_use


class Activity(NamedTuple):
    name: str
    url: str
    tables: int
    approvals: int  # Only an owner has any.


def activity_for(guest: User | None) -> list[Activity]:
    """The clubs that need the guest come first, then those where people are playing."""
    clubs = list(clubs_of(guest))
    if not clubs:
        return []
    tables = Counter(in_use(Booking.objects.filter(club__in=clubs)).values_list("club", flat=True))
    owned = set(Member.objects.filter(guest=guest, is_owner=True).values_list("club", flat=True))

    def approvals(club: Club) -> int:
        if club.pk not in owned:
            return 0
        moved_seats = credits_to_approve(club) if tables[club.pk] else []
        return applications_to(club).count() + len(moved_seats)

    found = [Activity(c.name, c.get_absolute_url(), tables[c.pk], approvals(c)) for c in clubs]
    return sorted(found, key=lambda club: (not club.approvals, not club.tables))
