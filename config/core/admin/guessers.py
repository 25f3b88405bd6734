from django.contrib import admin

from config.core.admin.bases import ReadOnly
from config.core.models import Guesser


@admin.register(Guesser)
class GuesserAdmin(ReadOnly, admin.ModelAdmin[Guesser]):
    list_display = ("__str__", "forgiven_at")
    ordering = ("-forgiven_at",)
