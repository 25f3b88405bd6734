"""Saved games. An admin may be playing in one, so fields and lookups are allow-lists."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from config.core.admin.moderated import ModeratedAdmin, ModeratedInline
from daifugo import engine
from daifugo.admin import filters
from daifugo.admin.history import page_of_rounds, round_sheets
from daifugo.admin.paging import NearPaginator
from daifugo.models import Game, Seat
from daifugo.services.deleting import remove_game
from daifugo.services.records import INCOMPLETE_IMPORT
from daifugo.wording.descriptions import named_rules, rules_in_force, rules_name

CSS = {"all": ["cards/cards.css", "daifugo/admin.css"]}
# Django would otherwise filter on any column, and `?snapshot__icontains=` would read a hand.
LOOKUPS = {"status__exact", "created_at__gte", "created_at__lt", "player", "preset", "option"}
GAMES_AROUND = 10


def rules_list(rules: engine.Rules) -> str:
    told = {"rules": rules_in_force(rules), "house_rules": named_rules(rules.house_rules, rules)}
    return render_to_string("admin/daifugo/rules.html", told)


def player_names(game: Game) -> str:
    return ", ".join("—" if seat.is_open else str(seat) for seat in game.players)


class SeatInline(ModeratedInline):
    model = Seat
    fields = ("number", "name", "guest", "left", "bot", "temperature", "points")

    @admin.display(description=_("Points"))
    def points(self, seat: Seat) -> int | None:
        if not seat.pk:
            return None  # Admin also draws a blank row.
        results = (each for places in seat.game.results for each in places)
        return sum(each["points"] for each in results if each["seat"] == seat.number)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return super().get_queryset(request).select_related("game", "guest")


@admin.register(Game)
class GameAdmin(ModeratedAdmin):
    list_display = ("__str__", "player_names", "status", "rules_label", "progress", "created_at")
    list_filter = (
        "status",
        "created_at",
        filters.PlayerFilter,
        filters.PresetFilter,
        filters.OptionFilter,
    )
    search_fields = ("id",)
    search_help_text = _(
        "Part of a player’s name, a title or a house rule’s name; "
        "a guest’s username; a game’s link, or the start of its id."
    )
    ordering = ("-created_at",)
    sortable_by = ("created_at",)
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    # The list is never counted, so "select all" could not say how many it would delete.
    actions = None

    fieldsets = (
        (None, {"fields": ("id", "status", "progress", "imported", "source_id", "created_at")}),
        (None, {"fields": ("evening", "games_of_evening")}),
        (_("Rules"), {"fields": ("title", "rules_label", "options")}),
    )
    inlines = (SeatInline,)

    class Media:
        css = CSS

    @admin.display(description=_("players"))
    def player_names(self, game: Game) -> str:
        return player_names(game)

    @admin.display(description=_("rules"))
    def rules_label(self, game: Game) -> str:
        return str(rules_name(game.preset))

    @admin.display(description=_("options"))
    def options(self, game: Game) -> str:
        return rules_list(game.parsed_rules)

    @admin.display(description=_("round"))
    def progress(self, game: Game) -> str:
        return f"{game.round} / {game.round_count or '∞'}"

    @admin.display(description=_("games of the evening"))
    def games_of_evening(self, game: Game) -> str:
        games = game.evening.games.order_by("number")
        start = max(0, game.number - 1 - GAMES_AROUND)
        near = games.prefetch_related("seats")[start : game.number + GAMES_AROUND]
        listed = [(each.pk, str(each), each.names, len(each.results)) for each in near]
        told = {"games": listed, "shown": game.pk, "start": start + 1, "total": games.count()}
        return render_to_string("admin/daifugo/evening.html", told)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).exclude(INCOMPLETE_IMPORT).prefetch_related("seats")

    def search_otherwise(self, request: HttpRequest, term: str) -> Q:
        return filters.identified_by(term)

    def get_paginator(
        self,
        request: HttpRequest,
        queryset: QuerySet[Any],
        per_page: int,
        *args: Any,
        **kwargs: Any,
    ) -> NearPaginator:
        return NearPaginator(queryset, per_page, request.GET.get(PAGE_VAR, ""))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in LOOKUPS

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        game, reveal = context["original"], "reveal" in request.GET
        page = page_of_rounds(game, request.GET.get("round"))
        sheets = round_sheets(game, page, reveal=reveal)
        context |= {
            "sheets": sheets,
            "page": page,
            "pages": list(page.paginator),
            "revealed": reveal,
            "has_secrets": any(not sheet.places for sheet in sheets),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Only the evening's games: Django's own list would name every dealt card, hand by hand."""
        going = Game.objects.filter(evening__in=[game.evening_id for game in objs])
        going = going.select_related(None).order_by("number").only("pk")
        games = [f"{capfirst(self.opts.verbose_name)}: {game}" for game in going]
        return games, {self.opts.verbose_name_plural: len(games)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        remove_game(game_id=obj.pk)
