"""Server-sent events. Each carries a whole view, so a reconnect needs no catch-up."""

import math
from collections.abc import AsyncIterator, Callable, Hashable
from dataclasses import dataclass, field

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation

from config.core.accounts.access import Access
from config.core.web.rates import client_address
from daifugo.live.channels import Subscription, require_room
from daifugo.live.updates import Update
from daifugo.live.watcher import watching
from daifugo.models import Game, Reaction
from daifugo.selectors.reactions import fresh_reactions
from daifugo.services.evenings.presence import attend

RETRY = b"retry: 1000\n"
HEADERS = {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",
}


@dataclass(frozen=True, kw_only=True)
class Feed:
    """`render` gives an event's data, and `is_last` says when there is no more to come.

    Streams of one `kind` and language share each event, except with the game's own players and
    host. A stream also ends when its `access` lapses. It carries stamps only if `reaction`
    makes events of them. For `trusted_seconds` after it opens, it shows that its guest is there.
    """

    kind: Hashable
    render: Callable[[Update], str]
    access: Access | None
    is_last: Callable[[Game], bool] = lambda game: False
    reaction: Callable[[Reaction], bytes] | None = None
    heartbeat: bytes = b": heartbeat\n\n"
    trusted_seconds: float = math.inf
    language: str | None = field(default_factory=translation.get_language)

    def event(self, update: Update) -> bytes:
        data = self.render(update).replace("\r", "").replace("\n", "\ndata: ")
        return f"id: {update.game.version}\ndata: {data}\n\n".encode()


def event_response(request: HttpRequest, game: Game, feed: Feed) -> HttpResponseBase:
    if feed.is_last(game) and request.headers.get("Last-Event-ID") == str(game.version):
        return HttpResponse(status=204)  # Nothing else stops an EventSource from reconnecting.
    attend(game=game, guest_id=feed.access.guest_id if feed.access else None)
    update = Update(game)
    first = RETRY + feed.event(update)
    if request.method == "HEAD" or not isinstance(request, ASGIRequest):
        # WSGI cannot hold a stream open, so the client polls by reconnecting.
        if feed.reaction:
            first += b"".join(map(feed.reaction, fresh_reactions([game.pk]).get(game.pk, ())))
        return HttpResponse(first, headers=HEADERS)
    address = client_address(request)
    require_room(address)
    return StreamingHttpResponse(_events(first, update, feed, address), headers=HEADERS)


async def _events(first: bytes, sent: Update, feed: Feed, address: str) -> AsyncIterator[bytes]:
    translation.activate(feed.language or settings.LANGUAGE_CODE)  # For this stream's task alone.
    subscription = Subscription(
        sent,
        feed.kind,
        address,
        feed.access,
        hears_reactions=feed.reaction is not None,
        trusted_seconds=feed.trusted_seconds,
    )
    with watching(subscription):
        yield first
        while not feed.is_last(sent.game):
            await subscription.woken.wait()
            subscription.woken.clear()
            if subscription.ended:
                return
            if subscription.update is sent and not subscription.reactions:
                yield feed.heartbeat
            if subscription.update is not sent:
                sent = subscription.update
                audience = (feed.kind, feed.language, subscription.insider(sent))
                yield sent.once(audience, lambda: feed.event(subscription.update))
            while feed.reaction and subscription.reactions:
                yield feed.reaction(subscription.reactions.popleft())
