from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.errors import Refusal
from config.core.input.files import decode
from config.core.text import phrase
from katas.poker.judge import MAX_HANDS
from katas.poker.lines import JudgedLine, judge_request

FAULTS_SHOWN = 3


class DealForm(forms.Form):
    size = forms.TypedChoiceField(
        choices=[(2, _("2 cards")), (5, _("5 cards"))], coerce=int, widget=forms.RadioSelect
    )
    hands = forms.IntegerField(min_value=1, max_value=MAX_HANDS)


class LinesForm(forms.Form):
    text = forms.CharField(
        label=_("Paste one showdown a line"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {
                "rows": 6,
                "wrap": "off",
                "spellcheck": "false",
                "placeholder": "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH\n6C 7D AH JD",
            }
        ),
    )
    file = forms.FileField(label=_("Or choose a text file"), required=False)
    ace_low = forms.BooleanField(label=_("A-2-3-4-5 is a straight"), required=False, initial=True)

    def source(self) -> str:
        """The file's text when one was chosen, and otherwise what was pasted."""
        file = self.cleaned_data["file"]
        return decode(file.read()) if file else str(self.cleaned_data["text"])

    def judge(self) -> tuple[str, list[JudgedLine]]:
        """The text and its lines, of which at least one is good."""
        text = self.source()
        lines = judge_request(text, ace_low=self.cleaned_data["ace_low"])
        if not any(line.judgement for line in lines):
            causes = [str(line.refusal) for line in lines]
            if len(causes) > FAULTS_SHOWN:
                causes[FAULTS_SHOWN:] = [str(phrase("More bad lines follow these."))]
            message = phrase("Nothing was judged. %(causes)s", causes=" ".join(causes))
            raise Refusal("bad_lines", message)
        return text, lines
