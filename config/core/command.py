"""The base of every command."""

import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import translation

from config.core import terminal
from config.core.errors import Refusal
from config.core.hosting import database
from config.core.text import phrase


class Command(BaseCommand):
    """Speaks the terminal's language, and turns a refusal into one line and exit status 2."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        with translation.override(terminal_language()):
            try:
                return super().execute(*args, **options)
            except Refusal as error:
                raise CommandError(str(error), returncode=2) from error
            except KeyboardInterrupt:
                sys.exit(130)


def terminal_language() -> str:
    return terminal.language([code for code, _name in settings.LANGUAGES])


def read_file(name: str) -> bytes:
    """The bytes of a file argument; `-` is standard input."""
    try:
        return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        message = phrase("Cannot read %(file)s: %(cause)s.", file=name, cause=error.strerror)
        raise Refusal("unreadable_file", message) from error


def prepare_database() -> None:
    """For commands that store something: make the data folder and migrate."""
    with database.data_folder_lock():
        database.require_whole()
        try:
            database.migrate()
        except DatabaseError as error:
            raise database.unusable(error) from error
