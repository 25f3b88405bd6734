"""What other apps' pages show of clubs. They need only load this library."""

from typing import Any
from uuid import UUID

from django import template
from django.utils.safestring import SafeString

from config.core.accounts.guests import current_guest
from daifugo import engine
from daifugo.clubs.models import Championship, Member, Placing
from daifugo.clubs.selectors.championships import championship_of_game
from daifugo.clubs.selectors.clubs import club_of_game
from daifugo.clubs.selectors.credits import TableCredits, credits_for
from daifugo.templatetags.daifugo import avatar_html
from daifugo.wording.descriptions import rules_name
from daifugo.wording.titles import WordedTitle, worded

register = template.Library()

HUES = 8


@register.inclusion_tag("clubs/parts/club_link.html", takes_context=True)
def club_link(context: template.RequestContext, game_id: UUID) -> dict[str, Any]:
    """The way back from a club's game. Only members get it, since it may be the way to join."""
    return {"club": club_of_game(game_id, current_guest(context.request))}


@register.simple_tag(takes_context=True)
def club_table(context: template.RequestContext, game_id: UUID) -> TableCredits | None:
    return credits_for(game_id, current_guest(context.request))


@register.simple_tag(takes_context=True)
def championship_at(context: template.RequestContext, game_id: UUID) -> Championship | None:
    return championship_of_game(game_id, current_guest(context.request))


@register.simple_tag
def member_avatar(member: Member) -> SafeString:
    return avatar_html(member.guest_face, initial(member), (member.number - 1) % HUES)


@register.filter
def initial(member: Member) -> str:
    return member.nickname[:1].upper() or "?"


@register.filter
def title_won(placing: Placing, rules: engine.Rules) -> WordedTitle:
    return worded(engine.title_for(placing.place - 1, placing.round.players), rules.titles)


@register.filter
def name_of_rules(rules: engine.Rules) -> str:
    return str(rules_name(engine.preset_of(rules)))
