"""Steps of a change in progress: they write history rows, and the caller commits the game."""

from collections.abc import Sequence
from copy import copy
from datetime import datetime
from random import Random
from typing import Any

from cards.bits import indexes
from cards.deck import SYSTEM_RANDOM
from daifugo import engine, limits
from daifugo.lineup import checked_order
from daifugo.models import DealtCard, Game, Move, Round, Seat, Status
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.steps import next_game
from daifugo.services.steps.changes import announce
from daifugo.services.steps.schedule import start_turn
from daifugo.services.steps.scoring import enrol, score_round
from daifugo.services.steps.statements import insert_moves

# What a move did, and whether it was automatic.
Made = tuple[engine.Event, bool]


def store_deal(
    game: Game,
    number: int,
    deal: engine.Deal,
    leader: int | None = None,
    previous: Sequence[int] = (),
) -> None:
    row = Round.objects.create(
        game=game,
        number=number,
        drawn_seat=deal.drawn_seat,
        fixed_leader=leader,
        previous=checked_order(previous, len(deal.hands)),
    )
    DealtCard.objects.bulk_create(
        DealtCard(round_id=row.pk, seat=seat, card_id=card)
        for seat, hand in enumerate(deal.hands)
        for card in indexes(hand)
    )


def start_if_full(game: Game, now: datetime, rng: Random = SYSTEM_RANDOM) -> None:
    if not any(seat.is_open for seat in game.players):
        begin(game, (), now, rng)


def begin(game: Game, ranking: Sequence[int], now: datetime, rng: Random = SYSTEM_RANDOM) -> None:
    """Deal a game's first round. `ranking` is the order that the evening's last round left."""
    game.status = Status.PLAYING
    game.evening.shared |= any(
        seat.guest_id not in (None, game.evening.host_id) for seat in game.players
    )
    enrol(game)
    _start_round(game, ranking, rng)
    start_turn(game, now)


def store_new(game: Game) -> None:
    """For a game that was made in this transaction, so that nobody else can have changed it."""
    game.save()
    Seat.objects.bulk_create(game.players)
    announce(game.pk, due=game.due_at is not None)


def advance(
    game: Game, move: engine.Move, now: datetime, *, automatic: bool, rng: Random = SYSTEM_RANDOM
) -> None:
    """Make the move of the seat that is to act, and deal again if it ends the round."""
    state, event = engine.apply(game.state, move)
    if automatic:
        others = [entry for entry in game.missed if entry["seat"] != event.seat]
        game.missed = [*others, _entry(game, game.move_count + 1, (event, automatic))]
    keep(game, [(event, automatic)], state, now, rng)


def keep(
    game: Game,
    made: Sequence[Made],
    state: engine.Round,
    now: datetime,
    rng: Random = SYSTEM_RANDOM,
    results: Sequence[engine.Result] = (),
) -> None:
    """Store moves of the current round that the engine has accepted, and the state they led to."""
    _append(game, made)
    _set_state(game, state)
    if state.over:
        score_round(game, now, results)
        _end_round(game, now, rng)
    start_turn(game, now, after_result=state.over)


def _end_round(game: Game, now: datetime, rng: Random) -> None:
    game.players = [_released(seat) if seat.withheld else seat for seat in game.players]
    if _has_met_target(game) or not (game.has_pauses or Upcoming(game).awaits_a_tap):
        deal_next(game, now, rng, after_result=True)


def _released(seat: Seat) -> Seat:
    """A finished round hides nothing. It is a copy, since the game before the move shares seats."""
    seat = copy(seat)
    seat.bot, seat.withheld = "", False
    seat.save(update_fields=["bot", "withheld"])
    return seat


def deal_next(game: Game, now: datetime, rng: Random, *, after_result: bool = False) -> None:
    """Go on from a finished round, with all that was asked for: in this game, or in its next."""
    upcoming = Upcoming(game)
    if not _goes_on(game):
        next_game.finish(game)
    elif upcoming.is_deserted:
        return  # It stays paused.
    elif upcoming.needs_a_new_game:
        left = game.round_count and game.round_count - game.round
        following, ranking = next_game.hand_on(game, left)
        begin(following, ranking, now, rng)
        start_turn(following, now, after_result=after_result)
        store_new(following)
    else:
        game.evening.turn_seconds = upcoming.turn_seconds
        game.evening.plan = game.evening.plan._replace(order=(), settings={})
        _start_round(game, game.state.ranking, rng)


def _has_met_target(game: Game) -> bool:
    """An import has the rounds that its record has."""
    last = map(engine.Result.from_json, game.results[-1])
    return not game.imported and engine.reaches_target(game.parsed_rules, game.points, last)


def _goes_on(game: Game) -> bool:
    if _has_met_target(game):
        return False
    if game.round_count:
        return game.round < game.round_count and next_game.has_room(game)
    if game.round == limits.ROUNDS[-1]:  # Bots and clocks alone must not play for ever.
        people = [seat.number for seat in game.players if seat.is_a_persons]
        if not game.moves.filter(seat__in=people, automatic=False, stand_in=False).exists():
            return False
    return next_game.has_room(game)


def _start_round(game: Game, ranking: Sequence[int], rng: Random) -> None:
    players = len(game.players)
    previous = engine.carried_order(game.parsed_rules, game.rounds_before + game.round, ranking)
    game.round += 1
    if staged := game.evening.staged and game.rounds.filter(number=game.round).first():
        deal, leader = staged.deal(players), staged.fixed_leader
        game.rounds.filter(pk=staged.pk).update(previous=checked_order(previous, players))
    else:
        deal, leader = engine.deal(game.parsed_rules, players, rng), None
        store_deal(game, game.round, deal, previous=previous)
    state, tributes = engine.start_round(game.parsed_rules, deal, previous, leader)
    _append(game, [(tribute, True) for tribute in tributes])
    _set_state(game, state)


def _entry(game: Game, number: int, made: Made) -> dict[str, Any]:
    event, automatic = made
    return {"number": number, "round": game.round, "automatic": automatic} | event.to_json()


def _append(game: Game, made: Sequence[Made]) -> None:
    entries = [_entry(game, number, each) for number, each in enumerate(made, game.move_count + 1)]
    insert_moves([Move.from_entry(game, entry) for entry in entries])
    game.move_count += len(entries)
    game.recent = [*game.recent, *entries][-Game.RECENT :]


def _set_state(game: Game, state: engine.Round) -> None:
    game.state = state
    game.snapshot = engine.to_snapshot(state)
