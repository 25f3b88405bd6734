from django.db import transaction

from config.core.errors import Refusal
from config.core.models import Device, PushSubscription
from config.core.push import endpoints, keys
from config.core.text import phrase

BROWSERS_PER_GUEST = 10


def subscribe(*, device: Device, endpoint: str, p256dh: str, auth: str, language: str) -> None:
    """A browser is one guest's at a time. Past the limit, the guest's oldest browser goes."""
    if not endpoints.is_allowed(endpoint):
        why = phrase("This site does not send to your browser’s push service.")
        raise Refusal("unknown_push_service", why, "endpoint")
    if not keys.are_a_browsers(p256dh, auth):
        raise Refusal("bad_push_keys", phrase("The browser’s keys for notifications are unusable."))
    guest = device.guest
    fields = {
        "guest": guest,
        "device": device,
        "p256dh": p256dh,
        "auth": auth,
        "language": language,
    }
    if PushSubscription.objects.filter(endpoint=endpoint, **fields).exists():
        return
    with transaction.atomic():
        PushSubscription.objects.update_or_create(endpoint=endpoint, defaults=fields)
        newest_first = PushSubscription.objects.filter(guest=guest).order_by("-pk")
        for surplus in newest_first[BROWSERS_PER_GUEST:]:
            surplus.delete()


def unsubscribe(*, endpoint: str) -> None:
    """Only the browser and this server know the address, so knowing it is leave enough."""
    if endpoint.isprintable():  # PostgreSQL would fail on a NUL.
        PushSubscription.objects.filter(endpoint=endpoint).delete()
