"""Bases for the admin, where records change only through services."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import CASCADE, QuerySet
from django.forms import BooleanField
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from config.core.hosting.purging import pointing_at


class NoYearLookups:
    """`?created_at__year=10000` would overflow, and no filter here asks for a year."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return "year" not in lookup and super().lookup_allowed(lookup, value, request)  # type: ignore[misc]


class NoLookups:
    """For what leads to a game: `?game__snapshot__icontains=` would read a hand."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False


class PageAtATime:
    """An action takes one page of records at most, however many "Select all" would reach."""

    def response_action(
        self: Any, request: HttpRequest, queryset: QuerySet[Any], *args: Any, **kwargs: Any
    ) -> Any:
        ticked = request.POST.getlist(ACTION_CHECKBOX_NAME)
        is_all = BooleanField().to_python(request.POST.get("select_across"))
        if (queryset.count() if is_all else len(ticked)) <= self.list_per_page:
            return super().response_action(request, queryset, *args, **kwargs)  # type: ignore[misc]
        why = _("Nothing was done: select at most %(count)d at a time.")
        messages.error(request, why % {"count": self.list_per_page})
        return redirect(request.get_full_path())


class BriefDeletion(admin.ModelAdmin[Any]):
    """Its delete page counts what goes with a record. Django's own would name every last ball."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        counts, barred = {self.opts.verbose_name_plural: len(objs)}, set()
        for relation in self.opts.related_objects:
            model: Any = relation.related_model
            if relation.on_delete is not CASCADE or not self.admin_site.is_registered(model):
                continue
            if count := pointing_at(relation, list(objs)).count():
                counts[model._meta.verbose_name_plural] = count
                if not self.admin_site.get_model_admin(model).has_delete_permission(request):
                    barred.add(model._meta.verbose_name)
        return [str(each) for each in objs], counts, barred, []


class ReadOnly(NoYearLookups, PageAtATime):
    """For admins and inlines."""

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
