"""A game in the terminal, from wherever it has got to until it ends or the player quits."""

import time
from contextlib import suppress

from django.contrib.auth.models import User
from rich.console import Console

from config.core.errors import Conflict
from daifugo.engine import Effect
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.visibility import GameView, redacted
from daifugo.services.due_turns import take_due_turn
from daifugo.services.moves import make_move
from daifugo.terminal import screen
from daifugo.terminal.prompts import Prompt
from daifugo.wording.narration import entry_meanings, narrate

POLL_SECONDS = 0.05
RECAP = 6


def play(console: Console, game: Game, guest: User) -> None:
    """Raises `Quit` if the player leaves first."""
    told = max(0, game.move_count - RECAP)
    while True:
        view = GameView.of(game, guest)
        _tell(console, view, told)
        told = game.move_count
        if game.status != Status.PLAYING:
            break
        if game.turn == view.seat:
            move = Prompt(console, view).ask()
            with suppress(Conflict):  # The same game is open in another terminal.
                make_move(game_id=game.pk, guest=guest, move=move, version=game.version)
        elif not take_due_turn(game=game):
            time.sleep(POLL_SECONDS)
        game = get_game(game.pk)
    console.print(screen.scoreboard(game))


def _tell(console: Console, view: GameView, after: int) -> None:
    game = view.game
    for move in game.moves.filter(number__gt=after, number__lte=game.move_count):
        entry = redacted(game, move.entry, [view.seat])
        console.print(screen.log_line(narrate(entry, game.names)))
        for meaning in entry_meanings(entry, game.parsed_rules):
            console.print(screen.meaning(meaning))
        if Effect.ROUND_OVER in move.effects:
            console.print(screen.result(game, move.round))
