import json
import logging
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import translation

from config.core.hosting import metrics
from config.core.models import PushSubscription
from config.core.push import endpoints, keys
from config.core.push.subscriptions import unsubscribe
from config.core.text import Phrase

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_PRIVATE_ENDINGS = {
    *("arpa", "example", "internal", "invalid", "local", "localhost", "test"),  # reserved
    *("corp", "home", "lan", "localdomain"),  # in common use
}


@dataclass(frozen=True, kw_only=True)
class Notice:
    """A newer one with the same `path` replaces it, on its way and on the screen."""

    title: Phrase
    body: Phrase | str
    path: str
    lifetime: timedelta


def send(notice: Notice, subscription: PushSubscription) -> None:
    """One try, which waits on the network: never call it in a request or a transaction."""
    import requests  # It would slow every start, and most sites never push.

    if not endpoints.is_allowed(subscription.endpoint):  # The list may have changed.
        return
    host = urlsplit(subscription.endpoint).hostname
    body, headers = _sealed(notice, subscription)
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            session.trust_env = False  # A .netrc would replace the signature.
            reply = session.post(
                subscription.endpoint, body, headers=headers, timeout=TIMEOUT_SECONDS
            )
    except requests.RequestException as error:  # Its text holds the address, which is a secret.
        metrics.failed_pushes.inc()
        logger.warning("A push to %s failed: %s", host, type(error).__name__)
        return
    if reply.status_code in _GONE:
        unsubscribe(endpoint=subscription.endpoint)
    elif not HTTPStatus.OK <= reply.status_code < HTTPStatus.MULTIPLE_CHOICES:
        metrics.failed_pushes.inc()
        logger.warning("%s refused a push with status %s", host, reply.status_code)


def _sealed(notice: Notice, subscription: PushSubscription) -> tuple[bytes, dict[str, Any]]:
    """The body, encrypted for one browser, and the headers, signed for its push service."""
    from webpush import WebPush
    from webpush.types import WebPushKeys, WebPushSubscription

    with translation.override(subscription.language):
        shown = {"title": str(notice.title), "body": str(notice.body), "path": notice.path}
    url = urlsplit(subscription.endpoint)
    # Given the address itself, the library would leave its port out of the signature.
    origin: Any = SimpleNamespace(scheme=url.scheme, host=url.netloc)
    browser = WebPushSubscription.model_construct(
        endpoint=origin, keys=WebPushKeys(p256dh=subscription.p256dh, auth=subscription.auth)
    )
    seconds = max(1, int(notice.lifetime.total_seconds()))  # Microsoft refuses 0.
    sender = WebPush(*keys.as_pem(), subscriber=_contact(), ttl=seconds)
    message = sender.get(json.dumps(shown, ensure_ascii=False), browser)
    topic = sha256(notice.path.encode()).hexdigest()[:32]
    return message.encrypted, {**message.headers, "Urgency": "high", "Topic": topic}


def _contact() -> str:
    """Apple refuses a sender whose contact could not be on the internet."""
    host = settings.PUBLIC_HOST
    name, _, ending = host.rpartition(".")
    public = name and ending[:1].isalpha() and ending not in _PRIVATE_ENDINGS
    return f"webmaster@{host if public else 'example.com'}"
