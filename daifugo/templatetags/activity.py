"""What admin's front page leads with."""

from typing import Any

from django import template
from django.utils import timezone

from config.core.web.zones import zone_of
from daifugo.admin.games import player_names
from daifugo.selectors import activity

LATEST = 8

register = template.Library()
register.filter(player_names)


@register.inclusion_tag("admin/daifugo/activity.html", takes_context=True)
def site_activity(context: template.RequestContext) -> dict[str, Any]:
    zone = zone_of(context.request)
    midnight = timezone.localtime(timezone=zone).replace(hour=0, minute=0, second=0, microsecond=0)
    return {
        "zone": zone,
        "tables": activity.open_tables(),
        "people": activity.people_since(midnight),
        "rounds": activity.rounds_since(midnight),
        "games": activity.latest_games(LATEST),
    }
