from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def drop_checkpoints(apps: Any, schema_editor: Any) -> None:
    """They are caches, and now say when their last round was played."""
    for name in ("Club", "Season"):
        apps.get_model("clubs", name).objects.update(checkpoint=None)


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0005_championships"),
    ]

    operations = [
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "made_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("draft", "Not saved yet"),
                            ("saving", "Being saved"),
                            ("saved", "Saved"),
                            ("purging", "Being undone"),
                            ("undone", "Undone"),
                        ],
                        db_index=True,
                        max_length=7,
                        verbose_name="status",
                    ),
                ),
                ("file", models.BinaryField(default=b"")),
                (
                    "round_count",
                    models.PositiveIntegerField(default=0, verbose_name="number of rounds"),
                ),
                ("first_day", models.DateField(null=True)),
                ("last_day", models.DateField(null=True)),
                ("names", models.JSONField(default=dict)),
                ("repeated", models.JSONField(default=list)),
            ],
            options={
                "verbose_name": "imported file",
                "verbose_name_plural": "imported files",
                "ordering": ["-id"],
            },
        ),
        migrations.AlterModelOptions(
            name="night",
            options={"ordering": ["-started_at", "-number"]},
        ),
        migrations.AlterModelOptions(
            name="round",
            options={
                "ordering": ["-played_at", "-number"],
                "verbose_name": "round",
                "verbose_name_plural": "rounds",
            },
        ),
        migrations.AlterModelOptions(
            name="season",
            options={
                "ordering": ["-started_at", "-number"],
                "verbose_name": "season",
                "verbose_name_plural": "seasons",
            },
        ),
        migrations.RemoveConstraint(
            model_name="night",
            name="one_night_a_number",
        ),
        migrations.RemoveConstraint(
            model_name="round",
            name="one_club_round_a_number",
        ),
        migrations.RemoveConstraint(
            model_name="season",
            name="one_season_a_number",
        ),
        migrations.RemoveIndex(
            model_name="round",
            name="rounds_of_a_season",
        ),
        migrations.AddField(
            model_name="club",
            name="call_link",
            field=models.CharField(blank=True, max_length=500, verbose_name="link to the call"),
        ),
        migrations.AddField(
            model_name="club",
            name="meets_at",
            field=models.DateTimeField(null=True, verbose_name="next meeting"),
        ),
        migrations.AddField(
            model_name="club",
            name="pinned_note",
            field=models.TextField(blank=True, verbose_name="pinned note"),
        ),
        migrations.AddField(
            model_name="night",
            name="hidden",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="night",
            name="whole_day",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="entered_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="hidden",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="round",
            name="whole_day",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="hidden",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="note",
            name="kind",
            field=models.CharField(
                choices=[
                    ("corrected", "%(by)s corrected round %(round)d."),
                    ("voided", "%(by)s voided round %(round)d."),
                    ("restored", "%(by)s made round %(round)d count again."),
                    ("recovered", "%(member)s’s place moved to a new device."),
                    ("merged", "%(by)s was %(member)s, so their rounds were joined."),
                    ("removed", "%(by)s removed %(member)s."),
                    ("returned", "%(by)s let %(member)s come back."),
                    ("approved", "%(by)s let a seat on another device count for %(member)s."),
                    ("imported", "%(by)s added rounds from a file."),
                    ("unimported", "%(by)s took out the rounds that came from a file."),
                    ("promoted", "%(member)s became an owner."),
                    ("demoted", "%(member)s is no longer an owner."),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="clubs.club"
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="made_by",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="clubs.member",
                verbose_name="owner",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="origin",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="clubs.import",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="origin",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="clubs.import",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="origin",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="clubs.import",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="origin",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="clubs.import",
            ),
        ),
        migrations.AddIndex(
            model_name="night",
            index=models.Index(fields=["club", "started_at"], name="nights_by_date"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["club", "played_at", "number"], name="rounds_by_date"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["season", "played_at", "number"], name="rounds_of_a_season"),
        ),
        migrations.AddIndex(
            model_name="season",
            index=models.Index(fields=["club", "started_at"], name="seasons_by_date"),
        ),
        migrations.AddConstraint(
            model_name="night",
            constraint=models.UniqueConstraint(
                condition=models.Q(("hidden", False)),
                fields=("club", "number"),
                name="one_night_a_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                condition=models.Q(("hidden", False)),
                fields=("club", "number"),
                name="one_club_round_a_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(("hidden", False), ("void", True), _connector="OR"),
                name="hidden_is_void",
            ),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(
                condition=models.Q(("hidden", False)),
                fields=("club", "number"),
                name="one_season_a_number",
            ),
        ),
        migrations.RunPython(drop_checkpoints, drop_checkpoints),
    ]
