"""What the commands that play bots share: options, progress, tables and the log of forfeits."""

import json
import secrets
import shlex
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from config.core import command
from config.core.errors import Refusal
from config.core.hosting.cpus import usable_cpus
from config.core.text import excerpt
from daifugo.bots import BOTS, Budget
from daifugo.engine import DEFAULT_PRESET, Rules, rules_for
from daifugo.workshop.arena import MOST_THINK_MS, require_at_most
from daifugo.workshop.bot_process import Forfeit
from daifugo.workshop.entrants import Entrant
from daifugo.workshop.forfeits import PATTERNS, ForfeitLog

BOT_HELP = f"{', '.join(BOTS)}, a bot file, an executable or an import path"


class BotCommand(command.Command):
    think_ms = Budget().think_ms
    out_help = "where to log forfeits; default: a temporary folder"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--think-ms", type=int, default=self.think_ms, help="for each move")
        parser.add_argument("--out", type=Path, metavar="DIR", help=self.out_help)
        parser.add_argument("--show-output", action="store_true", help="show what programs print")

    @contextmanager
    def logging_forfeits(
        self, players: Sequence[Entrant], out: Path | None
    ) -> Iterator[ForfeitLog]:
        """On the way out, even after an error, say who forfeited and how to look into it."""
        folder = fresh_folder(out / "errors", *PATTERNS) if out else None
        log = ForfeitLog(players, folder, _rerun_command())
        try:
            yield log
        finally:
            for bot, forfeits in log.kept.items():
                self._tell_of(log, bot, forfeits[0])

    def _tell_of(self, log: ForfeitLog, bot: str, first: Forfeit) -> None:
        count = log.counts[bot]
        lines = [
            ngettext(
                "%(bot)s forfeited %(count)d move.", "%(bot)s forfeited %(count)d moves.", count
            )
            % {"bot": bot, "count": count}
            + (f" {_('It was dropped.')}" if bot in log.dropped else ""),
            _("The first: %(reason)s") % {"reason": first.reason},
            _("Details: %(file)s") % {"file": log.text(bot)},
            _("Run it again: %(command)s") % {"command": log.rerun(bot, 1)},
        ]
        self.note("\n  ".join(lines))

    def note(self, text: str) -> None:
        """To standard error, which keeps `--json` clean, and not in the colour of an error."""
        self.stderr.write(text, style_func=str)


class MatchCommand(BotCommand):
    """Deals its own rounds."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--preset", default=DEFAULT_PRESET)
        parser.add_argument("--rules", default="{}", metavar="JSON", help="changes to the preset")
        parser.add_argument("--seed", type=int, help="for the deals and the bots")
        super().add_arguments(parser)
        parser.add_argument(
            "--playouts", type=int, help="for each move, instead of a time: repeatable"
        )
        parser.add_argument("--workers", type=int, default=usable_cpus(), help="default: all cores")
        parser.add_argument("--json", action="store_true")

    @contextmanager
    def progress(self, total: int) -> Iterator[Callable[[int], None]]:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(pgettext("a progress bar", "Playing"), total=total)
            yield lambda steps: bar.advance(task, steps)

    def show(self, table: Table) -> None:
        console = Console()
        with console.capture() as shown:
            console.print(table)
        self.stdout.write(shown.get())


def rules_of(options: dict[str, Any]) -> Rules:
    try:
        changes = json.loads(options["rules"])
    except (ValueError, RecursionError):
        changes = None
    if not isinstance(changes, dict):
        raise Refusal("bad_rules", _('--rules takes a JSON object, such as {"suit_lock": true}.'))
    return rules_for(options["preset"], changes)


def seed_of(options: dict[str, Any]) -> int:
    return secrets.randbits(32) if options["seed"] is None else int(options["seed"])


def think_ms_of(options: dict[str, Any]) -> int:
    """For the commands that play against the clock alone."""
    if options["think_ms"] < 1:
        raise Refusal("bad_think_ms", _("--think-ms must be at least 1."))
    require_at_most(MOST_THINK_MS, "think-ms", options["think_ms"])
    return int(options["think_ms"])


def fresh_folder(folder: Path, *patterns: str) -> Path:
    """The folder, rid of what an earlier run wrote there, and of nothing else."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for pattern in patterns:
            for path in folder.glob(pattern):
                path.unlink()
    return folder


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        names = {"folder": excerpt(str(folder), 200), "cause": error.strerror}
        raise Refusal("unwritable", _("Cannot write in %(folder)s: %(cause)s.") % names) from error


def _rerun_command() -> str:
    entry = ["python", sys.argv[0]] if sys.argv[0].endswith("manage.py") else ["daifugo"]
    return shlex.join([*entry, "rerun"])
