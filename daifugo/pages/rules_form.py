"""Choosing rules: a preset or a saved set first, then each option, derived from its declaration."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.notation import tidy
from config.core.forms import refusals_on
from config.core.text import Phrase, phrase
from daifugo import engine
from daifugo.models import RuleSet

SAVED = phrase("Your saved rules.")


@dataclass(frozen=True)
class Starter:
    """Rules to start from."""

    key: str
    name: Phrase | str
    description: Phrase
    rules: engine.Rules

    @property
    def values(self) -> str:
        return json.dumps(self.rules.to_json())


class PointsField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        words = re.findall(r"[^\s,、]+", tidy(super().to_python(value) or ""))
        if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
            raise forms.ValidationError(_("Type whole numbers, such as 6 4 2 0."))
        return [int(word) for word in words] or None


def _field(option: engine.Option) -> forms.Field:
    choices = [(value, str(label)) for value, label in option.choices.items()]
    match option.kind:
        case engine.Kind.SWITCH:
            return forms.BooleanField(required=False)
        case engine.Kind.CHOICE:
            values = {str(value): value for value in option.choices}
            return forms.TypedChoiceField(
                choices=choices, coerce=values.get, required=False, empty_value=option.default
            )
        case engine.Kind.SEVERAL:
            widget = forms.CheckboxSelectMultiple
            return forms.MultipleChoiceField(choices=choices, required=False, widget=widget)
        case engine.Kind.POINTS:
            return PointsField(required=False)


class RulesForm(forms.Form):
    """`cleaned_data["rules"]` is an `engine.Rules`."""

    # The options count only if they were filled in from the chosen preset, which takes a script.
    options_from = forms.CharField(
        widget=forms.HiddenInput, required=False, initial=engine.DEFAULT_PRESET
    )

    def __init__(self, *args: Any, saved: Iterable[RuleSet] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.starters = [
            *(Starter(key, p.name, p.description, p.rules) for key, p in engine.PRESETS.items()),
            *(Starter(str(s.pk), s.name, SAVED, engine.Rules.from_json(s.rules)) for s in saved),
        ]
        self.fields["preset"] = forms.ChoiceField(
            choices=[(starter.key, starter.key) for starter in self.starters],
            initial=engine.DEFAULT_PRESET,
        )
        self.fields.update({key: _field(option) for key, option in engine.OPTIONS.items()})
        self.initial = engine.rules_for().to_json() | dict(self.initial)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = next((s for s in self.starters if s.key == data.get("preset")), None)
        if chosen and data.get("options_from") != chosen.key:
            data["rules"] = chosen.rules
        elif not self.errors:
            with refusals_on(self):
                data["rules"] = engine.Rules.from_json({key: data[key] for key in engine.OPTIONS})
        return data

    def groups(self) -> Iterator[tuple[engine.Group, list[tuple[engine.Option, Any]], bool]]:
        """Each group, its options with their fields, and whether any of them has an error."""
        for group, options in engine.OPTION_GROUPS.items():
            fields = [(option, self[option.key]) for option in options]
            yield group, fields, any(field.errors for _option, field in fields)
