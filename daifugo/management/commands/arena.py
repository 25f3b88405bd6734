import json
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _
from rich.table import Column, Table
from rich.text import Text

from daifugo.bots import Budget
from daifugo.management.matches import BOT_HELP, MatchCommand, rules_of, seed_of
from daifugo.workshop.arena import Score, run_arena
from daifugo.workshop.entrants import entrants


class Command(MatchCommand):
    help = "Play bots against each other, one to a seat, and compare their mean points."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("bots", nargs="+", metavar="BOT", help=BOT_HELP)
        parser.add_argument("--rounds", type=int, default=1000)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        rules, players = rules_of(options), entrants(options["bots"])
        with self.logging_forfeits(players, options["out"]) as log:
            with self.progress(options["rounds"]) as advance:
                scores = run_arena(
                    options["bots"],
                    rules,
                    options["rounds"],
                    seed=seed_of(options),
                    budget=Budget(options["think_ms"], options["playouts"]),
                    workers=options["workers"],
                    progress=advance,
                    log=log,
                    echo=options["show_output"],
                )
            if options["json"]:
                seats = [
                    score._asdict() | ({"forfeits": log.counts[each.name]} if each.is_file else {})
                    for score, each in zip(scores, players, strict=True)
                ]
                self.stdout.write(json.dumps({"seats": seats}))
            else:
                self.show(_table(scores))


def _table(scores: list[Score]) -> Table:
    figures = (Column(title, justify="right") for title in (_("Mean points"), _("95% margin")))
    table = Table(Column(_("Bot"), overflow="fold"), *figures, box=None)
    for bot, points, margin in scores:
        table.add_row(Text(bot), f"{points:.2f}", "" if margin is None else f"± {margin:.2f}")
    return table
