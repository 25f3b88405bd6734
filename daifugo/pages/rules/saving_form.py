"""Keeping the rules of a new game's form under a name."""

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH
from config.core.web.forms import refusals_on
from daifugo import engine
from daifugo.models import RuleSet
from daifugo.services.rule_sets import NameInUse, save_rule_set


class SavingForm(forms.Form):
    rule_set_name = forms.CharField(
        label=_("Save these rules as"),
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "enterkeyhint": "done"}),
    )
    # The name that was asked about, so that a yes does not pass to another one.
    replace = forms.CharField(required=False)

    # The name to ask about, after a `save` that found other rules under it.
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
