"""Choosing rules: a preset or a saved set first, then the options and the house rules.

To embed it, include `daifugo/rules/form.html` in a form, with a `RulesForm` as `rules`.
A page that asks for rounds passes `target_apart`, and includes `target.html` beside them.
One whose history htmx manages passes `without_questions`, since "Ask me" adds entries to it.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.contrib.auth.models import User
from django.core.paginator import Page, Paginator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from config.core.accounts.ownership import owned_by
from config.core.input.limits import LIST_LENGTH
from config.core.text import Phrase, phrase
from config.core.web.forms import refusals_on
from daifugo import engine
from daifugo.models import RuleSet
from daifugo.pages.rules.forms.fields import as_words, field_for
from daifugo.pages.rules.forms.questions import QUESTIONS
from daifugo.pages.rules.forms.rows import Rows
from daifugo.wording.house_words import read_house_word

SAVED = phrase("Saved rules.")
SAVED_OFFERED = 12
# The other presets wait under "More".
FIRST_PRESETS = ("basic", "party", "federation", "tycoon")
CURRENT = "current"
HOUSE_RULES = "house_rules"
TARGET = "target_points"
# The script sends this as `options_from`: it has updated the options to match the chosen starter.
IN_STEP = "script"


@dataclass(frozen=True)
class Starter:
    """Rules to start from, and the number of rounds that they are offered with, if any."""

    key: str
    name: Phrase | str
    description: Phrase
    rules: engine.Rules
    rounds: int | None = None
    link: str = ""  # a saved set's own page

    @classmethod
    def of(cls, saved: RuleSet) -> Self:
        return cls(
            str(saved.pk), saved.name, SAVED, saved.parsed_rules, link=saved.get_absolute_url()
        )

    @property
    def is_under_more(self) -> bool:
        return self.key in engine.PRESETS and self.key not in FIRST_PRESETS

    @property
    def values(self) -> str:
        return json.dumps(_as_sent(self.rules, engine.OPTIONS), ensure_ascii=False)


def _as_sent(rules: engine.Rules, keys: Iterable[str]) -> dict[str, list[str]]:
    """Options as a query would hold them."""
    return as_words({key: getattr(rules, key) for key in keys})


def rules_query(rules: engine.Rules, base: str = "") -> dict[str, list[str]]:
    """A preset and the changes to it, which `RulesForm` reads as these rules for anyone."""
    preset = base if base in engine.PRESETS else engine.nearest_preset(rules)
    return {"preset": [preset], **_as_sent(rules, rules.changes_from(engine.PRESETS[preset].rules))}


def with_rules(path: str, rules: engine.Rules) -> str:
    return f"{path}?{urlencode(rules_query(rules), doseq=True)}"


def _starters(current: engine.Rules | None, saved: Iterable[RuleSet]) -> Iterator[Starter]:
    if current:
        yield Starter(CURRENT, phrase("As they are"), phrase("The rules as they stand."), current)
    for key, preset in engine.PRESETS.items():
        yield Starter(key, preset.name, preset.description, preset.rules, preset.rounds)
    yield from map(Starter.of, saved)


def saved_page(guest: User | None, number: str | None = None) -> "Page[RuleSet]":
    """Some of a guest's saved sets, newest first."""
    return Paginator(owned_by(RuleSet.objects.all(), guest), SAVED_OFFERED).get_page(number)


def _with_chosen(saved: Iterable[RuleSet], chosen: str) -> list[RuleSet]:
    """The chosen set is offered however old it is, and to anyone: its id is its link."""
    try:
        found = RuleSet.objects.filter(pk=UUID(chosen))
    except ValueError:
        return list(saved)
    return list(dict.fromkeys([*saved, *found]))


class RulesForm(forms.Form):
    """Always bound, even on a GET, so that it can show its rules: `cleaned_data["rules"]`.

    `current`, if given, is offered first, and is what the form holds until something is sent.

    `options_from` says how to read the options that were sent:

    - Left out, as in a link: they are changes to the chosen starter.
    - That starter's key, or `IN_STEP`: they are the whole rule set.
    - Another's key: the choice changed on a page with no script, which hid them. They are dropped,
      but for a target, which stays in view.
    """

    questions = QUESTIONS

    def __init__(
        self, sent: QueryDict, guest: User | None, current: engine.Rules | None = None
    ) -> None:
        default = CURRENT if current else engine.DEFAULT_PRESET
        key = sent.get("preset") or default
        self.saved = saved_page(guest)
        self.starters = list(_starters(current, _with_chosen(self.saved, key)))
        by_key = {starter.key: starter for starter in self.starters}
        self.starter = by_key.get(key, by_key[default])
        super().__init__(self._completed(sent, key))
        self.fields["preset"] = forms.ChoiceField(
            label=_("Rules"),
            choices=[(each, each) for each in by_key],
            error_messages={"invalid_choice": _("Those rules were deleted. Choose others.")},
        )
        self.fields.update({key: field_for(option) for key, option in engine.OPTIONS.items()})
        self.fields[TARGET].widget.attrs["placeholder"] = _("No target")
        # Each valid house rule, with the form value that it came from.
        self._house: list[tuple[str, engine.HouseRule]] = []

    def _completed(self, sent: QueryDict, preset: str) -> QueryDict:
        data, source = sent.copy(), sent.get("options_from")
        data["preset"] = preset
        if source not in (preset, IN_STEP):
            for key, words in _as_sent(self.starter.rules, engine.OPTIONS).items():
                changed = key in sent if source is None else key == TARGET and sent.get(key)
                data.setlist(key, list(filter(None, sent.getlist(key) if changed else words)))
        return data

    def clean(self) -> None:
        house_rules = self._read_house_rules()
        if len(house_rules) > engine.MAX_HOUSE_RULES:
            why = _(
                "A table has at most %(most)d house rules, and these are %(count)d: remove some."
            )
            counts = {"most": engine.MAX_HOUSE_RULES, "count": len(house_rules)}
            self.add_error(HOUSE_RULES, why % counts)
        options: dict[str, Any] = {
            k: v for k, v in self.cleaned_data.items() if k in engine.OPTIONS
        }
        options[HOUSE_RULES] = house_rules[: engine.MAX_HOUSE_RULES]
        self._draft = engine.Rules.from_json(options)
        if not self.errors:
            self.cleaned_data["rules"] = self._draft

    def _read_house_rules(self) -> tuple[engine.HouseRule, ...]:
        for word in filter(None, self.cleaned_data[HOUSE_RULES][:LIST_LENGTH]):
            with refusals_on(self, HOUSE_RULES):
                read = read_house_word(word, len(self._house) + 1)
                self._house += [(word, rule) for rule in read]
        rules, before = tuple(rule for _word, rule in self._house), self.starter.rules.house_rules
        # The page may reorder them. If that is all, keep the starter's order.
        return before if Counter(rules) == Counter(before) else rules

    @property
    def first_starters(self) -> list[Starter]:
        return [starter for starter in self.starters if not starter.is_under_more]

    @property
    def more_starters(self) -> list[Starter]:
        return [starter for starter in self.starters if starter.is_under_more]

    @property
    def draft(self) -> engine.Rules:
        """The rules as far as they can be read, even if something in them is wrong."""
        self.is_valid()
        return self._draft

    @property
    def changed(self) -> bool:
        return not self.is_valid() or self.draft != self.starter.rules

    @property
    def saved_name(self) -> str:
        """The name of the saved set that these rules are, if they are one."""
        return str(self.starter.name) if self.starter.link and not self.changed else ""

    @cached_property
    def rows(self) -> Rows:
        return Rows(self, self.draft, self._house)
