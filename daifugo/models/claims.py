"""Handing a seat back to someone who has lost their browser, once its holder is gone."""

from django.conf import settings
from django.db import models


class ClaimState(models.TextChoices):
    PENDING = "pending"
    APPROVED = "approved"
    REFUSED = "refused"
    UNDONE = "undone"


class Claim(models.Model):
    """The claimant's word that a place at the table, which the holder had, is theirs."""

    evening = models.ForeignKey("Evening", models.CASCADE, related_name="claims")
    # It is for a seat, or else for a participant who has none.
    seat = models.ForeignKey("Seat", models.CASCADE, null=True, related_name="claims")
    participant = models.ForeignKey("Participant", models.CASCADE, null=True, related_name="+")
    claimant = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    holder = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    state = models.CharField(max_length=8, choices=ClaimState, default=ClaimState.PENDING)
    # Whoever it last went against has read that, and put the notice away.
    dismissed = models.BooleanField(default=False)

    # How things stood at the approval, for an undo.
    was_hosts = models.BooleanField(default=False)
    was_shared = models.BooleanField(default=False)  # The holder's device had other people too.
    was_sharer = models.BooleanField(default=False)
    holders_round = models.ForeignKey("Round", models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.claimant_id} from {self.holder_id}"

    @property
    def participant_key(self) -> int | None:
        """A seat in a waiting room may get its participant only later."""
        return self.seat.participant_id if self.seat else self.participant_id


class Presence(models.Model):
    """Until when a guest counts as having an evening's table open, for every process to see."""

    # They are written under no lock, so no constraint may hold up a deletion or be broken by one.
    evening = models.ForeignKey(
        "Evening", models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False
    )
    # A hidden tab has its own row, since it is trusted for longer than a stream.
    hidden = models.BooleanField(default=False)
    until = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["evening", "guest", "hidden"], name="one_presence")
        ]

    def __str__(self) -> str:
        return f"{self.guest_id} at {self.evening_id}"
