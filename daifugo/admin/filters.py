"""Finding games. No filter reads the whole table to list its choices."""

import re
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.accounts.guests import PREFIX
from config.core.admin.search import reached_from
from daifugo import engine
from daifugo.models import Game, Seat
from daifugo.wording.descriptions import rules_name

RECENT_SEATS = 200
NAMES_OFFERED = 12
CUSTOM = "custom"
SWITCHES = {key: o for key, o in engine.OPTIONS.items() if o.kind is engine.Kind.SWITCH}

Choices = list[tuple[str, str]]


def identified_by(term: str) -> Q:
    """Games by a guest's username, their link, or their id's start."""
    if link := re.search("/games/([0-9a-f-]{36})", term):
        term = link[1]
    found = Q(pk__in=[])
    if term.startswith(PREFIX):
        found |= reached_from(Seat.objects.filter(guest__username=term), "game")
    digits = term.replace("-", "")
    if re.fullmatch("[0-9a-fA-F]{4,32}", digits):
        found |= Q(pk__range=(UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))))
    return found


class PlayerFilter(admin.SimpleListFilter):
    """Offers the people who played last, and takes any name in the address."""

    title = _("player")
    parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        recent = Seat.objects.order_by("-pk").values_list("name", "guest_id")[:RECENT_SEATS]
        names = dict.fromkeys([self.value(), *(name for name, guest in recent if guest)])
        return sorted([(name, name) for name in names if name][:NAMES_OFFERED])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if not (name := self.value()):
            return queryset
        if "\0" in name:
            raise IncorrectLookupParameters
        return queryset.filter(reached_from(Seat.objects.filter(name=name), "game"))


class PresetFilter(admin.SimpleListFilter):
    title = _("rules")
    parameter_name = "preset"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [(key, str(rules_name(key))) for key in (*engine.PRESETS, CUSTOM)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if not (preset := self.value()):
            return queryset
        return queryset.filter(preset=preset if preset in engine.PRESETS else "")


class OptionFilter(admin.SimpleListFilter):
    title = _("option")
    parameter_name = "option"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [(key, str(option.name)) for key, option in SWITCHES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if not (key := self.value()):
            return queryset
        if key not in SWITCHES:
            raise IncorrectLookupParameters
        return queryset.filter(**{f"rules__{key}": True})
