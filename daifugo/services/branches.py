"""Branches: "Play from here" takes a position of a finished round to a table against bots.

A branch is a staged game of one round. Its deal and first moves are copies, and nothing else of its
source comes with them, so it tells nothing of a later round.
"""

from collections.abc import Collection
from contextlib import suppress
from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from config.core.errors import Conflict, NotFound, Refusal
from config.core.hosting.capacity import capacity
from config.core.text import phrase
from daifugo import bots, limits
from daifugo.models import Evening, Game, Seat
from daifugo.selectors.branches import branches_of, successor_id
from daifugo.selectors.games import get_game
from daifugo.selectors.replay import Replay, replay_round, require_finished
from daifugo.selectors.reviews import decisions
from daifugo.services.deleting import remove_game
from daifugo.services.games import BOT_DELAY_MS
from daifugo.services.seats import fill_with_bot, seat_numbered
from daifugo.services.steps import rounds
from daifugo.services.steps.changes import locked, require_host
from daifugo.services.steps.quotas import require_room

# Plays the seats that were people's. A bot keeps its level.
RIVAL = "hard"


def branch(
    *,
    game_id: UUID,
    guest: User,
    after_move: int,
    seat: int | None = None,
    round: int | None = None,
) -> Game:
    """A practice game from a position of a finished round. Bots have the other seats."""
    source = get_game(game_id)
    if round is None:
        round = _round_of(source, after_move)
    require_finished(source, round)
    replay = replay_round(source, round)
    copied = _moves_up_to(replay, after_move)
    seat = replay.steps[copied].event.seat if seat is None else seat_numbered(source, seat).number
    capacity.require_spare()
    with transaction.atomic():
        require_room(guest)
        game = _unsaved(uuid4(), source, round, guest, seat)
        game.source_id, game.source_round = source.pk, round
        _store(game, source, replay, copied)
    _drop_oldest(guest, spared={game.pk, source.pk})
    return game


def undo(*, game_id: UUID, guest: User | None, to_start: bool = False) -> Game:
    """Take back your last decision in a branch. A shorter branch replaces it, under a new id."""
    with locked(game_id) as old:
        require_host(old, guest)
        if old.copied_moves is None:
            raise Conflict("not_a_branch", phrase("Only a practice table can undo a move."))
        replay, seat = replay_round(old, 1), next(s for s in old.players if s.is_a_persons).number
        kept = old.copied_moves if to_start else _last_own_move(replay, seat, old.copied_moves)
        game = _unsaved(successor_id(old.pk), old, 1, old.evening.host, seat)
        game.source_id, game.source_round = old.source_id, old.source_round
        game.copied_moves = old.copied_moves
        _store(game, old, replay, kept)
        remove_game(game_id=old.pk)
    return game


def _round_of(game: Game, move: int) -> int:
    if move == 0:
        return 1
    if not 0 < move <= game.move_count:
        raise Refusal("no_such_move", phrase("This game has no such move."), "after_move")
    return game.moves.get(number=move).round


def _moves_up_to(replay: Replay, after_move: int) -> int:
    """How many of the round's moves a branch begins with. The deal pays every tribute."""
    count = after_move and replay.index(after_move) + 1
    if not 0 <= count <= len(replay.steps):
        raise Refusal("no_such_move", phrase("That move is not in this round."), "after_move")
    if count == len(replay.steps):
        why = phrase("That move ended the round: choose an earlier one.")
        raise Refusal("round_over", why, "after_move")
    return max(count, sum(step.event.forced for step in replay.steps))


def _last_own_move(replay: Replay, seat: int, first: int) -> int:
    """Its index. A move that was the only one possible counts only if there is no other."""
    own = [at for at, step in enumerate(replay.steps) if step.event.seat == seat and at >= first]
    if not own:
        raise Conflict("nothing_to_undo", phrase("You have made no move at this table yet."))
    return max(set(own).intersection(decisions(replay, seat)) or own)


def _drop_oldest(guest: User, spared: Collection[UUID]) -> None:
    """A new branch takes the place of the one that has lain longest, but never its source's."""
    latest = branches_of(guest).order_by("-updated_at").values_list("pk", flat=True)
    for game_id in sorted(latest, key=lambda pk: pk not in spared)[limits.BRANCHES_PER_GUEST :]:
        with suppress(NotFound):  # Another request got there first.
            remove_game(game_id=game_id)


def _unsaved(id: UUID, source: Game, round: int, guest: User | None, seat: int) -> Game:
    """It keeps the round's number, on which the exchange and a set's bonus depend."""
    delay = min(source.evening.bot_delay_ms, BOT_DELAY_MS)
    game = Game.first_of(
        Evening(id=id, host=guest, staged=True, bot_delay_ms=delay),
        rules=source.rules,
        preset=source.preset,
        title=source.title,
        rounds_before=source.rounds_before + round - 1,
        round_count=1,
    )
    game.players = [Seat(game=game, number=was.number) for was in source.players]
    for was, now in zip(source.players, game.players, strict=True):
        if now.number != seat:
            is_kept = not was.is_a_persons and was.bot in bots.available()
            fill_with_bot(now, was.bot if is_kept else RIVAL)
            now.temperature = was.temperature
        elif guest:
            now.guest, now.name = guest, _name_at(source, guest)
    return game


def _name_at(game: Game, guest: User) -> str:
    """The name that they played under, whichever seat they take now."""
    own = (seat.name for seat in game.players if seat.guest_id == guest.pk and not seat.sharer)
    return next(own, guest.first_name)


def _store(game: Game, source: Game, replay: Replay, moves: int) -> None:
    """Deal the replay's round again, and make so many of its moves."""
    row, now = source.rounds.get(number=replay.number), timezone.now()
    if game.copied_moves is None:
        game.copied_moves = moves
    game.evening.save(force_insert=True)
    game.save(force_insert=True)
    rounds.store_deal(game, 1, row.deal(len(game.players)), row.fixed_leader)
    rounds.begin(game, row.previous, now)
    if steps := replay.steps[game.move_count : moves]:
        rounds.keep(
            game, [(step.event, step.row.automatic) for step in steps], steps[-1].after, now
        )
    rounds.store_new(game)
