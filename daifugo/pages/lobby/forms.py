from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH, clean_name
from config.core.input.names import folded
from config.core.web.forms import refusals_on
from daifugo import bots, engine
from daifugo.limits import USUAL_ROUNDS
from daifugo.services.games import BOT_DELAY_MS, SeatPlan

PLAYERS = 4
ROUND_COUNTS = (1, 3, 5, 10, 12, 20)
UNTIL_STOPPED = "open"
FRIEND, THIS_DEVICE = "friend", "device"
OTHER_SEATS = range(1, engine.MAX_PLAYERS)
CLOCKS = {
    "": _("No clock"),
    10: _("10 seconds"),
    20: _("20 seconds"),
    30: _("30 seconds"),
    60: _("1 minute"),
    300: _("5 minutes"),
    3600: _("1 hour"),
    86400: _("1 day"),
}
PACES = {1400: _("Slow"), BOT_DELAY_MS: _("Steady"), 350: _("Fast"), 0: _("Instant")}


def clock_label(seconds: int | None) -> str:
    return str(CLOCKS.get(seconds or "") or _("%(seconds)d seconds") % {"seconds": seconds})


def usual_rounds(rules: engine.Rules, made_for: int | None) -> int | None:
    """The length when none is chosen. Rules with a target are played until it is reached."""
    return None if rules.target_points else made_for or USUAL_ROUNDS


def own_seat(name: str) -> SeatPlan:
    return SeatPlan(name=name or str(_("Guest")))


def _name_field(label: Any, *, required: bool = True) -> forms.CharField:
    widget = forms.TextInput(attrs={"autocomplete": "nickname", "enterkeyhint": "go"})
    return forms.CharField(label=label, max_length=NAME_LENGTH, required=required, widget=widget)


def _numbers(label: Any, choices: Any, initial: int) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, initial=initial, widget=forms.RadioSelect
    )


class NameForm(forms.Form):
    name = _name_field(_("Your name"))


class FriendsForm(NameForm):
    players = _numbers(
        _("Players"), {n: n for n in range(engine.MIN_PLAYERS, engine.MAX_PLAYERS + 1)}, PLAYERS
    )
    open_ended = forms.BooleanField(label=_("Play until we stop"), required=False)

    def seats(self) -> list[SeatPlan]:
        others = range(1, self.cleaned_data["players"])
        return [own_seat(self.cleaned_data["name"]), *map(self.seat, others)]

    def seat(self, number: int) -> SeatPlan:
        return SeatPlan()

    def settings(self) -> dict[str, Any]:
        return {"round_count": None} if self.cleaned_data["open_ended"] else {}


class NewGameForm(FriendsForm):
    name = _name_field(_("Your name"), required=False)
    round_count = forms.TypedChoiceField(
        label=_("Rounds"),
        choices=[*((n, n) for n in ROUND_COUNTS), (UNTIL_STOPPED, _("Until we stop"))],
        coerce=lambda choice: None if choice == UNTIL_STOPPED else int(choice),
        initial=USUAL_ROUNDS,
        widget=forms.RadioSelect,
    )
    bot_delay_ms = _numbers(_("Bots’ pace"), PACES, BOT_DELAY_MS)
    turn_seconds = forms.TypedChoiceField(
        label=_("Turn clock"),
        help_text=_(
            "It starts once a player can see their turn: reading a result or handing the device "
            "over gives up to a minute more. When it runs out, they pass if they may, or else make "
            "an easy bot’s move, and are told what was played."
        ),
        choices=CLOCKS,
        coerce=int,
        empty_value=None,
        required=False,
    )
    hints = forms.BooleanField(label=_("Allow hints among people"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kinds = {key: _("Bot: %(level)s") % {"level": v} for key, v in bots.BOT_LABELS.items()}
        kinds |= {FRIEND: str(_("A friend, by link")), THIS_DEVICE: str(_("On this device"))}
        for number in OTHER_SEATS:
            shown = {"number": number + 1}
            self.fields[f"seat_{number}"] = forms.ChoiceField(
                label=_("Seat %(number)d") % shown,
                choices=kinds,
                initial=bots.DEFAULT_BOT,
                required=False,
            )
            name = _name_field(_("Name for seat %(number)d") % shown, required=False)
            name.widget.attrs["placeholder"] = _("Player %(number)d") % shown
            self.fields[f"name_{number}"] = name

    def clean(self) -> None:
        """People who share a device are called to it by name, so their names must differ."""
        if self.errors:
            return
        taken = set()
        for number, plan in enumerate(self.seats()):
            if plan.name is None:
                continue
            field = f"name_{number}" if number else "name"
            with refusals_on(self, field):
                name = clean_name(plan.name)
                alike = folded(name)
                if alike in taken:
                    why = _("Someone else on this device is called “%(name)s”: type another name.")
                    self.add_error(field, why % {"name": name})
                taken.add(alike)

    def seat_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"seat_{number}"], self[f"name_{number}"]) for number in OTHER_SEATS]

    def seat(self, number: int) -> SeatPlan:
        kind = self.cleaned_data[f"seat_{number}"] or bots.DEFAULT_BOT
        if kind == THIS_DEVICE:
            fallback = self.fields[f"name_{number}"].widget.attrs["placeholder"]
            return SeatPlan(name=self.cleaned_data[f"name_{number}"] or fallback)
        return SeatPlan() if kind == FRIEND else SeatPlan(bot=kind)

    def settings(self) -> dict[str, Any]:
        names = ("round_count", "bot_delay_ms", "turn_seconds", "hints")
        return {name: self.cleaned_data[name] for name in names}


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The table’s code"),
        max_length=20,
        widget=forms.TextInput(
            {"inputmode": "numeric", "autocomplete": "off", "autofocus": True, "class": "digits"}
        ),
    )


class RecordForm(forms.Form):
    record = forms.FileField(
        label=_("Record file"),
        help_text=_("The .json file that “Download the record” gives on any replay."),
    )
