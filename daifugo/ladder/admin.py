from django.contrib import admin
from django.http import HttpRequest

from config.core.admin.bases import ReadOnly
from daifugo.ladder.models import Climber, RankedGame, WithPosition


class PositionAdmin(ReadOnly, admin.ModelAdmin[WithPosition]):
    search_fields = ("=guest__username",)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # `?game__snapshot__icontains=` would read a hand.


@admin.register(Climber)
class ClimberAdmin(PositionAdmin):
    list_display = ("__str__", "guest", "rank", "points")
    fields = ("guest", "rank", "points")
    list_select_related = ("guest",)
    ordering = ("-rank", "-points")


@admin.register(RankedGame)
class RankedGameAdmin(PositionAdmin):
    list_display = ("__str__", "guest", "place", "forfeited", "rank_after", "points_after")
    fields = (
        *("guest", "game", "created_at", "rank", "points"),
        *("place", "forfeited", "rank_after", "points_after", "superseded"),
    )
    list_select_related = ("guest",)
    ordering = ("-pk",)
    show_full_result_count = False
