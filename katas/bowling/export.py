"""A series as CSV."""

from datetime import timedelta, timezone

from django.http import HttpResponse
from django.utils.translation import gettext as _

from config.core.spreadsheets import Verbatim
from config.core.web.downloads import csv_download
from katas.bowling.engine.game import FRAMES, Game
from katas.bowling.engine.marks import write_game
from katas.bowling.engine.sheet import boxes
from katas.bowling.models import Line, Scorecard
from katas.bowling.selectors import series_of

MAX_UTC_OFFSET = 15 * 60


def csv_response(scorecard: Scorecard, utc_offset: int = 0) -> HttpResponse:
    """A row for each bowler in each game of the series, dated `utc_offset` minutes east of UTC."""
    zone = timezone(timedelta(minutes=utc_offset))
    name = f"bowling-{scorecard.created_at.astimezone(zone):%Y-%m-%d}.csv"
    frames = [_("Frame %(frame)s") % {"frame": frame} for frame in range(1, FRAMES + 1)]
    headings = [_("Date"), _("Game"), _("Bowler"), _("Marks"), *frames, _("Total")]
    rows = (
        [game.created_at.astimezone(zone).date(), game.number, *_cells(line)]
        for game in series_of(scorecard).games
        for line in game.lines.all()
    )
    return csv_download(name, headings, rows)


def _cells(line: Line) -> list[object]:
    scores = [box.score for box in boxes(line.game)]
    return [line.bowler.name, marks_cell(line.game), *scores, line.game.final_score]


def marks_cell(game: Game) -> Verbatim:
    """`-5 X` would be a formula, and `72` or `9/ 5` a number or a date. In brackets it is text."""
    marks = write_game(game.frames)
    is_text = not marks or marks[0].isalpha() or (game.complete and marks[0] != "-")
    return Verbatim(marks if is_text else f"[{marks}]")
