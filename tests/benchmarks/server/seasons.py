"""Gives a club a long history. It is in bulk, since the services would take minutes."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from config.core.accounts.guests import create_guest
from daifugo.clubs.models import Club, Member, Night, Placing, Round


@transaction.atomic
def play(club_id, count, members=20, players=4, a_night=25):
    """All in one season, and all with the owner, which are the costly cases."""
    club, rng, now = Club.objects.get(pk=club_id), Random(0), timezone.now()
    others = Member.objects.bulk_create(
        Member(club=club, number=n, nickname=f"Member {n}", guest=create_guest())
        for n in range(2, members + 1)
    )
    owner, last = club.roll[1], count // a_night
    weeks = {n: now - timedelta(weeks=last - n) for n in range(1, last + 1)}
    nights = Night.objects.bulk_create(
        Night(club=club, number=n, started_at=at, active_at=at) for n, at in weeks.items()
    )
    common = {"club": club, "season": club.season, "players": players, "entered_by": owner}
    rounds = Round.objects.bulk_create(
        Round(number=n + 1, night=nights[n // a_night], **common) for n in range(count)
    )
    for played in rounds:
        order = rng.sample(others, players - 1)
        order.insert(rng.randrange(players), owner)
        Placing.objects.bulk_create(
            Placing(round=played, member=member, place=place + 1, points=players - place)
            for place, member in enumerate(order)
        )
    Club.objects.filter(pk=club_id).update(round_count=count)
