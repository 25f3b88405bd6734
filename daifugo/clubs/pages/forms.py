from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH
from config.core.web.forms import EditsForm
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Member, Ranking, Shows
from daifugo.clubs.services.draws.seating import drawn_again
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


def _people(label: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple
    return forms.TypedMultipleChoiceField(label=label, coerce=int, widget=widget, required=False)


def _table_size() -> forms.Field:
    return _numbers(_("Players at a table"), limits.TABLE_SIZES, limits.TABLE_SIZE)


def _real_cards() -> forms.Field:
    return _either(_("Play with"), _("Phones"), _("Real cards"))


def _hold() -> forms.Field:
    return forms.BooleanField(
        label=_("Let me arrange the tables before they start"),
        help_text=_("Move people between tables, and choose phones or real cards for each."),
        required=False,
    )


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
    people = _people(_("Who is playing?"))
    by_score = _either(_("Seating"), _("At random"), _("By tonight’s score"))
    table_size = _table_size()
    real_cards = _real_cards()
    round_count = _rounds(limits.SET_ROUNDS)
    hold = _hold()
    stop = forms.BooleanField(
        label=_("Stop the rounds in play"),
        help_text=_("They end at once, and count for nobody."),
        required=False,
    )
    # The draw that the page showed, so that two people's taps make one new draw.
    after = forms.IntegerField(widget=forms.HiddenInput, initial=0)

    def __init__(self, members: Sequence[Member], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["people"].choices = [(each.number, str(each)) for each in members]  # type: ignore[attr-defined]


class ChampionshipForm(forms.Form):
    name = forms.CharField(
        label=_("The championship’s name"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )
    entrants = _people(_("Entrants"))
    sets = _numbers(_("Qualifying sets"), range(1, 7), limits.QUALIFYING_SETS)
    round_count = _numbers(
        _("Rounds in each set, and in the final"), range(1, 7), limits.SET_ROUNDS
    )
    finalists = _numbers(_("Finalists"), limits.FINALISTS, limits.TABLE_SIZE)
    table_size = _table_size()
    real_cards = _real_cards()
    hold = _hold()

    def __init__(self, members: Sequence[Member], data: Any = None) -> None:
        super().__init__(data, initial={"entrants": [each.number for each in members]})
        self.fields["entrants"].choices = [(each.number, str(each)) for each in members]  # type: ignore[attr-defined]


class ArrangementForm(EditsForm):
    """A table's number, or none, for each member; and for each table, how it plays."""

    def __init__(
        self, members: Sequence[Member], count: int, draw_id: int, data: Any, initial: Any
    ) -> None:
        super().__init__(data, initial=initial)
        self.members, self.numbers, self.draw_id = members, range(1, count + 1), draw_id
        for member in members:
            self.fields[f"table_{member.number}"] = forms.IntegerField(
                min_value=1, max_value=count, required=False, show_hidden_initial=True
            )
        for number in self.numbers:
            field = forms.BooleanField(required=False, show_hidden_initial=True)
            self.fields[f"real_cards_{number}"] = field

    def clean(self) -> None:
        if self.data.get("draw") != str(self.draw_id):
            raise drawn_again()
        if self.errors:  # The page offered a table that has since gone.
            raise forms.ValidationError(_("The tables have changed. Check them, and try again."))

    def seated_at(self, table: int | None) -> list[Member]:
        return [each for each in self.members if self._values.get(f"table_{each.number}") == table]

    def has_real_cards(self, table: int) -> bool:
        return bool(self._values.get(f"real_cards_{table}"))

    @property
    def tables(self) -> list[tuple[list[int], bool]]:
        return [
            ([each.number for each in self.seated_at(table)], self.has_real_cards(table))
            for table in self.numbers
        ]

    @cached_property
    def _values(self) -> dict[str, Any]:
        """The tables as they are now, with the visitor's changes."""
        return {**self.initial, **(self.edits if self.is_bound else {})}


class ScreenForm(EditsForm):
    shows = _choice(_("It shows"), Shows.choices, Shows.BOTH)
    qr = forms.BooleanField(
        label=_("Show a QR code to join the club"),
        help_text=_("Whoever sees the screen can join, until you hide the code or end the link."),
        required=False,
    )


class RankingForm(forms.Form):
    ranking = _choice(_("What ranks the season"), Ranking.choices, Ranking.POINTS)
    least_rounds = forms.IntegerField(
        label=_("Rounds needed to rank by share"),
        min_value=limits.LEAST_ROUNDS[0],
        max_value=limits.LEAST_ROUNDS[-1],
        required=False,
    )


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
        placed = {name for name, place in self.data.items() if place and name.startswith("place_")}
        if placed - self.numbers.keys():
            raise forms.ValidationError(
                _("Someone in your order is no longer on this list. Check it, and save again.")
            )

    @property
    def order(self) -> list[int]:
        placed = sorted((place, name) for name, place in self.cleaned_data.items() if place)
        return [self.numbers[name] for _place, name in placed]
