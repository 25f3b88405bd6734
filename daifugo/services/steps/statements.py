"""The two writes of every move, as plain SQL.

With the reads in `config.core.accounts.statements`, it saves a seventh of a live move's CPU.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

from daifugo.models import Game, Move

_MOVE = [field for field in Move._meta.concrete_fields if not field.primary_key]
_GAME = {field.attname: field for field in Game._meta.concrete_fields}


def insert_moves(moves: Sequence[Move]) -> None:
    """As `Move.objects.bulk_create(moves)`."""
    if moves:
        columns = ", ".join(f'"{field.column}"' for field in _MOVE)
        rows = ", ".join([f"({', '.join(['%s'] * len(_MOVE))})"] * len(moves))
        values = [value for move in moves for value in _values(move, _MOVE)]
        _execute(f"INSERT INTO {Move._meta.db_table} ({columns}) VALUES {rows}", values)


def update_game(game: Game, names: Iterable[str], *, if_version: int) -> bool:
    """As `game.save(update_fields=names)`, but only if the stored version is that one."""
    fields = [_GAME[name] for name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {Game._meta.db_table} SET {columns} WHERE id = %s AND version = %s"
    return _execute(sql, [*_values(game, [*fields, _GAME["id"]]), if_version]) == 1


def _values(row: Model, fields: Iterable["Field[Any, Any]"]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up at every use.
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def _execute(sql: str, values: list[Any]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)
