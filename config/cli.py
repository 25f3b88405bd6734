"""The entry point of both `manage.py` and the installed `daifugo` command."""

import os
import sys


def main() -> None:
    # Imported here, so that spawned workers, which load the main module again, stay free of Django.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import Error as DatabaseFault

    from config.core import terminal
    from config.core.hosting import database, outages

    terminal.write_utf8()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # NumPy's arrays here are small, and a spinning thread per core would only slow the rest.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except (DatabaseFault, OSError) as error:
        if not outages.is_outage(error):
            raise
        sys.exit(error.strerror if isinstance(error, OSError) else str(database.unusable(error)))
