"""Gives each chain of games its evening, with the first game's id and the last one's settings."""

from itertools import islice
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef
from django.db.models.functions import Coalesce

BATCH = 500
MOVED = (
    *("host_id", "turn_seconds", "bot_delay_ms", "hints", "last_gives_way"),
    *("staged", "shared", "plan_json", "held"),
)


def fill_in(apps: Any, schema_editor: Any) -> None:
    evening, games = apps.get_model("daifugo", "Evening"), apps.get_model("daifugo", "Game").objects
    # Not by `next_game`, which an import that was cut short has yet to set.
    later = games.filter(first_game=OuterRef("first"), games_before__gt=OuterRef("games_before"))
    last = games.annotate(
        first=Coalesce("first_game", "pk"), began=Coalesce("first_game__created_at", "created_at")
    ).exclude(Exists(later))
    evenings = (
        evening(
            id=row.pop("first"), created_at=row.pop("began"), current_game_id=row.pop("pk"), **row
        )
        for row in last.values("first", "began", "pk", *MOVED).iterator(BATCH)
    )
    while batch := list(islice(evenings, BATCH)):
        evening.objects.bulk_create(batch)
    games.update(evening=Coalesce("first_game", "pk"), number=F("games_before") + 1)


class Migration(migrations.Migration):
    # Apart from the columns: PostgreSQL cannot alter a table while checks of its new rows wait.
    dependencies = [("daifugo", "0010_evening")]

    operations = [migrations.RunPython(fill_in)]
