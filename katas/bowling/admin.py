from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin.bases import BriefDeletion
from config.core.admin.moderated import ModeratedAdmin, ModeratedInline
from config.core.admin.texts import Column, declare
from katas.bowling import selectors
from katas.bowling.engine.marks import write_game
from katas.bowling.forms import name_field
from katas.bowling.models import Bowler, Line, Scorecard
from katas.bowling.services.bowlers import rename_bowler

declare(
    Column(
        model=Bowler,
        field="name",
        label=_("bowler’s name"),
        author="owner",
        service=lambda bowler, name: rename_bowler(bowler=bowler, guest=bowler.owner, name=name),
    )
)


class LineForm(forms.ModelForm[Line]):
    name = name_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].show_hidden_initial = True
        if self.instance.pk:
            self.initial["name"] = self.instance.bowler.name


class LineInline(ModeratedInline):
    model = Line
    form = LineForm
    fields = ["name", "marks", "total", "skipped"]
    through = "bowler"

    @admin.display(description=_("Marks"))
    def marks(self, line: Line) -> str:
        return write_game(line.game.frames)

    @admin.display(description=_("Total"))
    def total(self, line: Line) -> int:
        return line.game.total


@admin.register(Scorecard)
class ScorecardAdmin(BriefDeletion, ModeratedAdmin):
    """A scorecard's title is its bowlers' names, so those are what can be edited."""

    fields = ["owner", "number", "version", "created_at"]
    list_display = ["__str__", "number", "totals", "owner", "created_at"]
    list_filter = ["created_at"]
    list_per_page = 25  # A total takes every ball of its line.
    search_fields = ["lines__bowler__name", "owner__username"]
    inlines = [LineInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Scorecard]:
        return selectors.scorecards()

    @admin.display(description=_("Total"))
    def totals(self, scorecard: Scorecard) -> str:
        return " · ".join(str(line.game.total) for line in scorecard.lines.all())


@admin.register(Bowler)
class BowlerAdmin(ModeratedAdmin):
    # No figures: each bowler's take every ball of up to 1,000 games.
    list_display = ["name", "owner", "created_at"]
    search_fields = ["owner__username"]
    fields = ["name", "owner", "average", "high_game", "created_at"]

    @admin.display(description=_("Bowling average"))
    def average(self, bowler: Bowler) -> int | None:
        return bowler.stats.average

    @admin.display(description=_("High game"))
    def high_game(self, bowler: Bowler) -> int | None:
        return bowler.stats.high_game
