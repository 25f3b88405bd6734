"""A tournament's results for people: a page that needs no other file, and a spreadsheet."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from config.core.spreadsheets import csv_bytes
from daifugo.engine import PRESETS, nearest_preset
from daifugo.engine.results import points_for
from daifugo.workshop.forfeits import ForfeitLog
from daifugo.workshop.standings import Standing
from daifugo.workshop.tournament import Tournament


class Cells(NamedTuple):
    place: str
    bot: str
    mean: str
    margin: str
    places: str
    forfeits: str


def headings() -> Cells:
    could_be = pgettext("the range of places", "Could be")
    bot = pgettext("someone's program", "Bot")
    return Cells("#", bot, _("Mean points"), _("95% margin"), could_be, _("Forfeits"))


def cells(row: Standing) -> Cells:
    places = "–".join(map(str, sorted({row.best_place, row.worst_place})))
    figures = f"{row.mean_points:.2f}", f"± {row.margin:.2f}"
    return Cells(
        str(row.place),
        row.bot,
        *figures,
        _("dropped") if row.dropped else places,
        str(row.forfeits),
    )


def summary(tournament: Tournament) -> str:
    line = _("Each bot played %(rounds)d rounds, at tables of %(seats)d. The seed was %(seed)d.")
    settings = tournament.settings
    return line % {"rounds": tournament.rounds_each, "seats": settings.seats, "seed": settings.seed}


def write(folder: Path, tournament: Tournament, rows: Sequence[Standing], log: ForfeitLog) -> Path:
    """Returns the page."""
    rounded = ([row.bot, round(row.mean_points, 4), round(row.margin, 4), *row[3:]] for row in rows)
    (folder / "standings.csv").write_bytes(csv_bytes(Standing._fields, rounded))
    page = folder / "report.html"
    html = render_to_string("daifugo/tournament/report.html", _context(tournament, rows, log))
    page.write_text(html, encoding="utf-8", errors="replace")
    return page


class Axis(NamedTuple):
    """From the least that a round can pay to the most."""

    low: int
    high: int

    def at(self, points: float) -> str:
        share = (points - self.low) / (self.high - self.low or 1)
        return f"{min(1, max(0, share)):.1%}"

    @property
    def ticks(self) -> list[tuple[int, str]]:
        step = max(1, math.ceil((self.high - self.low) / 6))
        return [(points, self.at(points)) for points in range(self.low, self.high + 1, step)]


def _context(tournament: Tournament, rows: Sequence[Standing], log: ForfeitLog) -> dict[str, Any]:
    rules, seats = tournament.settings.rules, tournament.settings.seats
    pays = [points_for(rules, place, seats) for place in range(seats)]
    axis, preset = Axis(min(pays), max(pays)), PRESETS[nearest_preset(rules)]
    return {
        "summary": summary(tournament),
        "preset": preset.name,
        "changed": rules != preset.rules,
        "headings": headings(),
        "ticks": axis.ticks,
        "even": f"{sum(pays) / seats:.2f}",
        "even_at": axis.at(sum(pays) / seats),
        "rows": [_row(row, axis, log) for row in rows],
        "any_forfeits": bool(log.kept),
        "tables": [
            (f"{match.number:03}", ", ".join(player.name for player in match.players))
            for match in tournament.matches
        ],
    }


def _row(row: Standing, axis: Axis, log: ForfeitLog) -> dict[str, Any]:
    forfeits = enumerate(log.kept.get(row.bot, ()), 1)
    return {
        "cells": cells(row),
        "dropped": row.dropped,
        "low": axis.at(row.mean_points - row.margin),
        "mean": axis.at(row.mean_points),
        "high": axis.at(row.mean_points + row.margin),
        "forfeits": [(forfeit, log.rerun(row.bot, number)) for number, forfeit in forfeits],
        "forfeits_left_out": row.forfeits > len(log.kept.get(row.bot, ())),
    }
