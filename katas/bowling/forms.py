from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from config.core.errors import Refusal
from config.core.input.limits import NAME_LENGTH
from config.core.text import excerpt
from config.core.web.forms import EditsForm
from katas.bowling.engine.game import FRAMES, Ball
from katas.bowling.engine.marks import read_game, write_game
from katas.bowling.engine.spelling import MAX_MARKS
from katas.bowling.export import MAX_UTC_OFFSET
from katas.bowling.models import Line, Scorecard

# A phone must not turn `--` into a dash.
_VERBATIM = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


def name_field(**attrs: str) -> forms.CharField:
    label = pgettext_lazy("person", "Name")
    return forms.CharField(label=label, max_length=NAME_LENGTH, widget=forms.TextInput(attrs))


class EntryForm(forms.Form):
    """What the scorecard page has selected, and what was pressed there."""

    version = forms.IntegerField(required=False, min_value=0)
    line = forms.IntegerField(required=False)
    frame = forms.IntegerField(required=False, min_value=1, max_value=FRAMES)
    # The marks of a frame that is being entered again, held until it is whole.
    draft = forms.CharField(required=False, max_length=len("(8)/"))
    pins = forms.IntegerField(required=False)
    foul = forms.BooleanField(required=False)
    split = forms.BooleanField(required=False)

    @property
    def ball(self) -> Ball:
        data = self.cleaned_data
        return Ball(data["pins"] or 0, data["foul"], data["split"])


class MarksForm(EditsForm):
    """Every bowler's whole line. Only those that were edited are saved."""

    anyway = forms.BooleanField(label=gettext_lazy("Save it anyway"), required=False)

    def __init__(self, scorecard: Scorecard, data: Any = None) -> None:
        super().__init__(data)
        self.lines = {f"marks-{line.bowler_id}": line for line in scorecard.lines.all()}
        for name, line in self.lines.items():
            self.fields[name] = forms.CharField(
                label=line.bowler.name,
                required=False,
                max_length=MAX_MARKS,
                initial=write_game(line.game.frames),
                show_hidden_initial=True,
                widget=forms.TextInput(_VERBATIM),
            )

    @property
    def line_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.lines]

    @property
    def asks(self) -> bool:
        """Whether "Save it anyway" is to be offered."""
        return any(self.has_error(name, "doubt") for name in self.lines)

    @property
    def edited(self) -> dict[Line, str]:
        return {self.lines[key]: marks for key, marks in self.edits.items() if key in self.lines}

    def clean(self) -> None:
        for name, marks in self.data.items():
            gone = name.startswith("marks-") and name not in self.lines
            if gone and marks != self.data.get(self.add_initial_prefix(name)):
                message = _("The bowler of this line is no longer in the game: %(marks)s")
                raise forms.ValidationError(message % {"marks": excerpt(marks, 80)})
        for line, marks in self.edited.items():
            name = f"marks-{line.bowler_id}"
            try:
                doubt = self._doubt(line, marks, self.data.get(self.add_initial_prefix(name), ""))
            except Refusal as refusal:
                self.add_error(name, str(refusal))
            else:
                if doubt and not self.cleaned_data["anyway"]:
                    self.add_error(name, forms.ValidationError(doubt, "doubt"))

    def _doubt(self, line: Line, marks: str, shown: str) -> str:
        """What saving these marks would lose, if anything."""
        game, stored = read_game(marks), write_game(line.game.frames)
        if not stored or game == line.game:
            return ""
        if not game.frames:
            return _("This would wipe the whole line: %(marks)s") % {"marks": stored}
        if shown != stored:
            return _("While you typed, this line became: %(marks)s") % {"marks": stored}
        return ""


class NameForm(forms.Form):
    name = name_field(list="known", autocomplete="off", autocapitalize="words")


class ExportForm(forms.Form):
    utc_offset = forms.IntegerField(min_value=-MAX_UTC_OFFSET, max_value=MAX_UTC_OFFSET)
