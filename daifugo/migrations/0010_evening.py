import uuid

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daifugo", "0009_fresh_reactions"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Evening",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="hosted_evenings",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="host",
                    ),
                ),
                (
                    "current_game",
                    models.OneToOneField(
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="+",
                        to="daifugo.game",
                        verbose_name="current game",
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, verbose_name="created"
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveIntegerField(null=True, verbose_name="seconds a turn"),
                ),
                (
                    "bot_delay_ms",
                    models.PositiveSmallIntegerField(default=0, verbose_name="bot delay (ms)"),
                ),
                ("hints", models.BooleanField(default=False, verbose_name="hints among people")),
                ("last_gives_way", models.BooleanField(default=False)),
                ("staged", models.BooleanField(default=False, verbose_name="staged")),
                ("shared", models.BooleanField(default=False, verbose_name="shared")),
                ("plan_json", models.JSONField(default=dict)),
                ("held", models.BooleanField(default=False)),
                ("deleted", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "evening",
                "verbose_name_plural": "evenings",
                "indexes": [
                    models.Index(
                        condition=models.Q(deleted=True), fields=["id"], name="evenings_to_purge"
                    )
                ],
            },
        ),
        migrations.AddField(
            "game",
            "evening",
            models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="games",
                to="daifugo.evening",
            ),
        ),
        migrations.AddField("game", "number", models.PositiveIntegerField(default=1)),
        migrations.AddField("game", "deleted", models.BooleanField(default=False)),
    ]
