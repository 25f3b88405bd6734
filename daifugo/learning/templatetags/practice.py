"""What other apps' pages show of practice. They need only load this library."""

from typing import Any
from uuid import UUID

from django import template

from config.core.accounts.guests import current_guest
from daifugo.learning.selectors import due_exercises

register = template.Library()


@register.inclusion_tag("learning/parts/practice_offer.html", takes_context=True)
def practice_offer(
    context: template.RequestContext, game_id: UUID, round: int, seat: int
) -> dict[str, Any]:
    """The way from a review to the exercises that it made for the viewer."""
    due = due_exercises(current_guest(context.request))
    return {
        "id": due.filter(game=game_id, round=round, seat=seat).values_list("pk", flat=True).first()
    }


@register.inclusion_tag("learning/parts/practice_tile.html", takes_context=True)
def practice_tile(context: template.RequestContext) -> dict[str, Any]:
    return {"due": due_exercises(current_guest(context.request)).count()}
