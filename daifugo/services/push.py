"""Calling people to a table by push. These only keep the calls; `live.push` sends them."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from config.core.models import PushSubscription
from config.core.push.sending import Notice
from config.core.text import listed, phrase
from daifugo.models import Call, Game, Seat, Status
from daifugo.services.steps.schedule import will_auto_pass

# Time for whichever process has the guest's page open to say so.
GRACE = timedelta(seconds=2.5)
# How long a push service keeps each kind for a phone that is off.
OPEN_LIFETIME = timedelta(hours=1)
TURN_LIFETIME = timedelta(days=1)

# Pairs of a game and a guest who has it in view.
Watching = Collection[tuple[UUID, int]]


def call_to_table(*, game: Game, guest_ids: Iterable[int], place: str = "") -> None:
    """Say "The table is open", once, to those who asked for pushes and are not looking at it."""
    subscribed = PushSubscription.objects.filter(guest__in=list(guest_ids))
    fields = {"place": place[: Call.PLACE_LENGTH], "due_at": timezone.now() + GRACE}
    calls = [
        Call(game=game, guest_id=guest_id, **fields)
        for guest_id in set(subscribed.values_list("guest", flat=True))
    ]
    Call.objects.bulk_create(calls, ignore_conflicts=True)


def call_players(*, game_ids: Collection[UUID], watching: Watching = ()) -> None:
    """These games have changed: call whomever they now wait for."""
    seats = Seat.objects.filter(game__in=game_ids, guest__push_subscriptions__isnull=False)
    games = Game.objects.filter(pk__in=seats.values("game"), status=Status.PLAYING)
    games = games.filter(copied_moves=None)  # A branch can wait.
    for game in games.prefetch_related("seats"):
        awaited = [seat.holder_id for seat in game.players if seat.awaited and seat.holder_id]
        call_to_table(game=game, guest_ids=awaited)
        if (guest_id := _to_act(game)) and (game.pk, guest_id) not in watching:
            _call_to_turn(game, guest_id)


def claim_calls(*, watching: Watching, now: datetime) -> Iterator[tuple[int, Notice]]:
    """Each guest to be told now, and what. No other process gets the same call."""
    for call in Call.objects.filter(due_at__isnull=False):
        seen = (call.game_id, call.guest_id) in watching
        if not (seen or (call.due_at and call.due_at <= now)):
            continue
        claimed = Call.objects.filter(pk=call.pk, due_at=call.due_at).update(due_at=None)
        if claimed and not seen and (notice := _notice(call, now)):
            yield call.guest_id, notice


def _to_act(game: Game) -> int | None:
    """The guest whose move it is, unless the server is about to make it for them."""
    if game.turn is None or game.players[game.turn].bot or will_auto_pass(game):
        return None
    return game.players[game.turn].holder_id


def _call_to_turn(game: Game, guest_id: int) -> None:
    call_to_table(game=game, guest_ids=[guest_id])  # Makes the row, if they have subscribed.
    earlier = Q(after_move=None) | Q(after_move__lt=game.move_count)
    game.calls.filter(earlier, guest=guest_id).update(
        after_move=game.move_count, due_at=timezone.now() + GRACE
    )


def _notice(call: Call, now: datetime) -> Notice | None:
    """None if it is no longer true."""
    game = Game.objects.filter(pk=call.game_id).first()
    if game is None or game.is_over:
        return None
    if call.after_move is None:
        title, lifetime = phrase("The table is open"), OPEN_LIFETIME
    elif (call.after_move, call.guest_id) == (game.move_count, _to_act(game)):
        title = phrase("Your turn")
        lifetime = game.deadline - now if game.deadline else TURN_LIFETIME
    else:
        return None
    others = [str(s) for s in game.players if not s.is_open and s.holder_id != call.guest_id]
    body = " · ".join(filter(None, [call.place, listed(others)]))
    return Notice(title=title, body=body, path=game.get_absolute_url(), lifetime=lifetime)
