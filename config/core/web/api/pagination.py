from typing import Any

from django.core.exceptions import ValidationError
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request

from config.core.web.api.serializers import StrictSerializer


class PageQuery(StrictSerializer):
    cursor = serializers.CharField(
        required=False, allow_blank=True, help_text="The pagination cursor value."
    )


class NewestFirst(CursorPagination):
    """A cursor costs the same on any page, and needs no count.

    A view that takes more than a cursor names its own `PageQuery` as `query_class`.
    """

    ordering = "-created_at"
    page_size = 50

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> Any:
        getattr(view, "query_class", PageQuery).read(request.query_params)
        try:
            return super().paginate_queryset(queryset, request, view)
        except (ValidationError, ValueError, OverflowError):  # A cursor that holds no date.
            raise NotFound(self.invalid_cursor_message) from None
