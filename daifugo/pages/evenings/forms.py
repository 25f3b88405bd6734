"""What the host may change about a table, but for its rules, which have a form of their own."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from daifugo import bots, engine, limits
from daifugo.models import Game, Status
from daifugo.pages.lobby.forms import CLOCKS, ROUND_COUNTS, UNTIL_STOPPED, clock_label
from daifugo.pages.summary import Player
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.evenings.host_actions import Changes

MORE_ROUNDS = (1, 2, 3, 5, 10)


class ChangesForm(forms.Form):
    """Seats change only if the host edited them, since people come and go while it is open."""

    rounds = forms.ChoiceField(label=gettext_lazy("Rounds"), required=False)
    turn_seconds = forms.TypedChoiceField(
        label=gettext_lazy("Turn clock"), coerce=int, empty_value=None, required=False
    )
    last_gives_way = forms.BooleanField(
        label=gettext_lazy("While people queue for a seat, last place gives way"), required=False
    )

    def __init__(self, game: Game, sent: QueryDict | None, draft: QueryDict) -> None:
        self.game, self.upcoming = game, Upcoming(game)
        seconds = self.upcoming.turn_seconds
        initial: dict[str, Any] = {
            "turn_seconds": seconds,
            "last_gives_way": game.evening.last_gives_way,
        }
        if "options_from" in draft:  # A draft leaves out the fields that are empty.
            initial = {name: draft.get(name) for name in self.base_fields}
        super().__init__(sent, initial=initial)
        self._offer("rounds", self._lengths())
        self._offer("turn_seconds", CLOCKS | {seconds or "": clock_label(seconds)})
        if game.status == Status.PLAYING:
            self._add_seating()

    def _offer(self, field: str, choices: dict[Any, Any]) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]

    def _lengths(self) -> dict[str | int, Any]:
        """Each is the number of rounds to follow the current one."""
        game = self.game
        lengths: dict[str | int, Any] = {}
        if game.round_count:
            lengths[""] = _rounds(game.rounds_before + game.round_count)
        lengths[UNTIL_STOPPED] = _("Until we stop")
        if game.status == Status.WAITING:
            return lengths | {n: _rounds(n) for n in ROUND_COUNTS if n != game.round_count}
        lengths[0] = _("No more after this one")
        for more in MORE_ROUNDS:
            if game.round + more in limits.ROUNDS:
                lengths[more] = _("%(count)d more after this one") % {"count": more}
        return lengths

    def _add_seating(self) -> None:
        upcoming = self.upcoming
        levels = [upcoming.bots[each] for each in upcoming.lineup.seats if each in upcoming.bots]
        for level, label in bots.BOT_LABELS.items():
            self.fields[f"bots_{level}"] = forms.TypedChoiceField(
                label=str(label),
                choices={count: count for count in range(engine.MAX_PLAYERS + 1)},
                coerce=int,
                initial=levels.count(level),
                show_hidden_initial=True,
            )
        everyone = self.game.evening.participants.all()
        self.fields["order"] = forms.TypedMultipleChoiceField(
            choices=everyone.values_list("pk", "name"), coerce=int, required=False
        )

    def bot_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("bots_")]

    def seats(self) -> list[tuple[int, Player]]:
        """Who is to be dealt in, seat by seat: as the host left them, if the form has come back."""
        people, sent = self.upcoming.people, getattr(self, "cleaned_data", {}).get("order", [])
        keys = [key for key in self.upcoming.lineup.seats if key in people]
        keys.sort(key=lambda key: sent.index(key) if key in sent else len(sent))
        return [(key, Player.of(people[key])) for key in keys]

    def changes(self) -> Changes:
        data = self.cleaned_data
        changes = Changes(turn_seconds=data["turn_seconds"], last_gives_way=data["last_gives_way"])
        if data["rounds"] == UNTIL_STOPPED:
            changes["round_count"] = None
        elif data["rounds"]:
            changes["round_count"] = self.game.round + int(data["rounds"])
        if any(field.name in self.changed_data for field in self.bot_fields()):
            counts = {level: data[f"bots_{level}"] for level in bots.BOT_LABELS}
            changes["bots"] = [level for level, count in counts.items() for _bot in range(count)]
        if data.get("order"):
            changes["order"] = data["order"]
        return changes


def _rounds(count: int) -> str:
    return ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count}


class CallLinkForm(forms.Form):
    call_link = forms.CharField(
        label=gettext_lazy("Link to a call"),
        help_text=gettext_lazy("Such as Zoom, Meet, Discord or LINE. It must start with https://."),
        required=False,
        widget=forms.TextInput(
            {"inputmode": "url", "autocomplete": "off", "autocapitalize": "off"}
        ),
    )
