from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin.moderated import ModeratedAdmin, ModeratedInline
from config.core.admin.texts import Column, declare
from katas.poker.models import SavedHand, Showdown

declare(Column(model=Showdown, field="title", label=_("title of the showdown"), author="owner"))
declare(
    Column(
        model=SavedHand,
        field="name",
        label=_("poker hand’s name"),
        author="showdown__owner",
        page="showdown",
    )
)


class HandInline(ModeratedInline):
    model = SavedHand
    fields = ["name", "cards"]


@admin.register(Showdown)
class ShowdownAdmin(ModeratedAdmin):
    """A verdict is worded when it is read, so a new name reaches it at once."""

    list_display = ["__str__", "verdict", "owner", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["owner__username"]
    fields = ["title", "owner", "ace_low", "verdict", "created_at"]
    inlines = [HandInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Showdown]:
        return super().get_queryset(request).prefetch_related("hands")

    @admin.display(description=_("verdict"))
    def verdict(self, showdown: Showdown) -> str:
        return showdown.judgement.verdict
