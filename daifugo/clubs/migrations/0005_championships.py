from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def mark_real_cards(apps: Any, schema_editor: Any) -> None:
    apps.get_model("clubs", "Booking").objects.filter(evening=None).update(real_cards=True)


def drop_checkpoints(apps: Any, schema_editor: Any) -> None:
    """They lack shares. Their next reader makes them again."""
    for name in ("Club", "Season"):
        apps.get_model("clubs", name).objects.update(checkpoint=None)


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0004_credits"),
        ("daifugo", "0016_avatars"),
    ]

    operations = [
        migrations.AddField(
            model_name="booking",
            name="real_cards",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="screen_invite",
            field=models.UUIDField(editable=False, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="club",
            name="screen_key",
            field=models.UUIDField(editable=False, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="club",
            name="screen_shows",
            field=models.CharField(
                choices=[
                    ("both", "The tables, and the scores that they play for"),
                    ("tables", "Only the tables"),
                    ("tonight", "Only tonight’s scores"),
                    ("championship", "Only the championship’s scores"),
                ],
                default="both",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="draw",
            name="held",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="draw",
            name="stage",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="booking",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rounds",
                to="clubs.booking",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="least_rounds",
            field=models.PositiveSmallIntegerField(default=10),
        ),
        migrations.AddField(
            model_name="season",
            name="ranking",
            field=models.CharField(
                choices=[("points", "Points"), ("share", "Share"), ("rating", "Rating")],
                default="points",
                max_length=6,
            ),
        ),
        migrations.AlterField(
            model_name="booking",
            name="evening",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="daifugo.evening",
            ),
        ),
        migrations.CreateModel(
            name="Championship",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="number")),
                ("name", models.CharField(max_length=30, verbose_name="name")),
                ("sets", models.PositiveSmallIntegerField()),
                ("round_count", models.PositiveSmallIntegerField()),
                ("finalists", models.PositiveSmallIntegerField()),
                ("table_size", models.PositiveSmallIntegerField()),
                ("real_cards", models.BooleanField()),
                ("stage", models.PositiveSmallIntegerField(default=1)),
                (
                    "started_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="started"),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "champion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="titles",
                        to="clubs.member",
                        verbose_name="champion",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="championships",
                        to="clubs.club",
                    ),
                ),
            ],
            options={
                "verbose_name": "championship",
                "verbose_name_plural": "championships",
                "ordering": ["-number"],
            },
        ),
        migrations.AddField(
            model_name="draw",
            name="championship",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="draws",
                to="clubs.championship",
            ),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("lot", models.PositiveBigIntegerField()),
                ("withdrawn", models.BooleanField(default=False)),
                (
                    "championship",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="clubs.championship",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="clubs.member",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddConstraint(
            model_name="championship",
            constraint=models.UniqueConstraint(
                fields=("club", "number"), name="one_championship_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="championship",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("club",),
                name="one_championship_at_a_time",
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("championship", "member"), name="one_entry_a_member"
            ),
        ),
        migrations.RunPython(mark_real_cards, migrations.RunPython.noop),
        migrations.RunPython(drop_checkpoints, migrations.RunPython.noop),
    ]
