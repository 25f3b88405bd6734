from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from config.core.admin import ReadOnly
from katas.life.models import SavedPattern


@admin.register(SavedPattern)
class SavedPatternAdmin(ReadOnly, admin.ModelAdmin[SavedPattern]):
    list_display = ["name", "rule", "population", "owner", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["name", "rule"]
    date_hierarchy = "created_at"

    def get_queryset(self, request: HttpRequest) -> QuerySet[SavedPattern]:
        return super().get_queryset(request).defer("rle", "thumbnail")
