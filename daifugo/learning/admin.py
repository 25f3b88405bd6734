from django.contrib import admin

from config.core.admin.bases import NoLookups, ReadOnly
from daifugo.learning.models import Attempt, Exercise


@admin.register(Attempt)
class AttemptAdmin(ReadOnly, admin.ModelAdmin[Attempt]):
    list_display = fields = ("drill", "guest", "tries", "solved_at", "solved_on_try")
    list_select_related = ("guest",)
    search_fields = ("=drill", "=guest__username")


@admin.register(Exercise)
class ExerciseAdmin(NoLookups, ReadOnly, admin.ModelAdmin[Exercise]):
    list_display = fields = ("guest", "game", "round", "seat", "misses", "due_at")
    list_select_related = ("guest", "game")
    search_fields = ("=guest__username",)
