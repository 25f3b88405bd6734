"""Drawing the parts of a live page. A part that has not changed is never drawn again."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from html import escape
from typing import Any, ParamSpec, cast

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString, mark_safe

PARTS_KEPT = 4096
_INDENT = re.compile(r"\n\s*")
# No name that a person types may hold a control character.
_BLANK = re.compile(r"\0(\w+)\0")
_caches: list[Any] = []
Values = ParamSpec("Values")


def draw_afresh(template: str, **values: Any) -> SafeString:
    return on_one_line(f"daifugo/{template}.html", values)


def on_one_line(path: str, values: dict[str, Any]) -> SafeString:
    """Indentation would be a third of every event."""
    return mark_safe(_INDENT.sub(" ", render_to_string(path, values)).strip())


def kept(drawing: Callable[Values, SafeString]) -> Callable[Values, SafeString]:
    """For a drawing that depends on nothing but its arguments."""
    _caches.append(cached := lru_cache(maxsize=PARTS_KEPT, typed=True)(drawing))
    return cast(Callable[Values, SafeString], cached)


@kept
def draw(template: str, language: str, **values: Hashable) -> SafeString:
    """The template sees only `values`, which are also the key, so no part is stale or another's.

    `language` is the active one.
    """
    return draw_afresh(template, **values)


def blank(name: str) -> str:
    """Stands for a value that a template only prints, so that one drawing serves for any."""
    return f"\0{name}\0"


def fill(html: SafeString, **values: object) -> SafeString:
    """Write the values into their blanks."""

    def written(found: re.Match[str]) -> str:
        value = values[found[1]]
        return value if isinstance(value, SafeString) else escape(str(value))

    return SafeString(_BLANK.sub(written, html))


@receiver(file_changed)
def forget(**signal: Any) -> None:
    """As when a template is edited."""
    for each in _caches:
        each.cache_clear()
