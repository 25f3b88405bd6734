import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from config.core import command
from config.core.hosting import backups


class Command(command.Command):
    help = "Replace the database and the secret key by a backup. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", type=Path, metavar="FOLDER", help="or -, for a tar file on standard input"
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        packed = folder == Path("-")
        with backups.unpacked(sys.stdin.buffer) if packed else nullcontext(folder) as backup:
            aside = backups.restore(backup)
        self.stdout.write(_("Restored. What it replaced is in %(folder)s") % {"folder": aside})
