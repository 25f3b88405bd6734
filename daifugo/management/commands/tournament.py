import json
import os
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from rich.table import Column, Table
from rich.text import Text

from config.core.errors import Refusal
from config.core.text import excerpt
from daifugo.bots import BOTS, Budget
from daifugo.management import report
from daifugo.management.matches import (
    BOT_HELP,
    MatchCommand,
    fresh_folder,
    rules_of,
    seed_of,
    writing,
)
from daifugo.workshop.bot_files import can_run
from daifugo.workshop.contest.wire import PLAYERS as CONTEST_PLAYERS
from daifugo.workshop.finding import files_in, not_runnable
from daifugo.workshop.standings import Standing
from daifugo.workshop.tournament import RECORDS, Settings, Tournament

PLAYERS = 4


class Command(MatchCommand):
    help = "Rank every bot in a folder, on duplicate deals. They run with your rights."
    out_help = "write a report, a CSV, the errors and the games' records here"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("bots", nargs="+", metavar="FOLDER", help=f"or a bot: {BOT_HELP}")
        parser.add_argument("--rounds", type=int, default=120, help="at least, for each bot")
        parser.add_argument("--players", type=int, help="at a table; default: 4, or 5 for uecda")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        bots = [bot for named in options["bots"] for bot in self._bots_in(named)]
        out: Path | None = options["out"]
        settings = Settings(
            rules_of(options),
            _seats(options, len(bots)),
            options["rounds"],
            seed_of(options),
            Budget(options["think_ms"], options["playouts"]),
            options["workers"],
            options["show_output"],
            records=out / "records" if out else None,
        )
        tournament = Tournament(bots, settings)
        if settings.records:
            fresh_folder(settings.records, RECORDS)
        with self.logging_forfeits(tournament.entrants, out) as log:
            with self.progress(len(tournament.matches)) as advance:
                standings = tournament.play(log, advance)
            if options["json"]:
                facts = {"seed": settings.seed, "rounds": tournament.rounds_each}
                rows = [each._asdict() for each in standings]
                self.stdout.write(json.dumps({"standings": rows} | facts))
            else:
                self.show(_table(standings))
                self.stdout.write(report.summary(tournament))
        if out:
            with writing(out):
                page = report.write(out, tournament, standings, log)
            self.note(_("The report is in %(file)s") % {"file": page})

    def _bots_in(self, named: str) -> Iterator[str]:
        is_folder = named.endswith("/") or os.path.isdir(named)  # noqa: PTH112 (a name may be too long)
        if named in BOTS or not is_folder:
            yield named
            return
        files = files_in(Path(named))
        if not any(map(can_run, files)):
            why = _("%(folder)s holds no Python file and no executable.")
            raise Refusal("no_bots", why % {"folder": excerpt(named, 200)})
        for path in files:
            if can_run(path):
                yield str(path) if path.parent != Path() else f"./{path}"
            else:
                self.note(_("Skipped: %(reason)s") % {"reason": not_runnable(path.name)})


def _seats(options: dict[str, Any], bots: int) -> int:
    """With too few bots for the usual table, they play among themselves; a lone one has rivals."""
    usual = CONTEST_PLAYERS if options["preset"] == "uecda" else PLAYERS
    if options["players"] is not None:
        return int(options["players"])
    return usual if bots == 1 else min(usual, bots)


def _table(standings: list[Standing]) -> Table:
    place, bot, *figures = report.headings()
    table = Table(
        Column(place, justify="right"),
        Column(bot, overflow="fold"),
        *(Column(title, justify="right") for title in figures),
        box=None,
    )
    for standing in standings:
        table.add_row(*map(Text, report.cells(standing)))
    return table
