"""Who takes part in a record's evening, from the players that each of its games lists."""

from collections.abc import Sequence
from typing import NamedTuple

from daifugo.records.reading import Player, Record


class Roster(NamedTuple):
    everyone: list[Player]  # in the order of their numbers, which breaks ties on the score sheet
    seated: list[list[int]]  # each game's seats, as indexes of `everyone`


class _Key(NamedTuple):
    """A player with no number is new to the evening, and goes by where they sit."""

    place: tuple[int, ...] = ()
    number: int = 0


def roster_of(games: Sequence[Record]) -> Roster:
    known: dict[_Key, Player] = {}
    tables: list[list[_Key]] = []
    for at, game in enumerate(games):
        table = [_key(player, at, seat) for seat, player in enumerate(game.players)]
        for key, player in zip(table, game.players, strict=True):
            first = known.setdefault(key, player)
            if first.bot and player.bot and tables and key not in tables[-1]:
                known[key] = first._replace(bot=player.bot)  # The level that it came back at.
        tables.append(table)
    index = {key: at for at, key in enumerate(sorted(known))}
    return Roster([known[key] for key in index], [[index[key] for key in each] for each in tables])


def _key(player: Player, game: int, seat: int) -> _Key:
    return _Key((game, seat)) if player.participant is None else _Key(number=player.participant)
