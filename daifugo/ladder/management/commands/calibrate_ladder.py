from argparse import ArgumentParser
from typing import Any

from config.core import command
from config.core.errors import Refusal
from config.core.text import phrase
from daifugo import bots
from daifugo.ladder.calibration import Settings, settle

COLUMNS = ("Bot", "Settles at", "Four fifths of the time", "Games to get there", "Games played")


class Command(command.Command):
    help = "Let each bot climb the ladder, and print where it settles as a table for the manual."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bot", action="append", choices=bots.available(), help="default: all")
        parser.add_argument("--sets", type=int, default=70, help="the most against one table")
        parser.add_argument("--playouts", type=int, default=200, help="for a move of master's")
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *args: Any, **options: Any) -> None:
        settings = Settings(options["sets"], options["playouts"], options["seed"])
        for name, least in (("sets", 1), ("playouts", 0)):
            if options[name] < least:
                why = phrase("%(name)s must be at least %(least)d.", name=name, least=least)
                raise Refusal("too_small", why)
        self._row(*COLUMNS)
        self.stdout.write("|---" * len(COLUMNS) + "|")
        for level in options["bot"] or bots.available():
            found = settle(level, settings)
            span = f"{found.low.label} to {found.high.label}"
            self._row(
                f"`{level}`", found.rank.label, span, found.games_to_reach, found.games_played
            )

    def _row(self, *cells: object) -> None:
        self.stdout.write(f"| {' | '.join(map(str, cells))} |")
        self.stdout.flush()
