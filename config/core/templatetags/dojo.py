"""Template tags for the whole site."""

from typing import Any
from urllib.parse import urlsplit

import segno
from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from config.core import text
from config.core.accounts import guests, passkeys
from config.core.accounts.cookies import browser_of
from config.core.push import keys
from config.core.web import notices, previews
from config.core.web.http import origin_of
from config.core.web.once import FIELD, new_nonce

register = template.Library()
register.filter(previews.for_sending)
register.filter(text.listed)
register.simple_tag(notices.shown, name="site_notice")


@register.simple_tag
def once() -> SafeString:
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, new_nonce())


@register.simple_tag
def qr_code(url: str) -> SafeString:
    source = segno.make(url).svg_data_uri(scale=6, border=3, light="#fff")
    return format_html('<img class="qr" src="{}" alt="{}">', source, _("QR code of the link"))


@register.filter
def only_here(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


@register.inclusion_tag("core/preview.html", takes_context=True)
def link_preview(context: template.Context) -> dict[str, Any]:
    source = context.get("link_preview") or previews.SITE
    try:
        return {"preview": previews.unfold(context["request"], source)}
    except DisallowedHost:  # This is the page that says so.
        return {}


@register.simple_tag
def push_key() -> str:
    """What a browser subscribes with; blank where the site sends no pushes."""
    return keys.public_key() if settings.PUSH_SERVICES else ""


@register.simple_tag(takes_context=True)
def passkeys_work(context: template.RequestContext) -> bool:
    return passkeys.work_at(origin_of(context.request))


@register.inclusion_tag("account/offer.html", takes_context=True)
def keep_offer(
    context: template.RequestContext, occasion: object, insist: bool = False
) -> dict[str, Any]:
    """Offers a passkey or a code to a guest with neither. "Not now" holds for that occasion."""
    browser = browser_of(context.request)
    if browser.guest is None or guests.is_kept(browser.guest):
        return {}
    return {
        "guest": browser.guest,
        "earlier": browser.earlier,
        "occasion": occasion,
        "insist": insist,
    }
