"""What pages, admin and the terminal say about a rule set, and about a play's readings."""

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


def distinct_readings(rules: engine.Rules, group: engine.LegalPlay) -> list[engine.Reading]:
    """A joker's readings are offered only where they differ in something that matters."""
    distinct: dict[object, engine.Reading] = {}
    for reading in group.readings:
        play = reading.play
        suits = play.suits if rules.suit_lock else None
        distinct.setdefault((play.shape, play.low, suits, reading.effects), reading)
    return list(distinct.values())


def _in_words(option: engine.Option, value: object) -> str:
    if option.kind is engine.Kind.SWITCH:
        return ""
    values = value if isinstance(value, tuple) else (value,)
    return " / ".join(str(option.choices.get(each, each)) for each in values)
