"""A series as CSV."""

import csv
import re

from django.http import HttpResponse
from django.utils.translation import gettext as _

from katas.bowling.game import FRAMES
from katas.bowling.marks import write_game
from katas.bowling.models import Scorecard
from katas.bowling.selectors import series_of
from katas.bowling.sheet import boxes

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d", re.IGNORECASE
)


def csv_response(scorecard: Scorecard) -> HttpResponse:
    """A row for each bowler in each game of the scorecard's series."""
    name = f"bowling-{scorecard.created_at:%Y-%m-%d}.csv"
    response = HttpResponse(
        "\ufeff",  # Without a byte-order mark, Excel garbles names that are not ASCII.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    frames = [_("Frame %(frame)s") % {"frame": frame} for frame in range(1, FRAMES + 1)]
    writer.writerow([_("Date"), _("Game"), _("Bowler"), _("Marks"), *frames, _("Total")])
    for game in series_of(scorecard).games:
        for line in game.lines.all():
            texts = map(as_text, [line.bowler.name, write_game(line.game.frames)])
            scores = [box.score for box in boxes(line.game)]
            writer.writerow([game.created_at.date(), game.number, *texts, *scores, line.game.total])
    return response


def as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell
