from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Member
from daifugo.pages.lobby.forms import CLOCKS, PLAYERS


def _choice(label: Any, choices: Any, initial: object, **options: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=choices, initial=initial, widget=forms.RadioSelect, **options
    )


def _numbers(label: Any, numbers: Sequence[int], initial: int) -> forms.Field:
    return _choice(label, {n: n for n in numbers}, initial, coerce=int)


def _rounds(initial: int | str) -> forms.Field:
    choices = {1: 1, 3: 3, 5: 5, 10: 10, "": _("Until we stop")}
    return _choice(_("Rounds"), choices, initial, coerce=int, empty_value=None, required=False)


def _either(label: Any, no: Any, yes: Any) -> forms.Field:
    choices = {False: no, True: yes}
    return _choice(label, choices, False, coerce="True".__eq__, empty_value=False, required=False)


def moment_field(label: Any, help_text: Any = "") -> forms.Field:
    """In the current time zone, which its view makes the visitor's."""
    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    return forms.DateTimeField(label=label, help_text=help_text, widget=widget, required=False)


class PlayedAtForm(forms.Form):
    played_at = moment_field(_("When it was played"))


class JoinForm(forms.Form):
    nickname = forms.CharField(
        label=_("Your nickname"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput(attrs={"autocomplete": "nickname", "enterkeyhint": "go"}),
    )


class NewClubForm(JoinForm):
    name = forms.CharField(
        label=_("The club’s name"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )


class JoinRecordsForm(forms.Form):
    other = forms.IntegerField(widget=forms.HiddenInput)
    other_device = forms.BooleanField(required=False)
    keep_meetings = forms.BooleanField(required=False)


class SharerForm(forms.Form):
    """A member's number, or a visitor's name."""

    member = forms.IntegerField(required=False)
    name = forms.CharField(
        label=_("Their name"),
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput(attrs={"autocomplete": "off", "required": True}),
    )


class TableForm(forms.Form):
    players = _numbers(_("Players"), range(engine.MIN_PLAYERS, engine.MAX_PLAYERS + 1), PLAYERS)
    round_count = _rounds("")
    turn_seconds = forms.TypedChoiceField(
        label=_("Turn clock"), choices=CLOCKS, coerce=int, empty_value=None, required=False
    )


class DrawForm(forms.Form):
    people = forms.TypedMultipleChoiceField(
        label=_("Who is playing?"),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    by_score = _either(_("Seating"), _("At random"), _("By tonight’s score"))
    table_size = _numbers(_("Players at a table"), limits.TABLE_SIZES, limits.TABLE_SIZE)
    real_cards = _either(_("Play with"), _("Phones"), _("Real cards"))
    round_count = _rounds(limits.SET_ROUNDS)
    # The draw that the page showed, so that two people's taps make one new draw.
    after = forms.IntegerField(widget=forms.HiddenInput, initial=0)

    def __init__(self, members: Sequence[Member], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["people"].choices = [(each.number, str(each)) for each in members]  # type: ignore[attr-defined]


class OrderForm(forms.Form):
    """A place beside each name. A script fills them in as the names are tapped."""

    def __init__(
        self, members: Sequence[Member], data: Any = None, order: Sequence[int] = ()
    ) -> None:
        super().__init__(data, initial={f"place_{n}": place for place, n in enumerate(order, 1)})
        self.numbers = {f"place_{member.number}": member.number for member in members}
        for name, member in zip(self.numbers, members, strict=True):
            self.fields[name] = forms.IntegerField(label=str(member), min_value=1, required=False)

    def clean(self) -> None:
        places = [place for place in self.cleaned_data.values() if place]
        if len(set(places)) < len(places):
            raise forms.ValidationError(_("Two people cannot share a place."))

    @property
    def order(self) -> list[int]:
        placed = sorted((place, name) for name, place in self.cleaned_data.items() if place)
        return [self.numbers[name] for _place, name in placed]
