"""Locked evenings, loosened bots and badges; and the titles and reasons of earlier placings."""

from collections import defaultdict
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

BATCH = 2000


def fill_in_placings(apps: Any, schema_editor: Any) -> None:
    placings = rest = apps.get_model("daifugo", "Placing").objects.order_by("pk")
    while batch := list(rest.values_list("pk", "game", "round", "seat")[:BATCH]):
        said, alike = _said_of_seats(apps, {row[1] for row in batch}), defaultdict(list)
        for key, *seat in batch:
            alike[said.get(tuple(seat), ("", "", ""))].append(key)
        for (title, before, reason), keys in alike.items():
            placings.filter(pk__in=keys).update(title=title, title_before=before, reason=reason)
        rest = placings.filter(pk__gt=batch[-1][0])


def _said_of_seats(apps: Any, game_ids: set[Any]) -> dict[Any, tuple[str, str, str]]:
    """By game, round and seat: its title, the title that it began with, and its reason."""
    games = apps.get_model("daifugo", "Game").objects.filter(pk__in=game_ids)
    rounds = apps.get_model("daifugo", "Round").objects.filter(game__in=game_ids)
    orders = {row[:2]: row[2] for row in rounds.values_list("game", "number", "previous")}
    said = {}
    for game_id, results in games.values_list("pk", "results"):
        for number, places in enumerate(results, 1):
            # A place has the same title in every round of a game.
            titles = [each["title"] for each in places]
            before = dict(zip(orders.get((game_id, number), ()), titles, strict=False))
            for each in places:
                seat = each["seat"]
                said[game_id, number, seat] = (each["title"], before.get(seat, ""), each["reason"])
    return said


class Migration(migrations.Migration):
    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
        ("daifugo", "0016_avatars"),
    ]

    operations = [
        migrations.CreateModel(
            name="Badge",
            fields=[
                (
                    "guest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("text", models.CharField(max_length=8)),
            ],
        ),
        migrations.AddField(
            model_name="evening",
            name="locked",
            field=models.BooleanField(default=False, verbose_name="locked"),
        ),
        migrations.AddField(
            model_name="seat",
            name="temperature",
            field=models.FloatField(default=0, verbose_name="temperature"),
        ),
        migrations.AddField(
            model_name="placing",
            name="title",
            field=models.CharField(default="", max_length=10),
        ),
        migrations.AddField(
            model_name="placing",
            name="title_before",
            field=models.CharField(default="", max_length=10),
        ),
        migrations.AddField(
            model_name="placing",
            name="reason",
            field=models.CharField(default="", max_length=20),
        ),
        # Last: PostgreSQL cannot alter a table in the transaction that has filled it.
        migrations.RunPython(fill_in_placings, migrations.RunPython.noop),
    ]
