import json
import logging
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus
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


@dataclass(frozen=True, kw_only=True)
class Notice:
    """A newer one with the same `path` replaces it, on its way and on the screen."""

    title: Phrase
    body: Phrase | str
    path: str
    lifetime: timedelta


def send(notice: Notice, subscription: PushSubscription) -> None:
    """One try, which waits on the network: never call it in a request or a transaction."""
    import pywebpush  # With aiohttp it would slow every start, and most sites never push.
    import requests

    if not endpoints.is_allowed(subscription.endpoint):  # The list may have changed.
        return
    host = urlsplit(subscription.endpoint).hostname
    with translation.override(subscription.language):
        shown = {"title": str(notice.title), "body": str(notice.body), "path": notice.path}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            session.trust_env = False  # A .netrc would replace the signature.
            pywebpush.webpush(
                {
                    "endpoint": subscription.endpoint,
                    "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth},
                },
                json.dumps(shown, ensure_ascii=False),
                vapid_private_key=pywebpush.Vapid(keys.private_key(), {"no-strict": True}),
                vapid_claims={"sub": f"https://{settings.PUBLIC_HOST or 'localhost'}"},
                headers={"Urgency": "high", "Topic": sha256(notice.path.encode()).hexdigest()[:32]},
                ttl=max(0, int(notice.lifetime.total_seconds())),
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except pywebpush.WebPushException as error:
        if error.status_code in _GONE:
            unsubscribe(endpoint=subscription.endpoint)
        else:
            metrics.failed_pushes.inc()
            logger.warning("%s refused a push with status %s", host, error.status_code)
    except requests.RequestException as error:  # Its text holds the address, which is a secret.
        metrics.failed_pushes.inc()
        logger.warning("A push to %s failed: %s", host, type(error).__name__)
