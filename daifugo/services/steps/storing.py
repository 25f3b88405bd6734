"""Storing an imported evening, through the same steps as play.

Until the last write its games are nobody's, so nobody sees them. That is why no transaction spans
the rest: each statement is short, and everyone else's get in between.
"""

from collections.abc import Sequence
from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from daifugo import engine
from daifugo.models import Evening, Game, Participant, Seat, Status
from daifugo.records.playing import PlayedRound
from daifugo.records.reading import Player, Record
from daifugo.records.roster import Roster
from daifugo.services.games import BOT_DELAY_MS
from daifugo.services.steps import rounds
from daifugo.services.steps.people import remove_names, sharers_among

MOVES_A_STEP = 50


def store_evening(
    evening_id: UUID,
    guest_id: int,
    records: Sequence[Record],
    roster: Roster,
    played: Sequence[Sequence[PlayedRound]],
) -> Game:
    """Its last game. Every person in it is the guest."""
    evening = Evening(id=evening_id, bot_delay_ms=BOT_DELAY_MS, staged=True)
    games = [_new_game(evening, number, record) for number, record in enumerate(records, 1)]
    evening.current_game_id = games[-1].pk
    with transaction.atomic():
        evening.save(force_insert=True)
        Game.objects.bulk_create(games)
    everyone = Participant.objects.bulk_create(
        Participant(evening_id=evening_id, name=player.name, bot=player.bot or "")
        for player in roster.everyone
    )
    points = dict.fromkeys((each.pk for each in everyone), 0)
    for game, record, seated, history in zip(games, records, roster.seated, played, strict=True):
        game.players = [_seat(game, at, each, guest_id) for at, each in enumerate(record.players)]
        for seat, at in zip(game.players, seated, strict=True):
            seat.participant, seat.points_before = everyone[at], points[everyone[at].pk]
        _store_history(game, record, history)
        points.update(zip(game.participant_ids, game.points, strict=True))
        game.status = Status.WAITING  # Which marks an import as incomplete.
        game.save(force_update=True)
    _reveal(evening, games, guest_id)
    return games[-1]


def _new_game(evening: Evening, number: int, record: Record) -> Game:
    return Game(
        id=evening.pk if number == 1 else uuid4(),
        evening=evening,
        number=number,
        rounds_before=record.rounds_before,
        title=record.title,
        rules=record.rules.to_json(),
        preset=engine.preset_of(record.rules) or "",
        round_count=len(record.rounds),
        imported=True,
    )


def _seat(game: Game, number: int, player: Player, guest_id: int) -> Seat:
    return Seat(
        game=game,
        number=number,
        name=player.name,
        bot=player.bot or "",
        temperature=player.temperature,
        guest_id=None if player.bot else guest_id,
    )


def _store_history(game: Game, record: Record, played: Sequence[PlayedRound]) -> None:
    """The game moves on in memory only: its row stays as it was."""
    for number, each in enumerate(record.rounds, 1):
        rounds.store_deal(game, number, each.deal, record.leader if number == 1 else None)
    rounds.begin(game, record.previous, timezone.now())
    for recorded, made, end, results in played:
        for first in range(0, len(made), MOVES_A_STEP):
            rounds.keep(game, made[first : first + MOVES_A_STEP], game.state, timezone.now())
        if stood_in := [move.number for move in recorded.moves if move.stand_in]:
            game.moves.filter(number__in=stood_in).update(stand_in=True)
        # Last, since it scores the round.
        rounds.keep(game, [], end, timezone.now(), results=results)


@transaction.atomic
def _reveal(evening: Evening, games: Sequence[Game], guest_id: int) -> None:
    evening.host_id = guest_id
    evening.save(update_fields=["host"])
    evening.games.update(
        status=Status.FINISHED, version=F("version") + 1, updated_at=timezone.now()
    )
    people = evening.participants.filter(bot="")
    people.update(guest=guest_id)
    Seat.objects.bulk_create(seat for game in games for seat in game.players)
    sharers = [each.pk for each in sharers_among(people, User.objects.get(pk=guest_id))]
    people.filter(pk__in=sharers).update(sharer=True)
    Seat.objects.filter(participant__in=sharers).update(sharer=True)
    remove_names(evening.participants.filter(name=""))
