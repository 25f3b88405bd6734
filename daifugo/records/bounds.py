"""The limits that an import meets before any move is played. They are those that play meets."""

from config.core.errors import Refusal, TooLarge
from config.core.text import phrase
from daifugo import limits
from daifugo.records.reading import Record
from daifugo.records.roster import Roster

# Parsing costs memory by the value, not by the byte. These are more than the longest evening has:
# a move is three nests and seven values, with its cards on top, and a game's 24 house rules are
# some 550 and 900. A name may hold the same marks.
MOST_NESTS = 1_500_000
MOST_VALUES = 6_000_000


def check_unread(data: bytes) -> None:
    if data.count(b"{") + data.count(b"[") > MOST_NESTS or data.count(b",") > MOST_VALUES:
        raise TooLarge("too_large", phrase("This holds more than the record of any game does."))


def check_moves(record: Record) -> None:
    """The round that passes the limit is played to its end."""
    *earlier, _last = (len(each.moves) for game in record.games for each in game.rounds)
    if sum(earlier) >= limits.EVENING_MOVES:
        why = phrase(
            "An evening deals no round after %(most)d moves, and this record does.",
            most=limits.EVENING_MOVES,
        )
        raise TooLarge("too_many_moves", why)


def check_players(roster: Roster) -> None:
    bots = sum(player.bot is not None for player in roster.everyone)
    people = len(roster.everyone) - bots
    if people > limits.EVENING_PARTICIPANTS or bots > limits.EVENING_BOTS:
        why = phrase(
            "An evening holds at most %(most_people)d people and %(most_bots)d bots, and this "
            "record has %(people)d and %(bots)d. Give each player the same “participant” number "
            "in every game.",
            most_people=limits.EVENING_PARTICIPANTS,
            most_bots=limits.EVENING_BOTS,
            people=people,
            bots=bots,
        )
        raise Refusal("too_many_players", why)
