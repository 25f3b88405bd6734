from argparse import ArgumentParser
from typing import Any

from config.core import command
from config.core.exercises.command import HELP, Output, add_arguments, run
from config.core.exercises.listing import all_exercises


class Command(command.Command):
    help = HELP

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        run(all_exercises(), options, Output(self.stdout, self.style.SUCCESS, self.style.ERROR))
