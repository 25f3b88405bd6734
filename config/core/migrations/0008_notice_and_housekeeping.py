import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0007_guessers"),
    ]

    operations = [
        migrations.CreateModel(
            name="Housekeeping",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="next run"
                    ),
                ),
                ("finished_at", models.DateTimeField(null=True, verbose_name="last run")),
                ("pruned", models.PositiveIntegerField(default=0, verbose_name="guests deleted")),
            ],
            options={
                "verbose_name": "housekeeping",
                "verbose_name_plural": "housekeeping",
            },
        ),
        migrations.CreateModel(
            name="SiteNotice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=200, verbose_name="text")),
                (
                    "text_ja",
                    models.CharField(blank=True, max_length=200, verbose_name="in Japanese"),
                ),
                (
                    "text_zh_hans",
                    models.CharField(blank=True, max_length=200, verbose_name="in Chinese"),
                ),
                (
                    "ends_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="shown until"),
                ),
            ],
            options={
                "verbose_name": "site notice",
                "verbose_name_plural": "site notice",
            },
        ),
    ]
