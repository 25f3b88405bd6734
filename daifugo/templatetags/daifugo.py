from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from config.core.accounts.guests import current_guest
from daifugo import engine
from daifugo.models import Participant, Seat
from daifugo.pages.lobby.forms import clock_label
from daifugo.pages.lobby.usual_game import UsualGame
from daifugo.pages.rules.forms import with_rules
from daifugo.pages.summary import Player
from daifugo.selectors.avatars import face_of
from daifugo.wording import descriptions
from daifugo.wording.mascots import CAST

register = template.Library()


@register.simple_tag
def avatar(who: Player | Seat | Participant) -> SafeString:
    """Their face, or their initial. Its size is its font size."""
    player = who if isinstance(who, Player) else Player.of(who)
    return avatar_html(player.face, player.name[0].upper(), player.number, is_bot=player.is_bot)


def avatar_html(face: str | None, initial: str, hue: int, *, is_bot: bool = False) -> SafeString:
    return format_html(
        '<span class="avatar{}" data-seat="{}" aria-hidden="true">{}</span>',
        " bot" if is_bot else "",
        hue,
        format_html('<img src="{}" alt="">', face_url(face)) if face else initial,
    )


@register.filter
def face_url(face: str) -> str:
    return static(f"daifugo/faces/{face}.svg")


@register.inclusion_tag("daifugo/parts/avatar_picker.html", takes_context=True)
def avatar_picker(
    context: template.RequestContext, back: str = "", in_place: bool = False
) -> dict[str, Any]:
    """A tap saves the choice, and leads `back`, or to Settings, unless it is `in_place`."""
    chosen = face_of(current_guest(context.request))
    return {"cast": CAST, "chosen": chosen, "back": back, "in_place": in_place}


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
