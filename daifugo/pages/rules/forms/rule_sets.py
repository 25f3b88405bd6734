"""Saving rules under a name, and changing a saved rule set."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH
from config.core.web.forms import refusals_on
from daifugo import engine
from daifugo.models import RuleSet
from daifugo.services.rule_sets import NameInUse, change_rule_set, save_rule_set


class SavingForm(forms.Form):
    rule_set_name = forms.CharField(
        label=_("Save these rules as"),
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "enterkeyhint": "done"}),
    )
    # The name that the user agreed to overwrite. If they then type another, they are asked again.
    replace = forms.CharField(required=False)

    # Set by `save` if other rules have that name, so that the page can offer to replace them.
    name_in_use = ""

    def save(self, owner: User, rules: engine.Rules) -> RuleSet | None:
        """Save if a name was typed or Save was pressed. A refusal becomes the form's error."""
        name, agreed = self.cleaned_data["rule_set_name"], self.cleaned_data["replace"]
        if not (name or "save" in self.data):
            return None
        with refusals_on(self, "rule_set_name"):
            try:
                return save_rule_set(owner=owner, name=name, rules=rules, replace=agreed == name)
            except NameInUse:
                self.name_in_use = name
                raise
        return None


def _version(name: str, rules: engine.Rules) -> str:
    return sha256(json.dumps([name, rules.to_json()]).encode()).hexdigest()[:16]


class ChangingForm(forms.Form):
    name = forms.CharField(label=_("Name of these rules"), max_length=NAME_LENGTH)
    # The version that the page opened on, and a later one that its owner has agreed to lose.
    opened = forms.CharField(required=False, widget=forms.HiddenInput)
    replace = forms.CharField(required=False)

    # Set by `save` if the set was changed elsewhere, so that the page can offer to overwrite it.
    outdated = False

    def __init__(self, rule_set: RuleSet, sent: QueryDict | None, draft: Mapping[str, Any]) -> None:
        self.rule_set, self.version = rule_set, _version(rule_set.name, rule_set.parsed_rules)
        super().__init__(sent, initial={"name": rule_set.name, "opened": self.version, **draft})

    def save(self, guest: User | None, rules: engine.Rules) -> bool:
        """Whether it was saved. A refusal becomes the form's error."""
        name, opened, agreed = (self.cleaned_data[key] for key in ("name", "opened", "replace"))
        if opened and self.version not in (opened, agreed, _version(name, rules)):
            self.outdated = True
            self.add_error(None, _("These rules were changed after this page was opened."))
            return False
        with refusals_on(self):
            change_rule_set(rule_set=self.rule_set, guest=guest, name=name, rules=rules)
        return not self.errors
