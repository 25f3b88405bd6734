"""The entry point of both `manage.py` and the installed `daifugo` command."""

import io
import os
import sys


def main() -> None:
    # Imported here, so that spawned workers, which load the main module again, stay free of Django.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows, or an ASCII locale, has no suit symbols.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
