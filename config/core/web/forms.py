from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from config.core.errors import Refusal


@contextmanager
def refusals_on(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """Show a service's refusal on the form, beside its field, so that what was typed is kept."""
    try:
        yield
    except Refusal as error:
        field = field or error.field
        form.add_error(field if field in form.fields else None, str(error))


class EditsForm(forms.Form):
    """Knows what its page first showed, so that one left open undoes nobody's later change."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def edits(self) -> dict[str, Any]:
        """The valid values that the visitor changed."""
        return {name: new for name, new in self.cleaned_data.items() if name in self.changed_data}
