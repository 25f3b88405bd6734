"""The fields of a record. Reading checks them from here, and the API's schema is built from here.

These are plain data, so that reading a record needs no Django.
"""

from __future__ import annotations

from typing import NamedTuple

from daifugo import engine
from daifugo.records import FORMAT, VERSION


class Field(NamedTuple):
    """A JSON value. An optional one may be left out or null."""

    kind: type
    of: Shape | Field | None = None  # a list's items
    optional: bool = False
    written_null: bool = False  # whether an export may hold null
    or_line: bool = False  # whether one line of text may stand for the list
    help: str | None = None


class Shape(NamedTuple):
    """A JSON object. `name` is its name in the schema."""

    name: str
    fields: dict[str, Field]


_WORDS = Field(list, Field(str), or_line=True)

PLAYER = Shape(
    "RecordPlayer",
    {
        "name": Field(str, help="Blank for someone who has none, as after deleting their data."),
        "bot": Field(str, optional=True, written_null=True),
        "temperature": Field(float, optional=True, help="Above 0, the bot is `hard` made weaker."),
        "participant": Field(int, optional=True, help="The same in each game of an evening."),
    },
)
MOVE = Shape(
    "RecordMove",
    {
        "number": Field(int, optional=True, help="From 1, across all rounds."),
        "seat": Field(int),
        "action": Field(str, help=f"One of: {', '.join(engine.Action)}."),
        "cards": _WORDS._replace(optional=True),
        "ranks": _WORDS._replace(optional=True),
        "automatic": Field(bool, optional=True),
        "stand_in": Field(bool, optional=True, help="A bot made it, in a person's seat."),
    },
)
ROUND = Shape(
    "RecordRound",
    {
        "deal": Field(list, _WORDS, help="Each seat's hand, before any exchange."),
        "drawn_seat": Field(int, optional=True, help="Who leads if the rules leave it to chance."),
        "moves": Field(list, MOVE),
        "results": Field(list, optional=True),
    },
)
GAME = Shape(
    "RecordGame",
    {
        "title": Field(str, optional=True, help="The name of its rules, if they have one."),
        "rules": Field(dict),
        "players": Field(list, PLAYER),
        "leader": Field(int, optional=True, written_null=True),
        "previous": Field(
            list, Field(int), optional=True, help="The seats, best first, as its first round began."
        ),
        "rounds": Field(list, ROUND),
    },
)
RECORD = Shape(
    "Record",
    {
        "format": Field(str, help=f"`{FORMAT}`"),
        "version": Field(int, help=f"`{VERSION}`. An import takes earlier ones too."),
        **GAME.fields,
        "rounds_before": Field(int, optional=True, help="How many its evening had played by then."),
        "earlier_games": Field(list, GAME, optional=True, help="Of its evening, oldest first."),
    },
)
