"""Fills a database with copies of its one game. It is SQL, since the ORM would take minutes."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db import connections, transaction
from django.utils import timezone

from config.core.accounts.guests import new_username
from daifugo.models import Evening, Game, Move, Round, Seat

GAMES_PER_GUEST = 20
MOVES_KEPT = 2


@transaction.atomic
def copy_game(count):
    """Each copy has its seats, its round and its first moves, but no `recent`, which is bulk."""
    guests = User.objects.bulk_create(
        User(username=new_username()) for _ in range(count // GAMES_PER_GUEST)
    )
    connection = connections["default"]
    key, when = Game._meta.pk, Game._meta.get_field("created_at")
    now = timezone.now()
    rows = sorted(  # Indexes fill fastest in their own order.
        (
            key.get_db_prep_value(key.get_default(), connection),
            guests[number % len(guests)].pk,
            when.get_db_prep_value(now - timedelta(minutes=number), connection),
        )
        for number in range(count)
    )
    Game.objects.update(recent=[])
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA cache_size = -1000000")  # So that no page is written twice.
        else:
            cursor.execute("SET LOCAL session_replication_role = replica")  # No key checks.
        types = key.db_type(connection), when.db_type(connection)
        cursor.execute("CREATE TEMP TABLE copies (id {}, guest integer, at {})".format(*types))
        for start in range(0, count, 300):
            batch = rows[start : start + 300]
            values = ", ".join(["(%s, %s, %s)"] * len(batch))
            cursor.execute(f"INSERT INTO copies VALUES {values}", [v for row in batch for v in row])
        _copy(cursor, Evening, id="id", current_game_id="id", host_id="guest", created_at="at")
        _copy(cursor, Game, id="id", evening_id="id", created_at="at", updated_at="at")
        _copy(cursor, Seat, game_id="id", guest_id="guest")
        _copy(cursor, Round, game_id="id")
        _copy(cursor, Move, f"WHERE original.number <= {MOVES_KEPT}", game_id="id")
        cursor.execute("DROP TABLE copies")
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # As autovacuum would have, had they come one by one.
    assert Game.objects.count() == count + 1


def _copy(cursor, model, condition="", **replaced):
    columns = [f.column for f in model._meta.concrete_fields if f is not model._meta.auto_field]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(
        f"copies.{replaced[column]}" if column in replaced else f'original."{column}"'
        for column in columns
    )
    table = model._meta.db_table
    cursor.execute(
        f"INSERT INTO {table} ({names}) SELECT {values} FROM copies CROSS JOIN {table} original "
        + condition
    )
