import json
import os
import pdb
import sys
from argparse import ArgumentParser
from copy import deepcopy
from math import inf
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from config.core import command
from config.core.errors import Refusal
from daifugo.management.matches import BotCommand
from daifugo.workshop import runner
from daifugo.workshop.bot_files import is_bot_file
from daifugo.workshop.bot_process import THINK_MS, Terms, program_for
from daifugo.workshop.finding import find_program
from daifugo.workshop.forfeits import read_view
from daifugo.workshop.protocol import View, is_offered, read_move


class Command(command.Command):
    help = "Run a bot again on a logged view, with no deadline. A bot file runs in this process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("bot", metavar="BOT", help="a bot file or an executable")
        parser.add_argument("file", metavar="FILE", help="a logged forfeit or a view; - for stdin")
        parser.add_argument("--pdb", action="store_true", help="debug a bot file where it raises")

    def handle(self, *args: Any, **options: Any) -> None:
        path, view = find_program(options["bot"]), read_view(command.read_file(options["file"]))
        try:
            reply = (
                _call(path, view, options["pdb"]) if is_bot_file(path) else self._ask(path, view)
            )
            move = read_move(reply)
        except Refusal as error:
            raise CommandError(str(error)) from error
        self.stdout.write(json.dumps(reply, ensure_ascii=False))
        if not is_offered(view, move):
            raise CommandError(_("That move is not among those that the view allows."))

    def _ask(self, path: Path, view: View) -> Any:
        with program_for(path, Terms(BotCommand.think_ms)) as program:
            try:
                return program.ask(view, inf)
            finally:
                self.stderr.write(program.printed, style_func=str, ending="")


def _call(path: Path, view: View, debug: bool) -> Any:
    """Here rather than in a child, so that `breakpoint()` and an editor's debugger work."""
    os.environ.setdefault(THINK_MS, str(BotCommand.think_ms))
    try:
        return json.loads(runner.reply(runner.load(str(path)), deepcopy(view)))
    except Exception as error:
        runner.show(error)
        if debug:
            pdb.post_mortem(error.__traceback__)
        sys.exit(1)
