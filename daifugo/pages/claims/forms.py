from django import forms

from config.core.input.limits import NAME_LENGTH


class ClaimForm(forms.Form):
    """A seat, or the name of someone who has none."""

    seat = forms.IntegerField(required=False)
    name = forms.CharField(required=False, max_length=NAME_LENGTH)
