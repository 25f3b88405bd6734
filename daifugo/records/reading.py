"""From a file or JSON to a `Record`. This checks its form; `playing` checks its moves."""

import json
from itertools import accumulate
from typing import Any, NamedTuple

from config.core.errors import Refusal, TooLarge
from config.core.input.files import decode
from config.core.input.limits import FIELD_LENGTH, LIST_LENGTH, clean_name, require_shallow
from config.core.text import Phrase, excerpt, phrase
from daifugo import engine, limits
from daifugo.lineup import checked_order
from daifugo.records import FORMAT, VERSION
from daifugo.records.shape import GAME, MOVE, PLAYER, RECORD, ROUND, Shape
from daifugo.wording.locations import at_move, blaming, in_earlier_game, in_round

MOST_TEMPERATURE = 100


class Player(NamedTuple):
    name: str
    bot: str | None
    participant: int | None = None
    temperature: float = 0


class RecordedMove(NamedTuple):
    number: int
    seat: int
    move: engine.Move
    automatic: bool
    stand_in: bool


class RecordedRound(NamedTuple):
    deal: engine.Deal
    moves: list[RecordedMove]
    results: list[Any] | None


class Record(NamedTuple):
    """One game. An evening's last holds the `earlier` ones."""

    title: str
    rules: engine.Rules
    players: list[Player]
    leader: int | None
    rounds: list[RecordedRound]
    previous: tuple[int, ...] = ()
    rounds_before: int = 0
    earlier: tuple["Record", ...] = ()

    @property
    def games(self) -> list["Record"]:
        return [*self.earlier, self]


_WANTED = {
    str: phrase("“%(field)s” must be text."),
    int: phrase("“%(field)s” must be a whole number."),
    float: phrase("“%(field)s” must be a number."),
    bool: phrase("“%(field)s” must be true or false."),
    list: phrase("“%(field)s” must be a list."),
    dict: phrase("“%(field)s” must be an object."),
}
_NOT_A_RECORD = phrase("This is not a game record: its “format” must be “%(name)s”.", name=FORMAT)


def bad_record(why: Phrase) -> Refusal:
    return Refusal("bad_record", why)


def read_record_file(data: bytes) -> Record:
    return read_record_json(decode(data))


def read_record_json(text: str | bytes) -> Record:
    try:
        parsed = json.loads(text)
    except json.JSONDecodeError as error:
        why = phrase(
            "This file is not JSON: look at line %(line)d, column %(column)d.",
            line=error.lineno,
            column=error.colno,
        )
        raise Refusal("parse_error", why) from None
    except RecursionError:
        raise Refusal("too_deep", _NOT_A_RECORD) from None
    except ValueError:  # Not Unicode, or a number of thousands of digits.
        raise Refusal("parse_error", _NOT_A_RECORD) from None
    require_shallow(parsed)
    return read_record(parsed)


def read_record(data: object) -> Record:
    _check_version(data)
    fields = _fields(data, RECORD)
    if len(listed := fields["earlier_games"] or []) > limits.EVENING_ROUNDS:
        raise _too_long()
    games = []
    for at, each in enumerate(listed, 1):
        with in_earlier_game(at):
            games.append(_game(_fields(each, GAME)))
    *earlier, last = _chained([*games, _game(fields)], fields["rounds_before"])
    return last._replace(earlier=tuple(earlier))


def _chained(games: list[Record], rounds_before_last: int | None) -> list[Record]:
    """Each with the number of rounds before it. Version 2 could leave the oldest games out."""
    *starts, total = accumulate((len(game.rounds) for game in games), initial=0)
    left_out = 0 if rounds_before_last is None else rounds_before_last - starts[-1]
    if left_out < 0 or (games[0].previous and not left_out):
        raise bad_record(phrase("“rounds_before” must count the rounds that came before."))
    if left_out + total > limits.EVENING_ROUNDS:
        raise _too_long()
    pairs = zip(games, starts, strict=True)
    return [game._replace(rounds_before=left_out + start) for game, start in pairs]


def _too_long() -> Refusal:
    why = phrase("An evening holds at most %(most)d rounds.", most=limits.EVENING_ROUNDS)
    return bad_record(why)


def _game(fields: dict[str, Any]) -> Record:
    rules = engine.stored_rules(fields["rules"])
    engine.check_players(len(fields["players"]))
    if len(fields["rounds"]) not in limits.ROUNDS:
        why = phrase("A record holds 1 to %(most)d finished rounds.", most=limits.ROUNDS[-1])
        raise bad_record(why)
    players = _players(fields["players"])
    last, rounds = 0, []
    for at, each in enumerate(fields["rounds"], 1):
        with in_round(at):
            given = _fields(each, ROUND)
            deal = _deal(rules, given, len(players))
        first, last = last + 1, last + len(given["moves"])
        if len(given["moves"]) > limits.ROUND_MOVES:
            why = phrase("Round %(number)d has more moves than any round can.", number=at)
            raise TooLarge("too_many_moves", why)
        moves = [_move(number, move) for number, move in enumerate(given["moves"], first)]
        rounds.append(RecordedRound(deal, moves, given["results"]))
    previous = _order(fields["previous"] or [], players)
    return Record(_title(fields["title"]), rules, players, fields["leader"], rounds, previous)


def _title(text: str | None) -> str:
    with blaming(phrase("“title”")):
        return _name(text or "")


def _check_version(data: object) -> None:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise bad_record(_NOT_A_RECORD)
    if data.get("version") not in range(1, VERSION + 1):
        why = phrase(
            "Only records with a “version” from 1 to %(latest)d can be read.", latest=VERSION
        )
        raise Refusal("unknown_version", why)


def _players(listed: list[object]) -> list[Player]:
    players = [_player(at, each) for at, each in enumerate(listed, 1)]
    known = [each.participant for each in players if each.participant is not None]
    if len(set(known)) < len(known):
        raise bad_record(phrase("Two players have the same “participant”."))
    return players


def _order(seats: list[Any], players: list[Player]) -> tuple[int, ...]:
    whole = [seat if type(seat) is int else -1 for seat in seats]
    return tuple(checked_order(whole, len(players)))


def _player(number: int, data: object) -> Player:
    with blaming(phrase("Player %(number)d", number=number)):
        fields = _fields(data, PLAYER)
        temperature = _temperature(fields["temperature"] or 0, fields["bot"])
        return Player(_name(fields["name"]), fields["bot"], fields["participant"], temperature)


def _temperature(temperature: float, bot: str | None) -> float:
    if temperature and not (bot == "hard" and 0 < temperature <= MOST_TEMPERATURE):
        why = phrase(
            "Only the bot “hard” has a “temperature”, from 0 to %(most)d.", most=MOST_TEMPERATURE
        )
        raise bad_record(why)
    return temperature


def _name(text: str) -> str:
    """Blank if it shows nothing. A seat then goes by its number."""
    try:
        return clean_name(text)
    except Refusal as error:
        if error.code == "name_missing":
            return ""
        raise


def _deal(rules: engine.Rules, fields: dict[str, Any], players: int) -> engine.Deal:
    if len(fields["deal"]) != players:
        raise bad_record(phrase("A deal needs one hand for each seat."))
    drawn_seat = fields["drawn_seat"] or 0
    if drawn_seat not in range(players):
        raise bad_record(phrase("“drawn_seat” must be from 0 to %(last)d.", last=players - 1))
    hands = [_words(hand, "deal") for hand in fields["deal"]]
    return engine.staged_deal(rules, hands)._replace(drawn_seat=drawn_seat)


def _move(number: int, data: object) -> RecordedMove:
    with at_move(number):
        fields = _fields(data, MOVE)
        if fields["number"] not in (None, number):
            raise bad_record(phrase("It has another number, so a move is missing or repeated."))
        cards, ranks = (_words(fields[name] or [], name) for name in ("cards", "ranks"))
        move = engine.Move.read(fields["action"], cards, ranks)
    return RecordedMove(
        number, fields["seat"], move, bool(fields["automatic"]), bool(fields["stand_in"])
    )


def _words(value: Any, field: str) -> list[str]:
    words = value if isinstance(value, list) else [value]
    if not all(isinstance(word, str) for word in words):
        raise bad_record(phrase("“%(field)s” must hold text in quotes.", field=field))
    if len(words) > LIST_LENGTH or sum(map(len, words)) > FIELD_LENGTH:
        raise bad_record(phrase("“%(field)s” holds more than a deck does.", field=field))
    return words


def _fields(data: object, shape: Shape) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise bad_record(phrase("This must be a JSON object."))
    for name in data:
        if name not in shape.fields:
            why = phrase("There is no field called “%(field)s”.", field=excerpt(name))
            raise Refusal("unknown_field", why)
    for name, field in shape.fields.items():
        value = data.get(name)
        kinds = (int, float) if field.kind is float else (field.kind,)
        if type(value) in kinds or (field.optional and value is None):
            continue
        if name not in data:
            raise bad_record(phrase("“%(field)s” is missing.", field=name))
        if not (field.or_line and isinstance(value, str)):
            raise bad_record(phrase(_WANTED[field.kind].message, field=name))
    return {name: data.get(name) for name in shape.fields}
