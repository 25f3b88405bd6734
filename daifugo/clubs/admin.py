from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.core.admin.bases import BriefDeletion
from config.core.admin.moderated import ModeratedAdmin, ModeratedInline
from config.core.admin.texts import Changes, Column, Edit, declare
from config.core.text import listed
from config.core.web.http import public_url
from daifugo.admin.games import CSS, rules_list
from daifugo.admin.texts import house_rule_edits, house_rule_names
from daifugo.clubs.models import Championship, Club, Import, Member, Season
from daifugo.clubs.selectors.clubs import acting_owners
from daifugo.clubs.selectors.tables import games_at
from daifugo.clubs.services import moderation
from daifugo.clubs.services.deleting import delete_club
from daifugo.clubs.services.members import name_owner, rename_member
from daifugo.clubs.services.recovery import new_secret
from daifugo.models import Call


def _call_edits(club: Club, changes: Changes) -> Iterator[Edit]:
    return CALL_PLACE.edits(Call.objects.filter(game__in=games_at(club)), changes)


def _own_nicknames(guest: User, old: str, new: str) -> Iterator[Edit]:
    for pk, nickname in guest.memberships.exclude(nickname=new).values_list("pk", "nickname"):
        yield Edit(NICKNAME.key, str(pk), {nickname: new})


declare(
    Column(
        model=Club,
        field="name",
        label=_("club’s name"),
        service=lambda club, name: moderation.rename_club(club=club, name=name),
        copies=_call_edits,
    )
)
declare(
    house_rule_names(
        model=Club,
        field="rules",
        label=_("house rule of a club"),
        service=lambda club, names: moderation.rename_house_rules(club_id=club.pk, names=names),
        copies=lambda club, names: house_rule_edits(games_at(club), names),
    )
)
declare(
    Column(
        model=Season,
        field="name",
        label=_("season’s name"),
        page="club",
        service=lambda season, name: moderation.rename_season(season=season, name=name),
    )
)
declare(
    Column(
        model=Championship,
        field="name",
        label=_("championship’s name"),
        page="club",
        service=lambda held, name: moderation.rename_championship(championship=held, name=name),
    )
)
declare(
    Column(
        model=Club,
        field="pinned_note",
        label=_("club’s pinned note"),
        service=lambda club, text: moderation.rewrite_board(club_id=club.pk, pinned_note=text),
    )
)
declare(
    Column(
        model=Club,
        field="call_link",
        label=_("link to a club’s call"),
        service=lambda club, link: moderation.rewrite_board(club_id=club.pk, call_link=link),
    )
)
NICKNAME = declare(
    Column(
        model=Member,
        field="nickname",
        label=_("club nickname"),
        author="guest",
        page="club",
        service=lambda member, name: rename_member(member=member, nickname=name),
        on_guest_renamed=_own_nicknames,
    )
)
CALL_PLACE = declare(
    Column(model=Call, field="place", label=_("club’s name in a notification"), page="game")
)


class OrphanedFilter(admin.SimpleListFilter):
    title = _("owner")
    parameter_name = "owner"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("none", gettext("None who can act"))]

    def queryset(self, request: HttpRequest, clubs: QuerySet[Club]) -> QuerySet[Club]:
        return clubs.exclude(pk__in=acting_owners().values("club")) if self.value() else clubs


class NewOwnerForm(forms.Form):
    member = forms.ModelChoiceField(Member.objects.none(), label=_("New owner"))

    def __init__(self, club: Club, data: QueryDict | None) -> None:
        super().__init__(data)
        members = club.members.filter(left=False).exclude(guest__is_active=False)
        self.fields["member"].queryset = members  # type: ignore[attr-defined]


class MemberInline(ModeratedInline):
    model = Member
    fields = ("number", "nickname", "guest", "is_owner", "left")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("guest")


class SeasonInline(ModeratedInline):
    model = Season
    fields = ("number", "name", "started_at")


class ChampionshipInline(ModeratedInline):
    model = Championship
    fields = ("number", "name", "started_at", "progress", "entered", "champion")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Championship]:
        found = super().get_queryset(request).select_related("champion")
        return found.prefetch_related("entrants__member")

    @admin.display(description=_("status"))
    def progress(self, championship: Championship) -> str:
        return championship.stage_name if championship.pk else ""

    @admin.display(description=_("Entrants"))
    def entered(self, championship: Championship) -> str:
        return listed(championship.entrants.all()) if championship.pk else ""


class ImportInline(ModeratedInline):
    model = Import
    fields = ("made_at", "made_by", "state", "round_count")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Import]:
        return super().get_queryset(request).select_related("made_by").defer("file", "names")


@admin.register(Club)
class ClubAdmin(BriefDeletion, ModeratedAdmin):
    list_display = ("name", "round_count", "created_at")
    list_filter = (OrphanedFilter, "created_at")
    ordering = ("-created_at",)
    search_fields = ("=members__guest__username",)
    fields = (
        "name",
        "created_at",
        "round_count",
        "pinned_note",
        "meets_at",
        "call_link",
        "options",
    )
    inlines = (MemberInline, SeasonInline, ChampionshipInline, ImportInline)
    actions = ("recover_owners", "name_owners")

    class Media:
        css = CSS

    def get_inlines(self, request: HttpRequest, obj: Club | None) -> Any:
        """Most clubs have no championship and no import."""
        return [each for each in self.inlines if each.model.objects.filter(club=obj).exists()]

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        delete_club(club_id=obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            delete_club(club_id=club.pk)

    @admin.display(description=_("options"))
    def options(self, club: Club) -> str:
        return rules_list(club.parsed_rules)

    @admin.action(description=_("Make a link to each owner’s place"), permissions=["change"])
    def recover_owners(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        """For a club whose only owner has lost their phone."""
        for owner in Member.objects.filter(club__in=clubs, is_owner=True).select_related("club"):
            self._show_link(request, owner)

    @admin.action(description=_("Name an owner"), permissions=["change"])
    def name_owners(self, request: HttpRequest, clubs: QuerySet[Club]) -> HttpResponse | None:
        """For a club that is orphaned. Someone with no device gets a link to their place."""
        if len(clubs) != 1:
            self.message_user(request, _("Select one club."), messages.ERROR)
            return None
        form = NewOwnerForm(clubs[0], request.POST if "member" in request.POST else None)
        if not form.is_valid():
            context = {"title": _("Name an owner"), "club": clubs[0], "form": form}
            context |= self.admin_site.each_context(request)
            return render(request, "admin/clubs/name_owner.html", context)
        owner = name_owner(member=form.cleaned_data["member"])
        self.log_change(request, owner.club, f"Made {owner} an owner.")
        self.message_user(request, _("%(member)s became an owner.") % {"member": owner})
        if not owner.has_device:
            self._show_link(request, owner)
        return None

    def _show_link(self, request: HttpRequest, owner: Member) -> None:
        link = public_url(request, reverse("clubs:recover", args=[new_secret(member=owner)]))
        self.message_user(request, format_html("{} · {}: {}", owner.club, owner, link))
        self.log_change(request, owner.club, f"Made a link to the place of {owner}.")
