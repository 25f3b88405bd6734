"""Changing what is said of a participant, in every seat that they have had."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.db.models import QuerySet

from config.core.input.names import folded
from daifugo.models import Participant, Seat

Person = TypeVar("Person", Seat, Participant)


def sharers_among(people: Iterable[Person], guest: User) -> list[Person]:
    """Of the people on a guest's device, the guest is the one with their name, or the first."""
    return sorted(people, key=lambda each: folded(each.name) != folded(guest.first_name))[1:]


def amend(person: Seat | Participant, **columns: Any) -> None:
    """The caller holds the evening's lock, and raises the versions of its games."""
    for column, value in columns.items():
        setattr(person, column, value)
    key = person.pk if isinstance(person, Participant) else person.participant_id
    if key:
        Participant.objects.filter(pk=key).update(**columns)
        Seat.objects.filter(participant=key).update(**columns)
    else:
        Seat.objects.filter(pk=person.pk).update(**columns)


def remove_names(participants: QuerySet[Participant]) -> None:
    """Each is then known by a number, which is the same in every game of their evening."""
    chosen = participants.in_bulk()
    everyone = Participant.objects.filter(evening__in={each.evening_id for each in chosen.values()})
    so_far: Counter[object] = Counter()
    for key, evening_id in everyone.order_by("pk").values_list("pk", "evening"):
        so_far[evening_id] += 1
        if key in chosen:
            amend(chosen[key], name="", nameless_number=so_far[evening_id])
