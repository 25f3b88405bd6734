from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin import ReadOnly
from katas.poker.models import SavedHand, Showdown


class HandInline(ReadOnly, admin.TabularInline[SavedHand, Showdown]):
    model = SavedHand
    can_delete = False


@admin.register(Showdown)
class ShowdownAdmin(ReadOnly, admin.ModelAdmin[Showdown]):
    list_display = ["__str__", "verdict", "owner", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["title", "hands__name", "owner__username"]
    readonly_fields = ["verdict", "created_at"]
    inlines = [HandInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Showdown]:
        return super().get_queryset(request).prefetch_related("hands")

    @admin.display(description=_("verdict"))
    def verdict(self, showdown: Showdown) -> str:
        return showdown.judgement.verdict
