from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from config.core.admin import ReadOnly
from katas.bowling import selectors
from katas.bowling.marks import write_game
from katas.bowling.models import Bowler, Line, Scorecard


class LineInline(ReadOnly, admin.TabularInline[Line, Scorecard]):
    model = Line
    can_delete = False
    readonly_fields = ["marks", "total"]

    @admin.display(description=_("Marks"))
    def marks(self, line: Line) -> str:
        return write_game(line.game.frames)

    @admin.display(description=_("Total"))
    def total(self, line: Line) -> int:
        return line.game.total


@admin.register(Scorecard)
class ScorecardAdmin(ReadOnly, admin.ModelAdmin[Scorecard]):
    list_display = ["__str__", "number", "totals", "owner", "created_at"]
    list_filter = ["created_at"]
    search_fields = ["lines__bowler__name", "owner__username"]
    inlines = [LineInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Scorecard]:
        return selectors.scorecards()

    @admin.display(description=_("Total"))
    def totals(self, scorecard: Scorecard) -> str:
        return " · ".join(str(line.game.total) for line in scorecard.lines.all())


@admin.register(Bowler)
class BowlerAdmin(ReadOnly, admin.ModelAdmin[Bowler]):
    list_display = ["name", "average", "high_game", "owner", "created_at"]
    search_fields = ["name", "owner__username"]
    readonly_fields = ["average", "high_game"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Bowler]:
        return selectors.bowlers()

    @admin.display(description=_("Bowling average"))
    def average(self, bowler: Bowler) -> int | None:
        return bowler.stats.average

    @admin.display(description=_("High game"))
    def high_game(self, bowler: Bowler) -> int | None:
        return bowler.stats.high_game
