from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from config.core import command


class Command(command.Command):
    help = "In a checkout: update and compile the translation catalogues, and list what they lack."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("labels", nargs="*", metavar="APP")
        parser.add_argument("--check", action="store_true", help="write nothing")

    def handle(self, *args: Any, labels: list[str], check: bool, **options: Any) -> None:
        # Imported here, since only developers have Babel.
        from config.core.management.catalogues import catalogues, disagreements

        found = catalogues(labels)
        if not check:
            for catalogue in found:
                catalogue.write()
        problems = [line for each in found for line in each.problems()]
        problems += disagreements(found)
        if problems:
            raise CommandError("\n".join(["The catalogues need work:", *problems]))
