from django.contrib import admin
from django.http import HttpRequest

from config.core.admin.bases import ReadOnly
from daifugo.learning.models import Attempt, Exercise


@admin.register(Attempt)
class AttemptAdmin(ReadOnly, admin.ModelAdmin[Attempt]):
    list_display = fields = ("drill", "guest", "tries", "solved_at", "solved_on_try")
    list_select_related = ("guest",)
    search_fields = ("=drill", "=guest__username")


@admin.register(Exercise)
class ExerciseAdmin(ReadOnly, admin.ModelAdmin[Exercise]):
    list_display = fields = ("guest", "game", "round", "seat", "misses", "due_at")
    list_select_related = ("guest", "game")
    search_fields = ("=guest__username",)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # `?game__snapshot__icontains=` would read a hand.
