"""Plain SQL for the few statements that every move runs.

The ORM takes several times longer to build such a statement than the database takes to run it.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)
Column = Field[Any, Any]


def rows(model: type[Row], key: str, among: Collection[Any]) -> list[Row]:
    """As `filter(key__in=among)`, in no order."""
    names = tuple(field.attname for field in model._meta.concrete_fields)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in values(model, names, key, among)]


def values(
    model: type[Model], names: tuple[str, ...], key: str, among: Collection[Any]
) -> list[Any]:
    """As `filter(key__in=among).values_list(*names)`, in no order."""
    if not among:
        return []
    connection, field = connections[DEFAULT_DB_ALIAS], _field(model, key)
    select, converters = _reading(model, names)
    keys = [field.get_db_prep_value(each, connection) for each in among]
    with cursor() as run:
        if connection.vendor == "postgresql" and len(keys) > 1:  # One statement for any number.
            run.execute(f'{select} WHERE "{field.column}" = ANY(%s)', [keys])
        else:
            run.execute(f'{select} WHERE "{field.column}" IN {_marks(len(keys))}', keys)
        found = list(map(list, run.fetchall()))
    for row in found:
        for at, convert, column in converters:
            row[at] = convert(row[at], column, connection)
    return found


def lock(model: type[Model], pk: Any) -> None:
    """As `select_for_update(no_key=True)`. A transaction on SQLite already has the one lock."""
    connection, key = connections[DEFAULT_DB_ALIAS], model._meta.pk
    if connection.features.has_select_for_update:
        select, _converters = _reading(model, (key.name,))
        with cursor() as run:
            run.execute(f'{select} WHERE "{key.column}" = %s FOR NO KEY UPDATE', [pk])


def insert(model: type[Row], new: Sequence[Row]) -> None:
    """As `bulk_create`, but it leaves their ids unset."""
    if not new:
        return
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join([_marks(len(fields))] * len(new))
    saved = [(field, getattr(row, field.attname)) for row in new for field in fields]
    _write(f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES {marks}', saved)


def update(model: type[Model], changes: Mapping[str, Any], **where: Any) -> int:
    """As `filter(**where).update(**changes)`, for plain values."""
    sets = [(_field(model, name), value) for name, value in changes.items()]
    tests = [(_field(model, name), value) for name, value in where.items()]
    sql = 'UPDATE "{}" SET {} WHERE {}'.format(
        model._meta.db_table,
        ", ".join(f'"{field.column}" = %s' for field, _value in sets),
        " AND ".join(f'"{field.column}" = %s' for field, _value in tests),
    )
    return _write(sql, sets + tests)


def _write(sql: str, saved: Sequence[tuple[Column, Any]]) -> int:
    connection = connections[DEFAULT_DB_ALIAS]
    with cursor() as run:
        run.execute(sql, [field.get_db_prep_save(value, connection) for field, value in saved])
        count: int = run.rowcount
    return count


def cursor() -> Any:
    """On PostgreSQL, one whose statements are planned once for each connection."""
    connection: Any = connections[DEFAULT_DB_ALIAS]
    wrapper = connection.cursor()
    if connection.vendor == "postgresql":
        wrapper.cursor = connection.Database.Cursor(connection.connection)
    return wrapper


@cache
def _reading(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    """The SELECT, and what the ORM would pass each column's values through."""
    connection, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    columns = [_field(model, name).get_col(table) for name in names]
    converters = [
        (at, convert, column)
        for at, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
    listed = ", ".join(f'"{column.target.column}"' for column in columns)
    return f'SELECT {listed} FROM "{table}"', converters


@cache
def _field(model: type[Model], name: str) -> Column:
    return next(each for each in model._meta.concrete_fields if name in (each.name, each.attname))


def _marks(count: int) -> str:
    return f"({', '.join(['%s'] * count)})"
