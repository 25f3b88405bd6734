from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from config.core.admin import ModeratedAdmin, ModeratedInline
from config.core.web.http import public_url
from daifugo.admin.games import CSS, rules_list
from daifugo.clubs.models import Club, Member, Season
from daifugo.clubs.services.deleting import delete_club
from daifugo.clubs.services.members import rename_member
from daifugo.clubs.services.recovery import new_secret


class MemberInline(ModeratedInline):
    model = Member
    fields = ("number", "nickname", "guest", "is_owner", "left")
    moderated = ("nickname",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("guest")


class SeasonInline(ModeratedInline):
    model = Season
    fields = ("number", "name", "started_at")
    moderated = ("name",)


@admin.register(Club)
class ClubAdmin(ModeratedAdmin):
    list_display = ("name", "round_count", "created_at")
    list_filter = ("created_at",)
    ordering = ("-created_at",)
    search_fields = ("name", "=members__nickname", "=members__guest__username")
    fields = ("name", "created_at", "round_count", "options")
    moderated = ("name",)
    inlines = (MemberInline, SeasonInline)
    actions = ("recover_owners",)

    class Media:
        css = CSS

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Only the club: Django's own list would name every placing of every round."""
        clubs = [str(club) for club in objs]
        return clubs, {self.opts.verbose_name_plural: len(clubs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        delete_club(club_id=obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            delete_club(club_id=club.pk)

    def rename(self, record: Model, field: str, text: str) -> None:
        if isinstance(record, Member):
            rename_member(member=record, nickname=text)
        else:
            super().rename(record, field, text)

    @admin.display(description=_("options"))
    def options(self, club: Club) -> str:
        return rules_list(club.parsed_rules)

    @admin.action(description=_("Make a link to each owner’s place"), permissions=["change"])
    def recover_owners(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        """For a club whose only owner has lost their phone."""
        for owner in Member.objects.filter(club__in=clubs, is_owner=True).select_related("club"):
            link = public_url(request, reverse("clubs:recover", args=[new_secret(member=owner)]))
            self.message_user(request, format_html("{} · {}: {}", owner.club, owner, link))
            self.log_change(request, owner.club, f"Made a link to the place of {owner}.")
