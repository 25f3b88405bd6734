import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Showdown",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                (
                    "title",
                    models.CharField(
                        blank=True, max_length=60, verbose_name="title of the showdown"
                    ),
                ),
                (
                    "ace_low",
                    models.BooleanField(default=True, verbose_name="A-2-3-4-5 is a straight"),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(app_label)s_%(class)s_set",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="owner",
                    ),
                ),
            ],
            options={
                "verbose_name": "showdown",
                "verbose_name_plural": "showdowns",
                "ordering": ["-created_at"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SavedHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField(verbose_name="position")),
                ("name", models.CharField(blank=True, max_length=60, verbose_name="name")),
                ("cards", models.CharField(max_length=20, verbose_name="cards")),
                (
                    "showdown",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="poker.showdown",
                    ),
                ),
            ],
            options={
                "verbose_name": "poker hand",
                "verbose_name_plural": "poker hands",
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("showdown", "position"), name="poker_one_hand_a_place"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("position__lt", 10)), name="poker_at_most_ten_hands"
                    ),
                ],
            },
        ),
    ]
