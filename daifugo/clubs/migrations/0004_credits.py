from collections import Counter
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

from config.core.input.names import folded


def fill_in(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "postgresql":
        # It cannot alter a table while checks of its new rows wait.
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    removals = apps.get_model("clubs", "Note").objects.filter(kind="removed").values("member")
    apps.get_model("clubs", "Member").objects.filter(left=True, pk__in=removals).update(
        removed=True
    )

    # A finished table too, since it can be carried on or played again.
    statuses = ("waiting", "playing", "finished")
    bookings = apps.get_model("clubs", "Booking").objects.filter(
        evening__current_game__status__in=statuses
    )
    credit = apps.get_model("clubs", "Credit")
    for booking in bookings.select_related("evening").iterator():
        people = people_at(apps, booking)
        members = members_by_name(booking, people)
        credit.objects.bulk_create(
            credit(booking=booking, member=member, guest_id=person.guest_id, **{field: person})
            for (field, person), member in members.items()
        )
        for (field, person), member in members.items():
            if member.guest_id is None:  # They have no device, so the one they used is not theirs.
                type(person).objects.filter(pk=person.pk).update(sharer=True)
                if field == "participant":
                    person.seats.update(sharer=True)


def people_at(apps: Any, booking: Any) -> list[tuple[str, Any]]:
    """Each with the field that will point at them. Those in seats come first."""
    evening = booking.evening
    seats = apps.get_model("daifugo", "Seat").objects.filter(game=evening.current_game_id)
    people = [
        ("participant", seat.participant) if seat.participant else ("seat", seat)
        for seat in seats.select_related("participant").order_by("number")
    ]
    people += [("participant", each) for each in evening.participants.order_by("left", "pk")]
    return [each for each in dict.fromkeys(people) if each[1].guest_id]


def members_by_name(booking: Any, people: list[tuple[str, Any]]) -> dict[tuple[str, Any], Any]:
    """As 1.1.0 did: a seat is its device's member's, and names tell apart those who share one."""
    present = list(booking.club.members.filter(left=False))
    numbered = {each.number: each for each in present}
    called = {folded(each.nickname): each for each in present}
    devices = {guest: numbered[n] for guest, n in booking.former_devices if n in numbered}
    devices |= {each.guest_id: each for each in present}
    holders = {each: devices[each[1].guest_id] for each in people if each[1].guest_id in devices}
    named = {each: called.get(folded(each[1].name)) for each in holders}
    held = Counter(each[1].guest_id for each in holders)
    alone = {
        each: member
        for each, member in holders.items()
        if held[each[1].guest_id] == 1 and ((namesake := named[each]) is None or namesake.guest_id)
    }
    found: dict[tuple[str, Any], Any] = {}
    for each, member in (*alone.items(), *named.items(), *holders.items()):
        # A member who lost their phone and sat down again is here twice, on devices of their own.
        rivals = [other for other, taken in found.items() if taken == member]
        if member == holders[each]:
            rivals = [other for other in rivals if other[1].guest_id == each[1].guest_id]
        if member and not rivals:
            found.setdefault(each, member)
    return found


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0003_devices"),
        ("daifugo", "0014_sharers"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="joined_to",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="second_names",
                to="clubs.member",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="removed",
            field=models.BooleanField(default=False),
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
                    ("promoted", "%(member)s became an owner."),
                    ("demoted", "%(member)s is no longer an owner."),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="Application",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="applications",
                        to="clubs.club",
                    ),
                ),
                (
                    "guest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="applications",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="applications",
                        to="clubs.member",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("club", "guest"), name="one_application_a_guest"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Credit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "approved",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="approved_credits",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "booking",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="credits",
                        to="clubs.booking",
                    ),
                ),
                (
                    "guest",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="credits",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="credits",
                        to="clubs.member",
                    ),
                ),
                (
                    "participant",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="daifugo.participant",
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="daifugo.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("participant", None), ("seat", None), _connector="XOR"),
                        name="a_credit_has_one_person",
                    )
                ],
            },
        ),
        migrations.RunPython(fill_in),
        migrations.RemoveField(
            model_name="booking",
            name="former_devices",
        ),
    ]
