"""The forms for rules. Other features embed those that are named here."""

from daifugo.pages.rules.forms.rule_sets import SavingForm
from daifugo.pages.rules.forms.rules import RulesForm, rules_query, with_rules

__all__ = ["RulesForm", "SavingForm", "rules_query", "with_rules"]
