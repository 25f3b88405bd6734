from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from config.core.accounts.guests import current_guest
from daifugo import engine
from daifugo.pages.lobby.forms import clock_label
from daifugo.pages.lobby.usual_game import UsualGame
from daifugo.pages.rules.forms import with_rules
from daifugo.pages.summary import Player
from daifugo.wording import descriptions

register = template.Library()


@register.simple_tag
def avatar(player: Player) -> SafeString:
    return format_html(
        '<span class="avatar" data-seat="{}" aria-hidden="true">{}</span>',
        player.number,
        player.face,
    )


@register.simple_tag
def judge_url(rules: engine.Rules) -> str:
    return with_rules(reverse("daifugo:judge"), rules)


@register.simple_tag
def saving_url(rules: engine.Rules) -> str:
    return with_rules(reverse("daifugo:new_game"), rules) + "#save"


register.filter("clock", clock_label)


@register.inclusion_tag("daifugo/rules/in_force.html")
def rules_in_force(rules: engine.Rules) -> dict[str, Any]:
    options = descriptions.rules_in_force(rules)
    return {
        "house_rules": descriptions.named_rules(rules.house_rules, rules),
        # In mid-game people look up what a card does, not who led the first trick.
        "options": sorted(options, key=lambda pair: pair[0].group is engine.Group.DEAL),
    }


@register.inclusion_tag("daifugo/lobby/play_now.html", takes_context=True)
def play_now(context: template.RequestContext) -> dict[str, Any]:
    """The button, and what it will deal."""
    usual = UsualGame.of(current_guest(context.request))
    return {"facts": usual.facts, "form_url": usual.form_url}
