from django.contrib import admin

from config.core.admin.bases import NoLookups, ReadOnly
from daifugo.ladder.models import Climber, RankedGame, WithPosition


class PositionAdmin(NoLookups, ReadOnly, admin.ModelAdmin[WithPosition]):
    search_fields = ("=guest__username",)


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
