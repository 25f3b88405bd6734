"""The form that builds one house rule. The engine validates the result."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.card import JOKER, Suit
from config.core.input.limits import clean_name
from config.core.web.forms import refusals_on
from daifugo import engine
from daifugo.engine.plays import MAX_SET
from daifugo.engine.rules.house_rules import MAX_COUNT, MAX_MATCHING, MAX_RULE_NAME, PATTERN_RANKS

EXACTLY, NO_LIMIT = "exactly", "more"
BLANK = engine.HouseRule("", engine.Pattern(shape="set"))
_ANY = pgettext_lazy("rank or count", "Any")
_MOST = {n: n for n in range(2, MAX_MATCHING + 1)}
# For each choice of `place`: whether the play beats the pile, and whether the rule names a pile.
_PLACES = {
    "usual": (False, False),
    "any": (True, False),
    "beats": (True, True),
    "on": (False, True),
}


def _choice(label: Any, choices: Any, widget: Any = forms.RadioSelect) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False, widget=widget)


class PatternForm(forms.Form):
    rank = _choice(_("Rank"), {"": _ANY, **{rank: rank for rank in PATTERN_RANKS}})
    least = _choice(_("How many cards"), ())
    most = _choice(_("At most"), (), forms.Select)
    shape = _choice(
        _("Shape"),
        {
            "set": _("Singles and sets"),
            "stairs": _("Stairs"),
            "": _("Sets, and stairs if powers fire in them"),
        },
        forms.Select,
    )
    suits = forms.MultipleChoiceField(
        label=_("Only these suits"),
        choices={suit.code: suit.symbol for suit in Suit},
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    natural = forms.BooleanField(label=_("No joker in it"), required=False)

    def __init__(self, data: QueryDict, prefix: str) -> None:
        super().__init__(data, prefix=prefix)
        # Only stairs are longer than a set, so those lengths are offered only once in use.
        sent = self["least"].value()
        counts = [n for n in range(1, MAX_MATCHING + 1) if n <= MAX_SET or str(n) == sent]
        self.fields["least"].choices = {"": _ANY, **{n: n for n in counts}}  # type: ignore[attr-defined]
        self.fields["most"].choices = {  # type: ignore[attr-defined]
            EXACTLY: _("Exactly that many"),
            NO_LIMIT: _("That many or more"),
            **{n: _("Up to %(most)d") % {"most": n} for n in _MOST},
        }

    @staticmethod
    def filled(pattern: engine.Pattern) -> dict[str, Any]:
        least = pattern.min or (pattern.max and 1)
        return {
            "rank": pattern.rank,
            "least": least,
            "most": EXACTLY if pattern.max == least else pattern.max or NO_LIMIT,
            "shape": "set" if pattern.rank == JOKER.code else pattern.shape,
            "suits": pattern.suits,
            "natural": pattern.natural,
        }

    @property
    def narrowed(self) -> bool:
        """Whether any of the rarer choices is in use."""
        return self["shape"].value() != "set" or any(self[n].value() for n in ("suits", "natural"))

    def pattern(self) -> engine.Pattern:
        chosen = self.cleaned_data
        least, most = int(chosen["least"] or 0) or None, chosen["most"]
        limit = {EXACTLY: least, NO_LIMIT: None, "": least}
        counts = {
            "min": least,
            "max": (limit[most] if most in limit else int(most)) if least else None,
        }
        if chosen["rank"] == JOKER.code:  # They have no shape and no suit.
            return engine.Pattern(JOKER.code, **counts)  # type: ignore[arg-type]
        return engine.Pattern(
            rank=chosen["rank"] or None,
            shape=chosen["shape"] or None,
            suits=tuple(chosen["suits"]),
            natural=chosen["natural"],
            **counts,
        )


class HouseRuleForm(forms.Form):
    """After validation `draft` holds the rule, even if only its name is missing."""

    prefix = "rule"

    name = forms.CharField(
        label=_("What you call it"),
        max_length=MAX_RULE_NAME,
        widget=forms.TextInput({"placeholder": _("What you call it"), "enterkeyhint": "done"}),
    )
    place = _choice(
        _("Where it may go"),
        {
            "usual": _("As usual"),
            "any": _("On any pile, however strong"),
            "beats": _("On a certain pile, even one that would clear"),
            "on": _("As usual, but it works only on a certain pile"),
        },
    )
    powers = forms.MultipleChoiceField(
        label=_("What it does"),
        choices={do.value: do.label for do in engine.Do},
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    order = _choice(
        _("When it holds"),
        {"": _("Always"), "normal": _("Outside a revolution"), "revolution": _("In a revolution")},
        forms.Select,
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.when, self.on = PatternForm(data, "when"), PatternForm(data, "on")
        self.draft: engine.HouseRule | None = None
        counts = {"": _("One per card played"), **{str(n): n for n in range(1, MAX_COUNT + 1)}}
        for do in engine.Do:
            if do.counted:
                self.fields[f"count_{do}"] = _choice(_("How many"), counts, forms.Select)

    @classmethod
    def showing(cls, rule: engine.HouseRule) -> "HouseRuleForm":
        place = next(key for key, has in _PLACES.items() if has == (rule.beats, bool(rule.on)))
        parts = {
            "rule": {
                "name": rule.name,
                "place": place,
                "powers": tuple(power.do for power in rule.then),
                "order": rule.order,
                **{f"count_{power.do}": power.count for power in rule.then},
            },
            "when": PatternForm.filled(rule.when),
            "on": PatternForm.filled(rule.on or BLANK.when),
        }
        data = QueryDict(mutable=True)
        for prefix, values in parts.items():
            for name, value in values.items():
                words = value if isinstance(value, tuple) else (value or "",)
                data.setlist(f"{prefix}-{name}", list(map(str, words)))
        return cls(data)

    def power_fields(self) -> list[tuple[Any, forms.BoundField | None]]:
        """Each power's box, with its count if it takes one."""
        boxes = zip(self["powers"], engine.Do, strict=True)
        return [(box, self[f"count_{do}"] if do.counted else None) for box, do in boxes]

    def clean_name(self) -> str:
        with refusals_on(self, "name"):
            return clean_name(self.cleaned_data["name"], length=MAX_RULE_NAME)
        return ""

    def clean(self) -> None:
        if set(self.errors) - {"name"} or not (self.when.is_valid() and self.on.is_valid()):
            raise forms.ValidationError(_("One of these choices is not on offer."))
        chosen = self.cleaned_data
        beats, names_pile = _PLACES[chosen["place"] or "usual"]
        draft = engine.HouseRule(
            name=chosen.get("name") or "…",
            when=self.when.pattern(),
            on=self.on.pattern() if names_pile else None,
            order=chosen["order"] or None,
            beats=beats,
            then=tuple(
                engine.Power(engine.Do(do), int(chosen.get(f"count_{do}") or 0) or None)
                for do in chosen["powers"]
            ),
        )
        if not (draft.beats or draft.then):
            raise forms.ValidationError(_("Now choose where it may go, or what it does."), "idle")
        try:
            self.draft = engine.read_house_rule(draft)
        except engine.BadHouseRule as refusal:
            raise forms.ValidationError(str(refusal.why)) from None
