from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.utils.translation import gettext_lazy as _

from daifugo import bots


class BotLevelForm(forms.Form):
    """It goes with the waiting room's buttons, which belong to the form `act`."""

    bot = forms.ChoiceField(
        label=_("Level of new bots"),
        choices=bots.BOT_LABELS,
        initial=bots.DEFAULT_BOT,
        widget=forms.Select({"form": "act"}),
    )


class MoveForm(forms.Form):
    action = forms.CharField()
    cards = forms.CharField(required=False)
    ranks = forms.CharField(required=False)
    seat = forms.IntegerField()
    version = forms.IntegerField()
    logged = forms.IntegerField(required=False)


class QuestionForm(forms.Form):
    """The seat and the count of moves that the page shows, and the move that it asks about."""

    seat = forms.IntegerField(required=False)
    logged = forms.IntegerField(required=False)
    action = forms.CharField(required=False)
    cards = forms.CharField(required=False)
    ranks = forms.CharField(required=False)


class LogForm(forms.Form):
    before = forms.IntegerField(min_value=1, required=False)


def cleaned_or_400(form: forms.Form) -> dict[str, Any]:
    """For a form that only the table's script sends, so that nobody would read its errors."""
    if not form.is_valid():
        raise BadRequest
    return form.cleaned_data
