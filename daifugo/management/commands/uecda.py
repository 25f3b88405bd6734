"""Join a contest server as a client."""

from argparse import ArgumentParser
from random import Random
from statistics import fmean
from typing import Any

from django.utils.translation import gettext as _

from daifugo.bots import Budget
from daifugo.management.matches import BOT_HELP, BotCommand, think_ms_of
from daifugo.workshop.arena import margin
from daifugo.workshop.bot_process import Terms
from daifugo.workshop.contest.client import Outcome, play_match
from daifugo.workshop.contest.connection import Connection, join
from daifugo.workshop.contest.wire import DEFAULT_PORT, MAX_NAME, PLAYERS
from daifugo.workshop.entrants import RunningBots, entrants


class Command(BotCommand):
    help = "Play a bot on a UECda contest server (protocol 20070) until the match ends."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bot", required=True, help=BOT_HELP)
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT)
        super().add_arguments(parser)
        parser.add_argument("--name", help="shown by the server; the default is dojo-BOT")

    def handle(self, *args: Any, **options: Any) -> None:
        budget, players = Budget(think_ms_of(options)), entrants([options["bot"]])
        terms = Terms(budget.think_ms, echo=options["show_output"])
        default_name = f"dojo-{players[0].name}".encode("ascii", "replace").decode()[:MAX_NAME]
        with (
            self.logging_forfeits(players, options["out"]) as log,
            RunningBots(players, terms, log) as running,
            join(options["host"], options["port"], options["name"] or default_name) as server,
        ):
            self.stdout.write(_("Joined as player %(player)d.") % {"player": server.player})
            self._play(server, running, budget)

    def _play(self, server: Connection, running: RunningBots, budget: Budget) -> None:
        outcomes: list[Outcome] = []
        # The server reseats at will and hides some results, so each round is a game of its own.
        bot = running.start_elsewhere(0, PLAYERS)
        try:
            for outcome in play_match(server, bot, Random(), budget):
                outcomes.append(outcome)
                self._report(len(outcomes), outcome)
                running.start_elsewhere(len(outcomes), PLAYERS)
        finally:
            self._sum_up(outcomes)

    def _report(self, number: int, outcome: Outcome) -> None:
        for move in outcome.rejected:
            line = _("Round %(number)d: the server rejected “%(move)s”.")
            self.stderr.write(line % {"number": number, "move": move})
        title = outcome.result.title.label if outcome.result else _("place drawn by the server")
        self.stdout.write(_("Round %(number)d: %(title)s") % {"number": number, "title": title})
        self.stdout.flush()

    def _sum_up(self, outcomes: list[Outcome]) -> None:
        points = [each.result.points for each in outcomes if each.result]
        if not points:
            return
        spread = margin(points)
        mean = f"{fmean(points):.2f}" + ("" if spread is None else f" ± {spread:.2f}")
        rejected = sum(len(each.rejected) for each in outcomes)
        line = _("Rounds scored: %(rounds)d. Mean points: %(mean)s. Rejected moves: %(rejected)d.")
        self.stdout.write(line % {"rounds": len(points), "mean": mean, "rejected": rejected})
