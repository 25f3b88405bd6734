from argparse import ArgumentParser
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from rich.console import Console
from rich.text import Text

from config.core import command
from config.core.accounts import cookies, guests
from config.core.text import Phrase, phrase
from daifugo import bots, engine
from daifugo.limits import USUAL_ROUNDS
from daifugo.models import Game, Status
from daifugo.selectors.games import games_of
from daifugo.services import games
from daifugo.terminal import prompts, session
from daifugo.wording.descriptions import PLAIN_OPTIONS
from daifugo.wording.house_words import read_house_word

LOCAL_GUEST = f"{cookies.PREFIX}terminal"
# Giving any of these flags starts a new game.
DEFAULTS: dict[str, Any] = {
    "new": False,
    "preset": engine.DEFAULT_PRESET,
    "rule": [],
    "house_rule": [],
    "players": 4,
    "bot": bots.DEFAULT_BOT,
    "rounds": None,
    "name": "",
    "delay_ms": 500,
}
_SWITCH = dict.fromkeys(("", "on", "true", "yes"), True) | dict.fromkeys(
    ("off", "false", "no"), False
)


class Command(command.Command):
    help = "Play Daifugo against bots. With no flags, your last unfinished game goes on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--new", action="store_true", default=None, help="start a new game")
        parser.add_argument("--preset", help=", ".join(engine.PRESETS))
        parser.add_argument(
            "--rule",
            action="append",
            metavar="OPTION[=VALUE]",
            help="change an option, as in suit_lock, eight_cut=off, jokers=2 or points=3,1. "
            f"The options: {', '.join(PLAIN_OPTIONS)}",
        )
        parser.add_argument(
            "--house-rule",
            action="append",
            metavar="KEY|JSON",
            help=f"add a house rule: its JSON, or one of {', '.join(engine.CATALOGUE)}",
        )
        parser.add_argument("--players", type=int, help="2 to 8, you included (4)")
        parser.add_argument("--bot", help=", ".join(bots.BOTS))
        parser.add_argument("--rounds", type=int, help="(3, or as many as the preset is made for)")
        parser.add_argument("--name", help="your name at the table")
        parser.add_argument("--delay-ms", type=int, help="the bots' pause before a move (500)")

    def handle(self, *args: Any, **options: Any) -> None:
        given = {flag: options[flag] for flag in DEFAULTS if options[flag] is not None}
        command.prepare_database()
        guest = guests.guest_named(LOCAL_GUEST)
        game = None if given else games_of(guest, Status.PLAYING).first()
        console = Console(file=options.get("stdout"), highlight=False)

        def say(text: Phrase) -> None:
            console.print(Text(str(text), "dim"))

        if game:
            say(phrase("Your last game goes on. To start another, use --new."))
        game = game or _new_game(guest, DEFAULTS | given)
        say(prompts.HELP)
        try:
            session.play(console, game, guest)
        except (prompts.Quit, KeyboardInterrupt):
            console.print()
            say(phrase("The game is saved. Run “play” with no flags to go on."))
        else:
            say(phrase("The game is saved as %(id)s.", id=game.pk))


def _new_game(guest: User, flags: dict[str, Any]) -> Game:
    engine.check_players(flags["players"])
    name = flags["name"] or guest.first_name or str(phrase("You"))
    rivals = [games.SeatPlan(bot=flags["bot"])] * (flags["players"] - 1)
    rules, rounds = _rules(flags), flags["rounds"]
    if rounds is None:
        rounds = engine.PRESETS[flags["preset"]].rounds or USUAL_ROUNDS
    game = games.create_game(
        host=guest,
        seats=[games.SeatPlan(name=name), *rivals],
        rules=rules,
        round_count=rounds,
        bot_delay_ms=flags["delay_ms"],
    )
    if flags["name"]:
        guests.remember_name(guest=guest, name=game.players[0].name)
    return game


def _rules(flags: dict[str, Any]) -> engine.Rules:
    rules = engine.rules_for(flags["preset"], dict(map(_read_rule, flags["rule"])))
    for word in flags["house_rule"]:
        added = read_house_word(word, len(rules.house_rules) + 1)
        rules = replace(rules, house_rules=rules.house_rules + added)
    return rules


def _read_rule(text: str) -> tuple[str, object]:
    """An option and its value, as JSON would give it. The engine checks both."""
    key, _, value = text.partition("=")
    key = key.strip().replace("-", "_")
    option = engine.OPTIONS.get(key)
    values = [_typed(word) for word in value.replace(",", " ").split()]
    match option and option.kind:
        case engine.Kind.SWITCH:
            return key, _SWITCH.get(value.strip().lower())
        case engine.Kind.SEVERAL:
            return key, values
        case engine.Kind.POINTS:
            return key, values or None
    return key, _typed(value.strip())


def _typed(word: str) -> int | str:
    try:
        return int(word)
    except ValueError:
        return word
