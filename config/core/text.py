"""Translatable text for code that must not import Django."""

from __future__ import annotations

import gettext
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


_translator: Translator = gettext.NullTranslations()


def translate_with(translator: Translator) -> None:
    """Django installs itself here at start-up; without it, phrases stay English."""
    global _translator
    _translator = translator


@dataclass(frozen=True, slots=True)
class Phrase:
    """Text that is translated when shown, so it can be a constant or cross a process boundary."""

    message: str
    values: tuple[tuple[str, object], ...] = ()
    counted: tuple[str, int] | None = None

    def __str__(self) -> str:
        if self.counted:
            text = _translator.ngettext(self.message, *self.counted)
        else:
            text = _translator.gettext(self.message)
        return text % dict(self.values) if self.values else text


def phrase(message: str, /, **values: object) -> Phrase:
    """`phrase("You do not hold %(card)s.", card=card)`"""
    return Phrase(message, tuple(values.items()))


def plural(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """`plural("%(count)d card", "%(count)d cards", 3)`"""
    return Phrase(one, (("count", count), *values.items()), (many, count))


def listed(items: Iterable[object]) -> str:
    """`A, B, C`, with the reader's kind of comma."""
    return str(phrase("%(one)s, %(next)s", one="", next="")).join(map(str, items))


def labelled(label: object, value: object) -> str:
    """`Label: value`, with the reader's kind of colon."""
    return str(phrase("%(label)s: %(value)s", label=label, value=value))


def excerpt(text: str, limit: int = 24) -> str:
    """A piece of someone's input that is safe to quote in a one-line error."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:limit])
    return shown + "…" if len(text) > limit else shown
