from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from config.core import command


class Command(command.Command):
    help = "Copy the SQLite database and the secret key to a new data folder, even while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="FOLDER")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(_("This copies SQLite only: back up PostgreSQL with pg_dump."))
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(_("There is no database at %(file)s.") % {"file": source})
        try:
            folder.mkdir(mode=0o700, parents=True)
            (folder / settings.SECRET_KEY_FILE.name).write_text(settings.SECRET_KEY)
        except OSError as error:
            why = _("Cannot make the folder %(folder)s: %(cause)s.")
            raise CommandError(why % {"folder": folder, "cause": error.strerror}) from error
        with connection.cursor() as cursor:
            # A plain copy would miss what is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(folder / source.name)])
        self.stdout.write(_("Backed up to %(folder)s") % {"folder": folder})
