"""The cache of a live page's regions. It saves about a quarter of the CPU of a live move."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from django.dispatch import receiver
from django.template import Context, Engine
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString
from django.utils.translation import get_language

# Enough for 130 tables, each of which comes back to a few dozen.
REGIONS_KEPT = 8192


def render_region(template: str, **context: Hashable) -> SafeString:
    """The context is also the cache's key, so a region is never stale, or another viewer's."""
    return _render(template, get_language(), **context)


@lru_cache(maxsize=REGIONS_KEPT, typed=True)
def _render(template: str, language: str | None, **context: Hashable) -> SafeString:
    # A region's numbers are small integers, which every language writes alike.
    html = Engine.get_default().render_to_string(template, Context(context, use_l10n=False))
    return SafeString(re.sub(r"\n\s*", " ", html))  # Indentation would be a third of every event.


@receiver(file_changed)
def clear_cache(**signal: Any) -> None:
    """So that `runserver` shows an edited template."""
    _render.cache_clear()
