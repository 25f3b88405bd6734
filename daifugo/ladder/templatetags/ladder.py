"""What the table shows of the ladder."""

from django import template

from config.core.accounts.guests import current_guest
from daifugo.ladder.selectors import Change, change_in
from daifugo.pages.summary import Summary

register = template.Library()


@register.simple_tag(takes_context=True)
def ranked_game(context: template.RequestContext, game: Summary) -> Change | None:
    """What the game did to the viewer's rank, if it was theirs and is over."""
    if not (game.locked and game.is_over):
        return None
    return change_in(game.id, current_guest(context.request))
