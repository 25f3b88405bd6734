from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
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

    @classmethod
    def read(cls, sent: QueryDict) -> dict[str, Any]:
        """Only the table's script sends it, so no form need be made to show its faults."""
        try:
            return {name: field.clean(sent.get(name)) for name, field in cls.base_fields.items()}
        except forms.ValidationError:
            raise BadRequest from None
