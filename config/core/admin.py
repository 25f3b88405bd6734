from django.http import HttpRequest


class ReadOnly:
    """For admins and inlines: records change only through services."""

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
