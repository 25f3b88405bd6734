from rest_framework.pagination import CursorPagination


class NewestFirst(CursorPagination):
    """A cursor costs the same on any page, and needs no count."""

    ordering = "-created_at"
    page_size = 50
