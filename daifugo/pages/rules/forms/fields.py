"""Each kind of option as a form field, and its value as the words that a form or a link sends."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.notation import tidy
from config.core.text import excerpt
from daifugo import engine
from daifugo.engine.rules.option_kinds import MAX_POINTS
from daifugo.wording.house_words import house_words


class PointsField(forms.CharField):
    # A hyphen parts two numbers, as in 6-4-2-0, unless it can only be a minus sign.
    _SEPARATORS = re.compile(r"[\s,、;/・\[\]()]+|(?<=\d)-")

    def to_python(self, value: Any) -> Any:
        text = tidy(super().to_python(value) or "").replace("\u2212", "-")
        words = [word for word in self._SEPARATORS.split(text) if word]
        if len(words) > engine.MAX_PLAYERS:
            why = _("There are at most %(most)d places to give points for.")
            raise forms.ValidationError(why, params={"most": engine.MAX_PLAYERS})
        return [self._points(word) for word in words] or None

    def _points(self, word: str) -> int:
        # No leading zeros, or 1,000 would pass for a 1 and a 0.
        if not re.fullmatch(r"[-+]?(0|[1-9][0-9]*)", word):
            raise forms.ValidationError(_("Type whole numbers, such as 6 4 2 0."))
        if abs(int(word)) > MAX_POINTS:
            why = _("A place can be worth from -%(most)d to %(most)d points, not %(points)s.")
            raise forms.ValidationError(why, params={"most": MAX_POINTS, "points": excerpt(word)})
        return int(word)


class NumberField(forms.IntegerField):
    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


def field_for(option: engine.Option) -> forms.Field:
    choices = [(value, str(label)) for value, label in option.choices.items()]
    common: dict[str, Any] = {"label": str(option.name), "required": False}
    match option.kind:
        case engine.Kind.SWITCH:
            return forms.BooleanField(**common)
        case engine.Kind.CHOICE:
            values = {str(value): value for value in option.choices}
            return forms.TypedChoiceField(
                choices=choices, coerce=values.get, empty_value=option.default, **common
            )
        case engine.Kind.SEVERAL:
            widget = forms.CheckboxSelectMultiple
            return forms.MultipleChoiceField(choices=choices, widget=widget, **common)
        case engine.Kind.POINTS:
            return PointsField(**common)
        case engine.Kind.NUMBER:
            # Not type="number": a browser silently blocks the form if a hidden one is invalid.
            digits = forms.TextInput({"inputmode": "numeric", "placeholder": "0"})
            return NumberField(min_value=0, max_value=option.most, widget=digits, **common)
        case engine.Kind.HOUSE_RULES:
            return forms.Field(widget=forms.MultipleHiddenInput, **common)


def words_for(option: engine.Option, value: Any) -> list[str]:
    match option.kind:
        case engine.Kind.SWITCH:
            return ["on" if value else "false"]  # Django reads "off" as ticked.
        case engine.Kind.CHOICE:
            return [str(value)]
        case engine.Kind.NUMBER:
            return [str(value or "")]  # An empty field is ready to be typed in.
        case engine.Kind.SEVERAL:
            return list(value) or [""]
        case engine.Kind.POINTS:
            return [" ".join(map(str, value or ()))]
        case engine.Kind.HOUSE_RULES:
            return list(house_words(value)) or [""]


def as_words(options: Mapping[str, Any]) -> dict[str, list[str]]:
    return {key: words_for(engine.OPTIONS[key], value) for key, value in options.items()}
