import re
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from config.core import command
from katas.bowling.engine.marks import read_line
from katas.bowling.engine.sheet import boxes

_STARTS_WITH_A_MISS = re.compile(r"-[^a-z]*([fgosx][^a-z]*)*", re.IGNORECASE)


class Command(command.Command):
    help = "Score a game of bowling, such as: bowling X 7/ 9- or bowling 10 7 3 9 0"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("marks", nargs="+", metavar="MARKS", help="marks, or pin counts")

    def run_from_argv(self, argv: list[str]) -> None:
        """`-/` and `--` are frames here. A space in front hides them from argparse."""
        words = argv[2:]
        if len(words) == 2 and words[0] == "--" and re.search(r"[\s|]", words[1]):
            words = words[1:]  # Before a whole quoted game, `--` only ends the options.
        shielded = [f" {word}" if _STARTS_WITH_A_MISS.fullmatch(word) else word for word in words]
        super().run_from_argv([*argv[:2], *shielded])

    def handle(self, *args: Any, marks: list[str], **options: Any) -> None:
        game, warnings = read_line(" ".join(marks))
        for warning in warnings:
            self.stderr.write(str(warning), self.style.WARNING)
        columns = [
            (str(box.number), " ".join(box.marks), "" if box.score is None else str(box.score))
            for box in boxes(game)
        ]
        widths = [max(3, *map(len, column)) for column in columns]
        for row in zip(*columns, strict=True):
            self.stdout.write(f"| {' | '.join(map(str.rjust, row, widths))} |")
        if not game.complete:
            self.stdout.write(_("Best possible: %(score)s") % {"score": game.max_possible})
        self.stdout.write(_("Total: %(score)s") % {"score": game.total})
