"""An evening's score sheet: in the table's dialogs, as a page to share, and as CSV."""

from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from config.core.text import Phrase
from config.core.web.downloads import csv_download
from config.core.web.http import public_url
from daifugo.pages import previews
from daifugo.pages.summary import Player, Summary
from daifugo.pages.table.scene import Scene
from daifugo.selectors.sheets import Mark, Sheet, SheetRound, sheet_of
from daifugo.services.due_turns import current_game
from daifugo.wording.scores import tie_broken


class Row(NamedTuple):
    place: int
    player: Player
    yours: bool
    marks: list[Mark | None]
    rounds: int
    points: int
    per_round: float | None


class ShownSheet(NamedTuple):
    rounds: list[SheetRound]
    rows: list[Row]
    left_out: str

    @classmethod
    def of(cls, sheet: Sheet, guest: User | None) -> "ShownSheet":
        rows = [
            Row(
                place=line.place,
                player=Player.of(line.who),
                yours=guest is not None and line.who.holder_id == guest.pk,
                marks=line.marks,
                rounds=line.rounds,
                points=line.points,
                per_round=line.per_round,
            )
            for line in sheet.lines
        ]
        return cls(sheet.rounds, rows, _left_out(sheet))

    @property
    def is_uneven(self) -> bool:
        """Whether some have played fewer rounds than others."""
        return any(row.rounds < len(self.rounds) for row in self.rows)

    @property
    def has_stand_ins(self) -> bool:
        return any(mark and mark.by_stand_in for row in self.rows for mark in row.marks)

    @property
    def tie_broken(self) -> Phrase | None:
        return tie_broken((row.place, row.points) for row in self.rows)

    @property
    def as_message(self) -> str:
        return "\n".join(f"{row.place}. {row.player} {row.points}" for row in self.rows)


def _left_out(sheet: Sheet) -> str:
    if not sheet.left_out:
        return ""
    said = _("These are the best %(shown)d of %(all)d players. The record has them all.")
    return said % {"shown": len(sheet.lines), "all": len(sheet.lines) + sheet.left_out}


def sheet_context(request: HttpRequest, scene: Scene) -> dict[str, Any]:
    return _context(request, scene, sheet_of(scene.game))


def _context(request: HttpRequest, scene: Scene, scores: Sheet) -> dict[str, Any]:
    link = public_url(request, reverse("daifugo:sheet", args=[scene.game.evening_id]))
    return {"sheet": ShownSheet.of(scores, scene.guest), "sheet_link": link}


@require_safe
@never_cache
def sheet(request: HttpRequest, id: UUID) -> HttpResponse:
    game = current_game(id)
    scores = sheet_of(game)
    context = {
        "game": Summary.of(game),
        "link_preview": lambda: previews.of_sheet(scores),
        **_context(request, Scene(game, current_guest(request)), scores),
    }
    return render(request, "daifugo/evenings/sheet.html", context)


@require_safe
@never_cache
def sheet_csv(request: HttpRequest, id: UUID) -> HttpResponse:
    game = current_game(id)
    scores, name = sheet_of(game), f"daifugo-{game.evening_id.hex[:8]}.csv"
    headings = [_("Place"), _("Name"), _("Total"), _("Rounds"), _("Points a round")]
    rounds = [_("Round %(number)d") % {"number": each.number} for each in scores.rounds]
    rows: list[list[object]] = [
        [line.place, line.who.shown_name, line.points, line.rounds, line.per_round]
        + [mark and mark.points for mark in line.marks]
        for line in scores.lines
    ]
    if scores.left_out:
        rows.append([_left_out(scores)])
    return csv_download(name, [*headings, *rounds], rows)
