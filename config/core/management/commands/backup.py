import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from config.core import command
from config.core.hosting import backups


class Command(command.Command):
    help = "Copy the database and the secret key to a new folder, even while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", type=Path, metavar="FOLDER", help="or -, for a tar file on standard output"
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if folder == Path("-"):
            backups.pack(sys.stdout.buffer)
            return
        backups.back_up(folder)
        self.stdout.write(_("Backed up to %(folder)s") % {"folder": folder})
