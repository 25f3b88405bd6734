from collections.abc import Sequence
from uuid import uuid4

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from config.core.accounts.joining import guests_joining
from config.core.accounts.ownership import require_owner, require_room
from config.core.errors import Conflict, Refusal
from config.core.text import phrase
from katas.potter.models import Order, OrderLine
from katas.potter.pricing import quote


@transaction.atomic
def place_order(*, guest: User, counts: Sequence[int], key: str = "") -> tuple[Order, bool]:
    """The order, and whether it is new. Sent again with its key, an order is not placed twice."""
    priced = quote(counts)
    if not priced.groups:
        raise Refusal("empty_basket", phrase("The basket is empty: add a book first."))
    if not Order.objects.filter(owner=guest, key=key).exists():
        require_room(Order, guest)
    order, created = Order.objects.get_or_create(
        owner=guest, key=key or uuid4().hex, defaults={"book_price": priced.book_price}
    )
    if created:
        OrderLine.objects.bulk_create(
            OrderLine(
                order=order,
                titles="".join(map(str, group.titles)),
                count=group.count,
                percent_off=group.percent_off,
                price=group.price,
            )
            for group in priced.groups
        )
    elif order.quote.counts != priced.counts:
        raise Conflict("key_reused", phrase("That key belongs to a different order."), "key")
    return order, created


def order_basket(*, guest: User, counts: Sequence[int], key: str) -> Order:
    """Like `place_order`, but a basket whose order was cancelled can be ordered anew."""
    cancelled = Order.objects.filter(owner=guest, key__startswith=key).exclude(cancelled_at=None)
    spent = set(cancelled.values_list("key", flat=True))
    keys = (f"{key}/{attempt}" for attempt in range(len(spent) + 1))
    fresh = next(each for each in keys if each not in spent)
    return place_order(guest=guest, counts=counts, key=fresh)[0]


def cancel_order(*, order: Order, guest: User | None) -> None:
    """Cancelling again changes nothing."""
    require_owner(order, guest)
    order.cancelled_at = order.cancelled_at or timezone.now()
    Order.objects.filter(pk=order.pk, cancelled_at=None).update(cancelled_at=order.cancelled_at)


@receiver(guests_joining)
def _join_orders(kept: User, other: User, **signal: object) -> None:
    """Two orders that were placed with one key are still two orders."""
    used = Order.objects.filter(owner=kept).values("key")
    for order in Order.objects.filter(owner=other, key__in=used):
        order.key = uuid4().hex
        order.save(update_fields=["key"])
