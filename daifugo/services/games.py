"""Making and repeating games."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict, Refusal
from config.core.hosting.capacity import capacity
from config.core.input.limits import clean_name
from config.core.text import Phrase, phrase
from daifugo import engine, limits
from daifugo.models import Evening, Game, Seat, Status
from daifugo.selectors.games import live_rematch
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import require_seat
from daifugo.services.seats import drop_disabled, fill_with_bot
from daifugo.services.signals import game_repeated
from daifugo.services.steps import rounds
from daifugo.services.steps.changes import (
    changing_evening,
    require_changeable,
    require_host,
    require_status,
    require_unlocked,
)
from daifugo.services.steps.people import sharers_among
from daifugo.services.steps.quotas import require_room

BOT_DELAY_MS = 800
Hands = Sequence[Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class SeatPlan:
    """A name makes the seat the host's, a bot makes it a bot's, and neither leaves it open.

    With a `guest`, a named seat is theirs instead, and waits for them to arrive.
    """

    name: str | None = None
    bot: str | None = None
    guest: User | None = None
    temperature: float = 0  # by which the bot `hard` is loosened


def create_game(
    *,
    host: User,
    seats: Sequence[SeatPlan],
    rules: engine.Rules,
    round_count: int | None = 1,
    turn_seconds: int | None = None,
    bot_delay_ms: int = BOT_DELAY_MS,
    hints: bool = False,
    locked: bool = False,
    title: str = "",
    deals: Sequence[Hands | engine.Deal] = (),
    leader: int | None = None,
    rng: Random = SYSTEM_RANDOM,
) -> Game:
    """A new game, which starts at once if no seat is open. With no `round_count`, it runs on."""
    engine.check_players(len(seats))
    check_rounds(round_count)
    require_within(bot_delay_ms, limits.BOT_DELAY_MS, "bot_delay_ms", phrase("The bots’ delay"))
    check_clock(turn_seconds)
    capacity.require_spare()
    evening = Evening(
        host=host,
        turn_seconds=turn_seconds,
        bot_delay_ms=bot_delay_ms,
        hints=hints,
        locked=locked,
        staged=bool(deals) or leader is not None,
    )
    game = Game.first_of(
        evening,
        rules=rules.to_json(),
        preset=engine.preset_of(rules) or "",
        title=title,
        round_count=round_count,
    )
    game.players = [_seat(game, number, plan) for number, plan in enumerate(seats)]
    for seat in sharers_among(game.seats_owned_by(host), host):
        seat.sharer = True
    staged = _staged_deals(game, deals, leader, rng)
    with transaction.atomic():
        _store(game)
        for number, deal in enumerate(staged, 1):
            rounds.store_deal(game, number, deal, leader if number == 1 else None)
        _open(game, rng)
    return game


def rematch(*, game_id: UUID, guest: User | None) -> Game:
    """The same people and rules in a new game. Everyone who asks gets the same one."""
    with changing_evening(game_id) as old:
        if not old.evening.is_host(guest):
            require_seat(old, guest)
        require_changeable(old)
        if not old.is_over:
            raise Conflict("not_over", phrase("This game is not over yet."))
        require_status(old, Status.FINISHED)
        drop_disabled(old)
        old.rematch = again = live_rematch(old) or _repeat(old, guest)
        return again


def allow_hints(*, game_id: UUID, guest: User | None, allowed: bool) -> Game:
    """The host turns hints among people on or off."""
    with changing_evening(game_id) as game:
        require_host(game, guest)
        require_unlocked(game)
        game.evening.hints = allowed
    return game


def check_rounds(round_count: int | None, least: int = 1) -> None:
    if round_count is not None:
        allowed = range(least, limits.ROUNDS.stop)
        require_within(round_count, allowed, "rounds", phrase("The number of rounds"))


def check_clock(turn_seconds: int | None) -> None:
    if turn_seconds is not None:
        require_within(turn_seconds, limits.TURN_SECONDS, "turn_seconds", phrase("The turn clock"))


def require_within(value: int, allowed: range, field: str, what: Phrase) -> None:
    if value not in allowed:
        why = phrase(
            "%(what)s must be from %(least)d to %(most)d.",
            what=what,
            least=allowed[0],
            most=allowed[-1],
        )
        raise Refusal("out_of_range", why, field)


def _seat(game: Game, number: int, plan: SeatPlan) -> Seat:
    seat = Seat(game=game, number=number)
    if plan.bot is not None:
        fill_with_bot(seat, plan.bot, "seats")
        seat.temperature = plan.temperature
    elif plan.name is not None:
        seat.guest = plan.guest or game.evening.host
        seat.awaited = seat.guest_id != game.evening.host_id
    if plan.name is not None:
        seat.name = clean_name(plan.name)
    return seat


def _staged_deals(
    game: Game, deals: Sequence[Hands | engine.Deal], leader: int | None, rng: Random
) -> list[engine.Deal]:
    players, rules = len(game.players), game.parsed_rules
    if len(deals) > (game.round_count or limits.ROUNDS[-1]):
        raise Refusal("too_many_deals", phrase("There are more deals than rounds."), "deals")
    if any(len(d.hands if isinstance(d, engine.Deal) else d) != players for d in deals):
        raise Refusal("bad_deal", phrase("A deal needs one hand for each seat."), "deals")
    try:
        staged = [
            d if isinstance(d, engine.Deal) else engine.staged_deal(rules, d, rng) for d in deals
        ]
        engine.check_hands(rules, [hand for deal in staged for hand in deal.hands])
    except Refusal as error:
        raise Refusal(error.code, error.message, "deals") from error
    if leader is not None:
        staged = staged or [engine.deal(rules, players, rng)]
        engine.start_round(rules, staged[0], leader=leader)  # Refuses a bad leader now, not later.
    return staged


def _repeat(old: Game, guest: User | None) -> Game:
    kept = ["turn_seconds", "bot_delay_ms", "hints", "last_gives_way"]
    kept += ["call_link", "call_link_by_id"]
    evening = Evening(host=guest, **{name: getattr(old.evening, name) for name in kept})
    length = old.round_count and min(old.rounds_before + old.round_count, limits.ROUNDS[-1])
    game = Game.first_of(
        evening, rules=old.rules, preset=old.preset, title=old.title, round_count=length
    )
    game.players = [Seat(game=game, number=seat.number) for seat in old.players]
    for was, seat in zip(old.players, game.players, strict=True):
        if was.holder_id:
            seat.guest_id, seat.name, seat.auto_pass = was.holder_id, was.name, was.auto_pass
            seat.program, seat.sharer = was.program, was.sharer
            # Someone absent keeps their stand-in; whoever asked is plainly back.
            seat.awaited = was.holder_id != game.evening.host_id
            seat.bot = was.bot_next_round if seat.awaited else ""
        else:
            fill_with_bot(seat, was.bot or None)
    _seat_if_alone(game, old, guest)
    _store(game)
    _open(game, SYSTEM_RANDOM)
    game_repeated.send(Game, old=old, game=game, guest=guest)
    return game


def _seat_if_alone(game: Game, old: Game, guest: User | None) -> None:
    """A host who was sitting out when the others left takes a leaver's seat, not to watch bots."""
    upcoming = Upcoming(old)
    own = upcoming.of(guest)
    if own and not any(seat.guest_id for seat in game.players):
        seat = game.players[next((each.number for each in old.players if each.left), 0)]
        seat.guest, seat.name, seat.bot = guest, upcoming.name(own[0]), ""
        seat.sharer = upcoming.people[own[0]].sharer


def _store(game: Game) -> None:
    require_room(game.evening.host)
    game.evening.save(force_insert=True)
    game.save(force_insert=True)


def _open(game: Game, rng: Random) -> None:
    rounds.start_if_full(game, timezone.now(), rng)
    rounds.store_new(game)
    game.evening.save(update_fields=["shared"])
