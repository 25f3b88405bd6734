from django import forms
from django.utils.translation import pgettext_lazy

from config.core.limits import NAME_LENGTH
from katas.bowling.game import FRAMES, Ball
from katas.bowling.marks import MAX_MARKS


class EntryForm(forms.Form):
    """What the scorecard page has selected, and what was pressed or typed there."""

    version = forms.IntegerField(required=False, min_value=0)
    line = forms.IntegerField(required=False)
    frame = forms.IntegerField(required=False, min_value=1, max_value=FRAMES)
    position = forms.IntegerField(required=False, min_value=1, max_value=3)
    # The new first ball of a frame that was a strike, held until its second is known.
    draft = forms.CharField(required=False, max_length=3)
    pins = forms.IntegerField(required=False)
    foul = forms.BooleanField(required=False)
    split = forms.BooleanField(required=False)
    marks = forms.CharField(required=False, max_length=MAX_MARKS)

    @property
    def ball(self) -> Ball:
        data = self.cleaned_data
        return Ball(data["pins"] or 0, data["foul"], data["split"])


class NameForm(forms.Form):
    name = forms.CharField(label=pgettext_lazy("person", "Name"), max_length=NAME_LENGTH)
