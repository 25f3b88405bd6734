from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps

from cards.bits import CARDS


def stock_cards(*, using: str, apps: Apps = installed_apps, **signal: Any) -> None:
    """Fill the Card table. It runs after `flush` as well as `migrate`, as a migration would not."""
    try:
        model = apps.get_model("cards", "Card")
    except LookupError:
        return  # Migrated back to before the table.
    rows = [
        model(
            id=index,
            code=card.code,
            suit="" if card.suit is None else card.suit.code,
            rank="" if card.rank is None else card.rank.code,
        )
        for index, card in enumerate(CARDS)
    ]
    model.objects.using(using).bulk_create(rows, ignore_conflicts=True)
