"""What pages, admin and the terminal say about a rule set, and about a play's readings."""

from collections.abc import Iterable
from typing import NamedTuple

from config.core.text import Phrase, labelled, listed, phrase
from daifugo import engine
from daifugo.engine.text.sentences import sentence

_NOTHING = phrase("None")
# All but the house rules, which are told as sentences.
PLAIN_OPTIONS = {k: o for k, o in engine.OPTIONS.items() if o.kind is not engine.Kind.HOUSE_RULES}
# Any game has an answer to these, so they are told even at their defaults.
_ALWAYS_TOLD = ("first_lead", "next_lead", "exchange")
_ALWAYS_SUMMED_UP = (*_ALWAYS_TOLD, "jokers", "forbidden_finish", "points")


class NamedRules(NamedTuple):
    """The house rules that share a name. `label` translates a name from the catalogue."""

    name: str
    label: Phrase | str
    sentences: list[Phrase]

    @property
    def original(self) -> str:
        """The untranslated name, if it differs from the label."""
        return "" if str(self.label) == self.name else self.name


def named_rules(house_rules: Iterable[engine.HouseRule], rules: engine.Rules) -> list[NamedRules]:
    sentences: dict[str, list[Phrase]] = {}
    for rule in house_rules:
        sentences.setdefault(rule.name, []).append(sentence(rule, rules))
    return [NamedRules(n, engine.house_rule_label(n), said) for n, said in sentences.items()]


def rules_name(preset: str | None) -> Phrase:
    return engine.PRESETS[preset].name if preset in engine.PRESETS else phrase("Custom rules")


def rules_in_force(rules: engine.Rules) -> list[tuple[engine.Option, str]]:
    """Each option that matters, with its value in words; a switch that is on needs none."""
    return _told(rules, _ALWAYS_TOLD)


def rules_summary(rules: engine.Rules) -> list[tuple[Phrase, str]]:
    """A heading and a value for each setting, then the switches that are on and the house rules."""
    told = _told(rules, _ALWAYS_SUMMED_UP)
    on = " · ".join(str(option.name) for option, value in told if not value)
    house = " · ".join(str(each.label) for each in named_rules(rules.house_rules, rules))
    return [
        *((option.name, value) for option, value in told if value),
        (phrase("Switched on"), on or str(_NOTHING)),
        *([(engine.Group.HOUSE.label, house)] if house else []),
    ]


def rules_changes(before: engine.Rules, after: engine.Rules) -> list[str]:
    """What is switched on, what is switched off, and each other option's new value."""
    differing = {rule.name for rule in set(before.house_rules) ^ set(after.house_rules)}
    kept = {rule.name for rule in after.house_rules}
    edited = differing & kept & {rule.name for rule in before.house_rules}
    switched = [(engine.house_rule_label(n), n in kept) for n in sorted(differing - edited)]
    settings = [
        (phrase("%(name)s is now", name=each.label), " ".join(map(str, each.sentences)))
        for each in named_rules(after.house_rules, after)
        if each.name in edited
    ]
    for key, option in PLAIN_OPTIONS.items():
        value = getattr(after, key)
        if value == getattr(before, key):
            continue
        if option.kind is engine.Kind.SWITCH:
            switched.append((option.name, value))
        else:
            settings.append((option.name, _in_words(option, value)))
    on, off = (listed(name for name, now in switched if now is to) for to in (True, False))
    lines = [(phrase("Rules added"), on), (phrase("Rules dropped"), off), *settings]
    return [labelled(heading, value) for heading, value in lines if value]


def _told(rules: engine.Rules, always: tuple[str, ...]) -> list[tuple[engine.Option, str]]:
    return [
        (option, _in_words(option, getattr(rules, key)))
        for key, option in PLAIN_OPTIONS.items()
        if key in always or getattr(rules, key) != option.default
    ]


def distinct_readings(rules: engine.Rules, group: engine.LegalPlay) -> list[engine.Reading]:
    """A joker's readings are offered only where they differ in something that matters."""
    suits_matter = rules.locks_suits or any(r.on and r.on.suits for r in rules.house_rules)
    distinct: dict[object, engine.Reading] = {}
    for reading in group.readings:
        play = reading.play
        suits = play.suits if suits_matter else None
        does = (reading.effects, reading.fired)
        distinct.setdefault((play.shape, play.low, suits, does), reading)
    return list(distinct.values())


def _in_words(option: engine.Option, value: object) -> str:
    if option.kind is engine.Kind.SWITCH:
        return ""
    if value is None:
        return str(phrase("From the number of players down to 1"))
    values = value if isinstance(value, tuple) else (value,)
    return " / ".join(str(option.choices.get(each, each)) for each in values) or str(_NOTHING)
