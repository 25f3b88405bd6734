from django.conf import settings
from django.db import models
from django.utils import timezone

from daifugo.clubs.models.clubs import Club, Member


class Application(models.Model):
    """A guest asks the owners for a place: one that has no device, or their own after removal."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="applications", db_index=False)
    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="applications")
    member = models.ForeignKey(Member, models.CASCADE, related_name="applications")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["club", "guest"], name="one_application_a_guest")
        ]

    def __str__(self) -> str:
        return f"{self.guest_id} as {self.member_id}"

    @property
    def is_return(self) -> bool:
        return self.member.left
