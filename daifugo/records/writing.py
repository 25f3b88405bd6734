"""From a saved evening to its record, in the same few queries however many games it has."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import prefetch_related_objects

from cards.bits import to_codes
from daifugo.models import DealtCard, Game, Move, Placing, PlayedBy, Round, Seat
from daifugo.records import FORMAT, VERSION
from daifugo.records.shape import MOVE
from daifugo.selectors.games import games_before, last_scored

Json = dict[str, Any]
# A round, as its game's id and its number there.
Key = tuple[UUID, int]


def record_of(game: Game) -> Json:
    """The evening up to this game. Only the finished rounds, which hold no secrets."""
    game = last_scored(game) or game
    games = [*(each for each in reversed(games_before(game)) if each.results), game]
    prefetch_related_objects(games, "seats", "rounds")
    ids = [each.pk for each in games]
    numbers, hands, moves = _numbers(games), _hands(ids), _moves(ids)

    def round_of(row: Round, game: Game) -> Json:
        return {
            "deal": [to_codes(hands[row.pk, seat]) for seat in range(len(game.players))],
            "drawn_seat": row.drawn_seat,
            "moves": moves[row.game_id, row.number],
            "results": game.results[row.number - 1],
        }

    def game_of(each: Game) -> Json:
        rows = [row for row in each.rounds.all() if row.number <= len(each.results)]
        return {
            "title": each.title,
            "rules": each.parsed_rules.to_json(),
            "players": [_player(seat, numbers) for seat in each.players],
            "leader": rows[0].fixed_leader if rows else None,
            "previous": rows[0].previous if rows else [],
            "rounds": [round_of(row, each) for row in rows],
        }

    *earlier, last = map(game_of, games)
    evening = {"rounds_before": game.rounds_before, "earlier_games": earlier}
    return {"format": FORMAT, "version": VERSION, **last, **evening}


def _numbers(games: Iterable[Game]) -> dict[int | None, int]:
    """Each participant's, from 1, in the order in which they came to the table."""
    keys = sorted({key for game in games for key in game.participant_ids})
    return {key: number for number, key in enumerate(keys, 1)}


def _player(seat: Seat, numbers: dict[int | None, int]) -> Json:
    loosened = {"temperature": seat.temperature} if seat.temperature else {}
    return {
        "name": seat.name,
        "bot": None if seat.is_a_persons else seat.bot or None,
        **loosened,
        "participant": numbers.get(seat.participant_id, seat.number + 1),  # None before the start.
    }


def _hands(game_ids: list[UUID]) -> dict[tuple[int, int], int]:
    """By the round's id and the seat."""
    hands: dict[tuple[int, int], int] = defaultdict(int)
    dealt = DealtCard.objects.filter(round__game__in=game_ids)
    for round_id, seat, card in dealt.values_list("round", "seat", "card"):
        hands[round_id, seat] |= 1 << card
    return hands


def _moves(game_ids: list[UUID]) -> dict[Key, list[Json]]:
    moves: dict[Key, list[Json]] = defaultdict(list)
    rows = Move.objects.filter(game__in=game_ids).order_by("game_id", "number")
    for move in rows.values("game", "round", *MOVE.fields).iterator():
        moves[move.pop("game"), move.pop("round")].append(move)
    starred = Placing.objects.filter(game__in=game_ids, played_by=PlayedBy.STAND_IN)
    for game_id, round, seat in starred.values_list("game", "round", "seat"):
        _credit_stand_in([move for move in moves[game_id, round] if move["seat"] == seat])
    return moves


def _credit_stand_in(moves: list[Json]) -> None:
    """A game of release 1.0.0 has its stars, but does not say which moves the bot made."""
    if not any(move["stand_in"] for move in moves):
        for move in moves:
            move["stand_in"] = not move["automatic"]
