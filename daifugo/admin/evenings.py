"""Evenings: the host, the settings, and the texts that are planned for the next round."""

from django.contrib import admin
from django.http import HttpRequest

from config.core.admin.bases import NoLookups
from config.core.admin.moderated import ModeratedAdmin
from daifugo.models import Evening


@admin.register(Evening)
class EveningAdmin(NoLookups, ModeratedAdmin):
    list_display = ("__str__", "host", "created_at")
    list_select_related = ("host",)
    search_fields = ("id",)
    ordering = ("-created_at",)
    sortable_by = ("created_at",)
    show_full_result_count = False
    fields = (
        *("id", "host", "created_at", "current_game"),
        *("staged", "locked", "turn_seconds", "bot_delay_ms", "hints", "call_link"),
    )

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False  # Deleting any of its games deletes it.
