"""Bases for the admin, where records change only through services."""

from typing import Any

from django.contrib import admin
from django.db.models import CASCADE
from django.http import HttpRequest


class NoYearLookups:
    """`?created_at__year=10000` would overflow, and no filter here asks for a year."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return "year" not in lookup and super().lookup_allowed(lookup, value, request)  # type: ignore[misc]


class BriefDeletion(admin.ModelAdmin[Any]):
    """Its delete page counts what goes with a record. Django's own would name every last ball."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        counts, barred = {self.opts.verbose_name_plural: len(objs)}, set()
        for relation in self.opts.related_objects:
            model: Any = relation.related_model
            if relation.on_delete is not CASCADE or not self.admin_site.is_registered(model):
                continue
            if count := model._base_manager.filter(**{f"{relation.field.name}__in": objs}).count():
                counts[model._meta.verbose_name_plural] = count
                if not self.admin_site.get_model_admin(model).has_delete_permission(request):
                    barred.add(model._meta.verbose_name)
        return [str(each) for each in objs], counts, barred, []


class ReadOnly(NoYearLookups):
    """For admins and inlines."""

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
