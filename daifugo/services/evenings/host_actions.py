"""What the host decides about an evening."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from config.core.errors import Conflict, Refusal
from config.core.text import phrase
from daifugo import engine, limits
from daifugo.engine.hands import jokers_in
from daifugo.lineup import checked_order
from daifugo.models import Evening, Game, Status
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.evenings.pauses import nobody_to_deal, replanning
from daifugo.services.evenings.queueing import deal_in
from daifugo.services.games import check_clock, check_rounds
from daifugo.services.seats import check_bot, drop_disabled
from daifugo.services.steps import next_game, rounds
from daifugo.services.steps.changes import (
    changing_evening,
    require_changeable,
    require_host,
    require_status,
)
from daifugo.services.steps.quotas import require_room
from daifugo.services.steps.scoring import enrol_bot


class Changes(TypedDict, total=False):
    """What is left out stays as it is."""

    rules: engine.Rules
    title: str  # of the saved set that `rules` are
    round_count: int | None
    turn_seconds: int | None
    last_gives_way: bool
    bots: Sequence[str]  # the level of each bot that the table is to have
    order: Sequence[int]  # participants, seat by seat


def change_evening(*, game_id: UUID, guest: User | None, **changes: Unpack[Changes]) -> Game:
    """At once in the waiting room, and otherwise from the next round."""
    with replanning(game_id) as game:
        require_host(game, guest)
        require_status(game, Status.WAITING, Status.PLAYING)
        require_changeable(game)
        if "round_count" in changes:
            _set_length(game, changes["round_count"])
        if "turn_seconds" in changes:
            check_clock(changes["turn_seconds"])
            _set(game, game.evening, {"turn_seconds": changes["turn_seconds"]})
        if "rules" in changes:
            _set_rules(game, changes["rules"], changes.get("title", ""))
        if "bots" in changes:
            _set_bots(game, changes["bots"])
        if "order" in changes:
            _set_order(game, changes["order"])
        if "last_gives_way" in changes:
            game.evening.last_gives_way = changes["last_gives_way"]
    return game


def stop(*, game_id: UUID, guest: User | None) -> Game:
    """The host ends the evening now. The finished rounds are scored, and the one in play is not."""
    with changing_evening(game_id) as game:
        require_host(game, guest)
        if not game.cut_short:
            require_status(game, Status.PLAYING)
            next_game.finish(game)
    return game


def play_more(*, game_id: UUID, guest: User | None, round_count: int | None) -> Game:
    """The host carries a finished game on, with its titles and points. Sent again, the same one."""
    check_rounds(round_count)
    with changing_evening(game_id) as old:
        require_host(old, guest)
        require_changeable(old)
        if not old.is_over:
            if old.pk != game_id:
                return old
            raise Conflict("not_over", phrase("This game is not over yet."))
        require_status(old, Status.FINISHED)
        require_room(guest)
        _require_length(old, round_count or 1)
        drop_disabled(old)
        _require_a_person(old, guest)
        game, ranking = next_game.hand_on(old, round_count)
        game.evening.held = False
        for seat in game.players:  # As in a rematch, the others may have put their phones away.
            seat.awaited = seat.holder_id not in (None, game.evening.host_id)
        rounds.begin(game, ranking, timezone.now())
        rounds.store_new(game)
    return game


def participants_in(game: Game, seat_order: Sequence[int]) -> list[int]:
    """An order of this game's seats, as `change_evening` takes it."""
    seated = game.participant_ids
    return [seated[seat] for seat in checked_order(seat_order, len(seated))] if seated else []


def _require_a_person(game: Game, host: User | None) -> None:
    """A host who asks for more, while everyone is sitting out, is plainly back."""
    if Upcoming(game).is_deserted:
        for participant in Upcoming(game).of(host):
            deal_in(game, participant)
    had_a_person = game.evening.participants.filter(bot="").exists()
    if had_a_person and not Upcoming(game).deals_a_person:
        raise nobody_to_deal()


def _require_length(game: Game, more: int) -> None:
    if not next_game.has_room(game, more):
        why = phrase(
            "One table plays at most %(limit)d rounds and %(moves)d moves: start a new game.",
            limit=limits.EVENING_ROUNDS,
            moves=limits.EVENING_MOVES,
        )
        raise Refusal("evening_full", why, "rounds")


def _set_length(game: Game, round_count: int | None) -> None:
    """It has no bearing on the round in play, so there is nothing to put off."""
    check_rounds(round_count, least=max(1, game.round))
    if round_count:
        _require_length(game, round_count - len(game.results))
    game.round_count = round_count


def _set(
    game: Game, row: Game | Evening, columns: dict[str, Any], *, unchanged: bool = False
) -> None:
    """Change the row now in the waiting room, and otherwise plan to."""
    if game.status == Status.WAITING:
        for name, value in columns.items():
            setattr(row, name, value)
        return
    plan = game.evening.plan
    others = {name: value for name, value in plan.settings.items() if name not in columns}
    unchanged = unchanged or all(getattr(row, name) == value for name, value in columns.items())
    game.evening.plan = plan._replace(settings=others if unchanged else others | columns)


def _set_rules(game: Game, rules: engine.Rules, title: str) -> None:
    unchanged = rules == game.parsed_rules
    if game.status == Status.WAITING:
        if unchanged:
            return
        _check_staged_deals(game, rules)
        game.parsed_rules = rules
    columns = {"rules": rules.to_json(), "preset": engine.preset_of(rules) or "", "title": title}
    _set(game, game, columns, unchanged=unchanged)


def _check_staged_deals(game: Game, rules: engine.Rules) -> None:
    deals = [row.deal(len(game.players)) for row in game.rounds.prefetch_related("dealt")]
    rules.check_jokers(max((jokers_in(sum(deal.hands)) for deal in deals), default=0))
    engine.check_hands(rules, [hand for deal in deals for hand in deal.hands])


def _set_bots(game: Game, levels: Sequence[str]) -> None:
    """A seated bot stays if its level is wanted, or else takes one that is, or else goes."""
    evening = game.evening
    require_status(game, Status.PLAYING)
    wanted = [check_bot(level, "bots") for level in levels]
    before = Upcoming(game)
    _check_size(len(wanted), before)
    unmatched = []
    for key in (key for key in before.seats if key in before.bots):
        if before.seats[key].bot in wanted:
            wanted.remove(before.seats[key].bot)
        else:
            unmatched.append(key)
    plan = evening.plan.without(*before.bots)
    new: list[int] = []
    for level in wanted[len(unmatched) :]:
        new.append(enrol_bot(game, level, [*before.seats, *new]).pk)
    evening.plan = plan._replace(
        levels=tuple(zip((*unmatched, *new), wanted, strict=False)),
        out=(*plan.out, *unmatched[len(wanted) :]),
        queue=(*plan.queue, *new),
    )


def _check_size(bots: int, upcoming: Upcoming) -> None:
    people = len((upcoming.people.keys() - upcoming.bots.keys()) & set(upcoming.lineup.seats))
    if not engine.MIN_PLAYERS <= people + bots <= engine.MAX_PLAYERS:
        raise Refusal("bad_players", phrase("A game has 2 to 8 players."), "bots")


def _set_order(game: Game, order: Sequence[int]) -> None:
    """Whoever is not named sits after those who are."""
    evening = game.evening
    require_status(game, Status.PLAYING)
    known = Upcoming(game).people
    named = tuple(each for each in dict.fromkeys(order) if each in known)
    evening.plan = evening.plan._replace(order=() if list(named) == game.participant_ids else named)
