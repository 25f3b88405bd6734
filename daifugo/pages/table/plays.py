"""The plays that the table's script offers, each with a preview of what it would do."""

from collections.abc import Sequence
from typing import Any

from cards.bits import to_codes
from cards.templatetags.cards import written
from daifugo import engine
from daifugo.engine.rules.effects import HOUSE_EFFECTS
from daifugo.wording.descriptions import distinct_readings
from daifugo.wording.narration import foul_warning, meanings


def listed_plays(now: engine.SeatView, groups: Sequence[engine.LegalPlay]) -> dict[str, Any]:
    """A large hand has thousands of readings, so a preview is a list of positions in `phrases`."""
    previews = _Previews(now)
    plays = [
        {
            "cards": to_codes(group.cards),
            "readings": [_reading(now, r, previews) for r in distinct_readings(now.rules, group)],
        }
        for group in groups
    ]
    return {"plays": plays, "phrases": list(previews.phrases)}


class _Previews:
    """Builds the text of a preview once for all the readings that would do the same."""

    def __init__(self, now: engine.SeatView) -> None:
        self._now = now
        self._known: dict[object, list[int]] = {}
        self.phrases: dict[str, int] = {}

    def of(self, reading: engine.Reading) -> list[int]:
        play, goes_out = reading.play, reading.play.cards == self._now.hand
        kind = (play.shape, play.size, play.suits, reading.effects, reading.fired, goes_out)
        if kind not in self._known:
            said = _preview(self._now.rules, reading, goes_out=goes_out)
            self._known[kind] = [self.phrases.setdefault(each, len(self.phrases)) for each in said]
        return self._known[kind]


def _reading(now: engine.SeatView, reading: engine.Reading, previews: _Previews) -> dict[str, Any]:
    words = reading.play.words
    return {
        "cards": words,
        "label": written([word for word in words if "=" in word]),
        "preview": previews.of(reading),
        "foul": reading.foul and str(foul_warning(now)),
    }


def _preview(rules: engine.Rules, reading: engine.Reading, *, goes_out: bool) -> list[str]:
    """A single house rule or effect is explained; several are only named, for lack of room.

    A play that goes out is not explained either: its player will neither lead nor choose.
    """
    play, effects = reading.play, reading.effects
    names = [engine.house_rule_label(name) for name in reading.house_rules]
    labels = dict.fromkeys(map(str, [*names, *(effect.label for effect in effects)]))
    if len(reading.fired) == 1 and not goes_out and _tells_all(rules, reading):
        return [f"{names[0]} — {meanings(reading.fired, rules)[0]}"]
    if len(labels) == len(effects) == 1 and not goes_out:
        option = _option_behind(effects[0], play)
        if option and getattr(rules, option.key):
            return [f"{effects[0].label} — {option.explanation}"]
    return list(labels)


def _tells_all(rules: engine.Rules, reading: engine.Reading) -> bool:
    """Whether the sentence of the one house rule that fired covers all that the play does."""
    powers = rules.house_rules[reading.fired[0]].then
    told = {
        engine.Effect.BEATS,
        engine.Effect.COUNTER,
        *(HOUSE_EFFECTS.get(do) for do, _ in powers),
    }
    return told.issuperset(reading.effects)


def _option_behind(effect: engine.Effect, play: engine.Play) -> engine.Option | None:
    """An effect is named for its option, but four options make a revolution."""
    if effect is engine.Effect.REVOLUTION and play.shape is engine.Shape.STAIRS:
        return engine.OPTIONS["emperor" if play.suits.bit_count() > 1 else "stairs_revolution"]
    if effect is engine.Effect.REVOLUTION and play.size == 3:
        return engine.OPTIONS["coup"]
    return engine.OPTIONS.get(effect)
