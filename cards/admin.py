from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cards.models import Card
from cards.templatetags.cards import card_chips
from config.core.admin.bases import ReadOnly


@admin.register(Card)
class CardAdmin(ReadOnly, admin.ModelAdmin[Card]):
    list_display = ("id", "face", "code", "suit", "rank")
    list_filter = ("suit", "rank")

    class Media:
        css = {"all": ["cards/cards.css"]}

    @admin.display(description=_("card"))
    def face(self, card: Card) -> str:
        return card_chips([card.code])

    def has_delete_permission(self, request: HttpRequest, obj: Card | None = None) -> bool:
        return False
