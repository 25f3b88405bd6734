from django.contrib import admin
from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import StrIndex, Substr
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin.moderated import ModeratedAdmin
from config.core.admin.texts import Column, Embedded, declare
from katas.life import services
from katas.life.formats import rle
from katas.life.formats.reader import LONGEST_COMMENT
from katas.life.models import SavedPattern


class Comments(Embedded):
    """The comment lines of a saved RLE. Its cells, which may run to 500 kB, are not searched."""

    @property
    def source(self) -> Substr:
        start, end = (StrIndex("rle", Value(mark)) for mark in (rle.COMMENT_MARK, rle.HEADER_MARK))
        return Substr("rle", start, end - start, output_field=CharField())

    def containing(self, term: str) -> QuerySet[SavedPattern]:
        commented = SavedPattern.objects.filter(rle__contains=rle.COMMENT_MARK)
        return commented.alias(comments=self.source).filter(comments__icontains=term)

    def texts_in(self, stored: str) -> list[str]:
        return list(dict.fromkeys(rle.comments_of(stored)))


declare(
    Column(
        model=SavedPattern,
        field="name",
        label=_("pattern’s name"),
        author="owner",
        service=lambda saved, name: services.rename_pattern(saved=saved, name=name),
    )
)
declare(
    Comments(
        model=SavedPattern,
        field="rle",
        label=_("pattern’s comment"),
        author="owner",
        length=LONGEST_COMMENT,
        service=lambda saved, changes: services.replace_comments(saved=saved, changes=changes),
    )
)


@admin.register(SavedPattern)
class SavedPatternAdmin(ModeratedAdmin):
    list_display = ["name", "rule", "population", "owner", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["rule", "owner__username", "owner__first_name"]
    list_filter = ["created_at"]
    fields = ["name", "rule", "population", "owner", "created_at", "rle"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SavedPattern]:
        return super().get_queryset(request).defer("rle", "thumbnail")
