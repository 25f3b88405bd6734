import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def with_code(text: object) -> SafeString:
    """Text whose `backticks` mark code, as they do when the terminal shows it."""
    return SafeString(re.sub("`([^`]+)`", r"<code>\1</code>", escape(str(text))))
