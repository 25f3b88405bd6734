"""What the rules form shows: everything on offer, and what has been chosen."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from django import forms
from django.conf import settings
from django.utils import translation

from config.core.text import Phrase
from daifugo import engine
from daifugo.pages.rules.forms.fields import as_words
from daifugo.wording.aliases import ALIASES
from daifugo.wording.cautions import Caution, caution
from daifugo.wording.descriptions import PLAIN_OPTIONS, NamedRules, named_rules
from daifugo.wording.house_words import house_word
from daifugo.wording.needs import option_caution


class Advice(NamedTuple):
    """A warning about a rule. `fix` is JSON of the options that the script sets to mend it."""

    text: Phrase
    never: bool
    fix: str
    remedy: Phrase | None

    @classmethod
    def of(cls, found: Caution | None) -> "Advice | None":
        if found is None:
            return None
        fix = as_words(found.fix)
        return cls(found.text, found.never, json.dumps(fix), found.remedy if fix else None)


class OptionRow(NamedTuple):
    option: engine.Option
    field: forms.BoundField
    value: object
    advice: Advice | None

    @property
    def number(self) -> int | None:
        return self.value if type(self.value) is int else None

    @property
    def terms(self) -> str:
        option = self.option
        aliases = ALIASES.get(option.key, "").split(", ")
        return _terms(option.name, option.key, option.japanese, *aliases)


class GroupRows(NamedTuple):
    label: Phrase
    rows: list[OptionRow]

    @property
    def has_errors(self) -> bool:
        return any(row.field.errors for row in self.rows)


class EntryRow(NamedTuple):
    key: str
    named: NamedRules
    ticked: bool
    advice: Advice | None
    terms: str


class ChosenRule(NamedTuple):
    """`source` is the form value that it came from, and `others` the other rules in that value."""

    sentence: Phrase
    advice: Advice | None
    word: str
    source: str
    others: str


@dataclass(frozen=True)
class Rows:
    form: forms.Form
    rules: engine.Rules
    house: Sequence[tuple[str, engine.HouseRule]]

    @property
    def has_errors(self) -> bool:
        return not PLAIN_OPTIONS.keys().isdisjoint(self.form.errors)

    @cached_property
    def options(self) -> list[OptionRow]:
        return [
            OptionRow(
                option=option,
                field=self.form[key],
                value=getattr(self.rules, key),
                advice=Advice.of(option_caution(option, self.rules)),
            )
            for key, option in PLAIN_OPTIONS.items()
        ]

    def groups(self) -> list[GroupRows]:
        grouped = groupby(self.options, key=lambda row: row.option.group)
        return [GroupRows(group.label, list(rows)) for group, rows in grouped]

    def entries(self) -> list[EntryRow]:
        ticked = {word for word, _rule in self.house}
        return [
            EntryRow(
                key=key,
                named=named_rules(entry.rules, self.rules)[0],
                ticked=key in ticked,
                advice=self._advice(entry.rules),
                terms=_terms(entry.label, key, entry.name, *entry.aliases),
            )
            for key, entry in engine.CATALOGUE.items()
        ]

    def own_words(self) -> list[str]:
        return [word for word, _rule in self.house if word not in engine.CATALOGUE]

    def switched_on(self) -> list[OptionRow]:
        return [row for row in self.options if row.value != row.option.default]

    def chosen(self) -> list[tuple[NamedRules, list[ChosenRule]]]:
        shown = []
        for named in named_rules([rule for _word, rule in self.house], self.rules):
            held = [(word, rule) for word, rule in self.house if rule.name == named.name]
            lines = zip(named.sentences, held, strict=True)
            shown.append((named, [self._line(sentence, *each) for sentence, each in lines]))
        return shown

    def _line(self, sentence: Phrase, source: str, rule: engine.HouseRule) -> ChosenRule:
        entry = engine.CATALOGUE.get(source)
        others = [house_word(each) for each in entry.rules if each != rule] if entry else []
        advice = self._advice([rule])
        return ChosenRule(sentence, advice, house_word(rule), source, json.dumps(others))

    def _advice(self, rules: Iterable[engine.HouseRule]) -> Advice | None:
        return Advice.of(next(filter(None, (caution(rule, self.rules) for rule in rules)), None))


@cache
def _terms(name: Phrase, *others: str) -> str:
    """All that a search may find it by: its name in every language, and its other names."""
    names = []
    for language, _label in settings.LANGUAGES:
        with translation.override(language):
            names.append(str(name))
    return "|".join(filter(None, dict.fromkeys([*names, *others])))
