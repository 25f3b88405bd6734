from collections import Counter
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db import migrations, models
from django.db.models import Exists, OuterRef

from config.core.input.names import folded


def fill_in(apps: Any, schema_editor: Any) -> None:
    participants, seats = (
        apps.get_model("daifugo", name).objects for name in ("Participant", "Seat")
    )
    for key in sharers(participants.all(), "evening_id"):
        participants.filter(pk=key).update(sharer=True)
    seats.filter(participant__sharer=True).update(sharer=True)
    for key in sharers(seats.filter(participant=None), "game_id"):
        seats.filter(pk=key).update(sharer=True)

    so_far: Counter[object] = Counter()
    evenings = participants.filter(name="").values("evening")
    everyone = participants.filter(evening__in=evenings).order_by("pk")
    for key, evening, name in list(everyone.values_list("pk", "evening", "name")):
        so_far[evening] += 1
        if not name:
            participants.filter(pk=key).update(nameless_number=so_far[evening])
            seats.filter(participant=key).update(nameless_number=so_far[evening])


def sharers(rows: Any, table: str) -> list[int]:
    """Of several people on one device, its guest is the one with their name, or else the first."""
    same_device = rows.filter(guest=OuterRef("guest"), **{table: OuterRef(table)})
    shared = rows.filter(Exists(same_device.exclude(pk=OuterRef("pk")))).select_related("guest")
    found = []
    in_order = shared.order_by(table, "guest_id", "pk").iterator()
    for _device, people in groupby(in_order, attrgetter(table, "guest_id")):
        ranked = sorted(people, key=lambda each: folded(each.name) != folded(each.guest.first_name))
        found += [each.pk for each in ranked[1:]]
    return found


class Migration(migrations.Migration):
    dependencies = [
        ("daifugo", "0013_claims"),
    ]

    operations = [
        migrations.AddField(
            model_name="claim",
            name="was_sharer",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="participant",
            name="nameless_number",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="participant",
            name="sharer",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="nameless_number",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="sharer",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]
