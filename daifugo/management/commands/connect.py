import signal
from argparse import ArgumentParser
from contextlib import closing
from typing import Any

from django.utils.translation import gettext as _

from config.core.command import terminal_language
from daifugo.management.matches import BotCommand, think_ms_of
from daifugo.workshop.bot_process import BotProcess, Forfeit, Terms
from daifugo.workshop.entrants import entrants
from daifugo.workshop.finding import find_program
from daifugo.workshop.live_table import play_evening
from daifugo.workshop.rest_client import Site


class Command(BotCommand):
    help = "Seat a bot at the table of an invite link, and play. It runs here, with your rights."
    think_ms = 2000

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", metavar="URL", help="the invite link")
        parser.add_argument("bot", metavar="BOT", help="a bot file or an executable")
        parser.add_argument("--name", help="at the table; default: the file's name")
        parser.add_argument(
            "--wait", type=int, default=20, help="seconds to stay after the end, for more rounds"
        )
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path, players = find_program(options["bot"]), entrants([options["bot"]])
        terms = Terms(think_ms_of(options), echo=options["show_output"])
        # `kill` gives up the seat, as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with self.logging_forfeits(players, options["out"]) as log:

            def forfeited(forfeit: Forfeit) -> None:
                log(forfeit)
                self.note(_("Forfeit: %(reason)s") % {"reason": forfeit.reason})

            site = Site(options["url"].strip(), terminal_language(), self._say)
            with closing(BotProcess(path, players[0].name, terms, forfeited)) as bot:
                play_evening(site, bot, options["name"] or bot.name, options["wait"], self._say)

    def _say(self, line: object) -> None:
        self.stdout.write(str(line))
        self.stdout.flush()
