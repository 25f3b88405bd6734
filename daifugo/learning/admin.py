from django.contrib import admin

from config.core.admin.bases import ReadOnly
from daifugo.learning.models import Attempt


@admin.register(Attempt)
class AttemptAdmin(ReadOnly, admin.ModelAdmin[Attempt]):
    list_display = fields = ("drill", "guest", "tries", "solved_at", "solved_on_try")
    list_select_related = ("guest",)
    search_fields = ("=drill", "=guest__username")
