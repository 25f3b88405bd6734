"""Bases for the admin, where records change only through services."""

from django.http import HttpRequest


class NoYearLookups:
    """`?created_at__year=10000` would overflow, and no filter here asks for a year."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return "year" not in lookup and super().lookup_allowed(lookup, value, request)  # type: ignore[misc]


class ReadOnly(NoYearLookups):
    """For admins and inlines."""

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
