"""Each guest's cookies from before there were devices become one device, "Older browsers"."""

from itertools import islice
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def add_older_browsers(apps: Any, schema_editor: Any) -> None:
    device = apps.get_model("core", "Device")
    guests = apps.get_model("auth", "User").objects.filter(username__startswith="guest-")
    rows = (
        device(guest_id=pk, digest=f"older:{username}")
        for pk, username in guests.values_list("pk", "username").iterator()
    )
    while batch := list(islice(rows, 500)):
        device.objects.bulk_create(batch)
    older = Subquery(device.objects.filter(guest=OuterRef("guest")).values("pk"))
    for name in ("DeviceLink", "PushSubscription"):
        apps.get_model("core", name).objects.update(device=older)
    # Or PostgreSQL could not alter these tables later in the same transaction.
    schema_editor.connection.check_constraints([device._meta.db_table])


class Migration(migrations.Migration):
    dependencies = [("core", "0005_devices")]

    operations = [migrations.RunPython(add_older_browsers, migrations.RunPython.noop)]
