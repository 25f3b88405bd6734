from django.db import models


class TableCode(models.Model):
    """A few digits that lead to an evening's table for a while."""

    LENGTH = 6

    digits = models.CharField(max_length=LENGTH, primary_key=True)
    evening = models.OneToOneField("Evening", models.CASCADE, related_name="+")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.digits[:3]} {self.digits[3:]}"
