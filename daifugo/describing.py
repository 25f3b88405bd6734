"""A rule set in words, derived from the engine's options."""

from config.core.text import Phrase, phrase
from daifugo import engine


def rules_name(preset: str | None) -> Phrase:
    return engine.PRESETS[preset].name if preset in engine.PRESETS else phrase("House rules")


def rules_in_force(rules: engine.Rules) -> list[tuple[engine.Option, str]]:
    """Each option that has a say, with its value in words; a switch that is on needs none."""
    return [
        (option, _in_words(option, getattr(rules, key)))
        for key, option in engine.OPTIONS.items()
        if getattr(rules, key)
    ]


def _in_words(option: engine.Option, value: object) -> str:
    if option.kind is engine.Kind.SWITCH:
        return ""
    values = value if isinstance(value, tuple) else (value,)
    return " · ".join(str(option.choices.get(each, each)) for each in values)
