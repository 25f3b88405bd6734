"""What is of the site as a whole: its notice, and its housekeeping."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.admin.bases import NoYearLookups, ReadOnly
from config.core.models import Housekeeping, SiteNotice
from config.core.web import notices
from config.core.web.zones import zone_of


class SiteNoticeForm(forms.ModelForm[SiteNotice]):
    class Meta:
        help_texts = {
            "text": _(
                "It replaces any other notice. "
                "Everyone sees this text, unless you give one in their language below."
            ),
            "ends_at": _("Leave it empty to show the notice until you delete it."),
        }

    def clean_ends_at(self) -> Any:
        ends_at = self.cleaned_data["ends_at"]
        if ends_at and ends_at <= timezone.now():
            raise forms.ValidationError(_("That time has passed, so nobody would see the notice."))
        return ends_at


@admin.register(SiteNotice)
class SiteNoticeAdmin(NoYearLookups, admin.ModelAdmin[SiteNotice]):
    form = SiteNoticeForm
    list_display = ("text", "is_shown")
    actions = None
    formfield_overrides = {models.CharField: {"widget": forms.Textarea({"rows": 3})}}

    @admin.display(description=_("shown now"), boolean=True)
    def is_shown(self, notice: SiteNotice) -> bool:
        return not notice.has_ended

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        """Its end is typed, and shown, by the admin's own clock."""
        context = {"show_save_and_add_another": False, **(extra_context or {})}
        with timezone.override(zone_of(request)):
            response = super().changeform_view(request, object_id, form_url, context)
            return response.render() if isinstance(response, TemplateResponse) else response

    def save_model(self, request: HttpRequest, obj: SiteNotice, form: Any, change: bool) -> None:
        notices.put_up(notice=obj)

    def delete_model(self, request: HttpRequest, obj: SiteNotice) -> None:
        notices.take_down()


@admin.register(Housekeeping)
class HousekeepingAdmin(ReadOnly, admin.ModelAdmin[Housekeeping]):
    list_display = fields = ("finished_at", "pruned", "due_at")

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
