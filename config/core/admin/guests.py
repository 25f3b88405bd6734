"""Guests and their tokens, in place of the stock admins, which would go round the services."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from knox.admin import AuthTokenAdmin  # noqa: F401 (it must be registered, to be replaced)
from knox.models import AuthToken

from config.core.accounts import guests
from config.core.admin.bases import BriefDeletion, ReadOnly
from config.core.admin.moderated import PublicTextAdmin, public_text_url
from config.core.admin.texts import DECLARED, Changes, Column, Edit, PublicText, declare, readable
from config.core.errors import Refusal
from config.core.input.limits import NAME_LENGTH, clean_name
from config.core.models import DELETED, Device, Passkey, RecoveryCode

admin.site.unregister([User, AuthToken])


def _own_names(guest: User, changes: Changes) -> Iterator[Edit]:
    [(old, new)] = changes.items()
    for kind in DECLARED.values():
        yield from kind.on_guest_renamed(guest, old, new)


GUEST_NAME = declare(
    Column(
        model=User,
        field="first_name",
        label=_("guest’s name"),
        author="pk",
        service=lambda guest, name: guests.rename_guest(guest=guest, name=name),
        copies=_own_names,
    )
)


class GuestForm(forms.ModelForm[User]):
    first_name = forms.CharField(
        label=_("name"),
        required=False,
        max_length=NAME_LENGTH,
        show_hidden_initial=True,  # Or a page left open would put back a name replaced since.
        help_text=_("Changing it renames this guest in every game and club."),
    )

    def clean_first_name(self) -> str:
        name: str = self.cleaned_data["first_name"]
        try:
            return name and clean_name(name)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


def _is_guest(user: User | None) -> bool:
    return user is not None and user.username.startswith(guests.PREFIX) and not user.is_staff


@admin.register(User)
class GuestAdmin(BriefDeletion, PublicTextAdmin, UserAdmin[User]):
    list_display = ("username", "first_name", "date_joined", "is_active", "is_staff")
    search_help_text = _("A username, or part of any name or text that they made public.")

    def searched_texts(self, request: HttpRequest) -> list[tuple[PublicText, str]]:
        return [(kind, kind.author) for kind in readable(request) if kind.author]

    @admin.display(description=_("Public text"))
    def public_text(self, guest: User) -> str:
        url = public_text_url(author=guest.username)
        return format_html('<a href="{}">{}</a>', url, _("All that this guest made public"))

    @admin.display(description=_("Signs in with"))
    def signs_in_with(self, guest: User) -> str:
        """Counts only: an admin who could make one would see the guest's cards."""
        counts = {
            "devices": Device.objects.filter(guest=guest).count(),
            "passkeys": Passkey.objects.filter(guest=guest).count(),
            "codes": RecoveryCode.objects.filter(guest=guest).count(),
        }
        return (
            _("Devices: %(devices)d. Passkeys: %(passkeys)d. Recovery codes: %(codes)d.") % counts
        )

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if not _is_guest(obj):
            return super().get_fieldsets(request, obj)
        fields = [
            "username",
            "first_name",
            "public_text",
            "signs_in_with",
            "is_active",
            "date_joined",
        ]
        return [(None, {"fields": fields})]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        # Older cookies hold the username.
        return ["username", "public_text", "signs_in_with", "date_joined"] if _is_guest(obj) else []

    def get_form(
        self, request: HttpRequest, obj: User | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if _is_guest(obj):
            kwargs["form"] = GuestForm
        return super().get_form(request, obj, change=change, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not _is_guest(obj):
            super().save_model(request, obj, form, change)
            return
        if "first_name" in form.changed_data:
            self.replace(request, GUEST_NAME, obj, {form.initial["first_name"]: obj.first_name})
        if "is_active" in form.changed_data:
            (guests.enable_guest if obj.is_active else guests.disable_guest)(guest=obj)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(username__startswith=DELETED)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        guests.delete_guest(guest=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        guests.delete_guests(guests=list(queryset))


@admin.register(AuthToken)
class TokenAdmin(ReadOnly, admin.ModelAdmin[AuthToken]):
    """A token can be revoked here but never made: it would show the guest's cards."""

    list_display = fields = ("token_key", "user", "created", "expiry")
    search_fields = ("token_key", "user__username")
