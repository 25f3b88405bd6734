from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def drop_used_links(apps: Any, schema_editor: Any) -> None:
    apps.get_model("clubs", "RecoveryLink").objects.filter(used=True).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0002_bookings"),
        ("core", "0005_devices"),
    ]

    operations = [
        migrations.RunPython(drop_used_links, migrations.RunPython.noop),
        migrations.RemoveField(
            model_name="recoverylink",
            name="used",
        ),
        migrations.AddField(
            model_name="recoverylink",
            name="device",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="core.device",
            ),
        ),
        migrations.AddField(
            model_name="recoverylink",
            name="used_by",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="recoverylink",
            name="expires_at",
            field=models.DateTimeField(db_index=True),
        ),
    ]
