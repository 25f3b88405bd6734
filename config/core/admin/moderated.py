"""Admins on which the declared public texts, and nothing else, can be searched and edited."""

from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import BaseModelAdmin
from django.contrib.admin.utils import flatten_fieldsets, get_fields_from_path
from django.core.paginator import Paginator
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from config.core.admin import backlog
from config.core.admin.bases import NoYearLookups, PageAtATime
from config.core.admin.search import holding
from config.core.admin.texts import (
    DECLARED,
    Changes,
    Column,
    Edit,
    Embedded,
    PublicText,
    declared_for,
    token,
)
from config.core.errors import Refusal

# With more of either, the longest texts would not fit in `limits.FORM_BYTES`.
INLINE_ROWS = 25
EMBEDDED_FIELDS = 24


@dataclass
class _Saving:
    """What comes of one sending of a change form."""

    copies: list[Edit] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    refusal: Refusal | None = None


def _saving(request: HttpRequest) -> _Saving:
    saving: _Saving = request.META.setdefault("daifugo.saving", _Saving())
    return saving


def public_text_url(**query: str) -> str:
    return f"{reverse('public_text:search')}?{urlencode(query)}"


class PublicTextAdmin(NoYearLookups, PageAtATime, admin.ModelAdmin[Any]):
    """Its search covers public texts, and what its form replaces is replaced in the copies too."""

    def searched_texts(self, request: HttpRequest) -> list[tuple[PublicText, str]]:
        """Each kind of text, and the lookup from its model to this one."""
        return [(kind, kind.page) for kind in DECLARED.values() if kind.page_model is self.model]

    def search_otherwise(self, request: HttpRequest, term: str) -> Q:
        """What a term finds besides public texts: by default, what `search_fields` do."""
        found = super().get_search_results(request, self.model._default_manager.all(), term)[0]
        return Q(pk__in=found.values("pk"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if term := search_term.strip():
            texts = holding(term, self.searched_texts(request))
            queryset = queryset.filter(texts | self.search_otherwise(request, term))
        return queryset, False

    def replace(
        self, request: HttpRequest, kind: PublicText, record: Model, changes: Changes
    ) -> None:
        saving = _saving(request)
        saving.copies += kind.copies(record, changes)
        saving.replaced += filter(None, changes)
        kind.replace(record, changes)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The form is one transaction, on one evening or club. Copies wait until it has ended."""
        saving = _saving(request)
        try:
            response = super().changeform_view(request, *args, **kwargs)
        except Refusal as refusal:
            # Once more, to a form that fails with this reason and keeps what was typed.
            saving.refusal = refusal
            return super().changeform_view(request, *args, **kwargs)
        for old in saving.replaced[:1]:
            link = _("Look for “%(text)s” everywhere else") % {"text": old}
            messages.info(request, format_html('<a href="{}">{}</a>', public_text_url(q=old), link))
        if saving.copies:
            return backlog.work(request, saving.copies, response["Location"])
        return response

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, change=change, **kwargs)
        if not (refusal := _saving(request).refusal):
            return form

        def clean(self: forms.BaseForm) -> None:
            raise forms.ValidationError(str(refusal))

        return type(form.__name__, (form,), {"clean": clean})


class _Moderated(NoYearLookups, BaseModelAdmin[Any]):
    # The relation to the record whose texts the form edits, if that is not the form's own.
    through = ""

    def columns(self) -> dict[str, Column]:
        related = get_fields_from_path(self.model, self.through) if self.through else []
        model: Any = related[-1].related_model if related else self.model
        return {kind.field: kind for kind in declared_for(model) if isinstance(kind, Column)}

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        shown = flatten_fieldsets(BaseModelAdmin.get_fieldsets(self, request, obj))
        return [name for name in shown if name not in self.columns()]

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # So that a page left open does not put back a text that has been replaced since.
        kwargs["show_hidden_initial"] = db_field.name in self.columns()
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def changed_columns(self, form: Any) -> list[tuple[Column, Model, Changes]]:
        names = [name for name in self.columns() if name in form.changed_data]
        if not names:
            return []
        # The form's own instance already holds the new text.
        stored = self.model._base_manager.get(pk=form.instance.pk)
        record = getattr(stored, self.through) if self.through else stored
        texts = ((name, getattr(record, name), form.cleaned_data[name]) for name in names)
        return [
            (self.columns()[name], record, {old: new}) for name, old, new in texts if old != new
        ]


class PagedFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    """Shows one page of its rows. Once sent, it is whichever rows were sent."""

    def __init__(self, *args: Any, query: Any, moderated: _Moderated, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.moderated = moderated
        rows: Any = self.queryset
        self.page = Paginator(rows, INLINE_ROWS).get_page(query.get(f"{self.prefix}_page"))
        if not self.is_bound:
            self.queryset = self.page.object_list  # type: ignore[assignment]


class ModeratedInline(_Moderated, admin.TabularInline[Any, Any]):
    """Its parent is a `ModeratedAdmin`, which saves these too."""

    can_delete = False
    formset = PagedFormSet
    template = "admin/edit_inline/paged.html"

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field:  # A table's cells have no labels.
            field.widget.attrs["aria-label"] = field.label
        return field


class _EmbeddedField(forms.CharField):
    """One text from inside a column. A form that was drawn without it leaves it alone."""

    def __init__(self, kind: Embedded, text: str) -> None:
        widget = forms.TextInput({"class": "vTextField"})
        label = capfirst(kind.label)
        super().__init__(
            label=label, initial=text, required=False, max_length=kind.length, widget=widget
        )
        self.kind = kind

    def has_changed(self, initial: Any, data: Any) -> bool:
        return data is not None and super().has_changed(initial.strip(), data)


class ModeratedAdmin(_Moderated, PublicTextAdmin):
    """Of its fields, only declared columns can be edited. Embedded texts are added below them."""

    def embedded_fields(self, request: HttpRequest, record: Any) -> dict[str, _EmbeddedField]:
        if record is None or not self.has_change_permission(request, record):
            return {}
        return {
            f"{kind.field}_{token(kind.key, text)}": _EmbeddedField(kind, text)
            for kind in declared_for(self.model)
            if isinstance(kind, Embedded)
            for text in kind.texts_of(record)[:EMBEDDED_FIELDS]
        }

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        fieldsets = list(super().get_fieldsets(request, obj))
        if not (fields := self.embedded_fields(request, obj)):
            return fieldsets
        description = ""
        if any(len(each.kind.texts_of(obj)) > EMBEDDED_FIELDS for each in fields.values()):
            description = _("These are the first %(count)d. Find the others in “Public text”.")
            description %= {"count": EMBEDDED_FIELDS}
        return [*fieldsets, (_("Public text"), {"fields": [*fields], "description": description})]

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        kwargs["form"] = type("ModeratedForm", (self.form,), self.embedded_fields(request, obj))
        return super().get_form(request, obj, change=change, **kwargs)

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> Any:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        return kwargs | {"query": request.GET, "moderated": inline}

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        for column in self.changed_columns(form):
            self.replace(request, *column)
        embedded: dict[str, dict[str, str]] = {}
        for name in form.changed_data:
            if isinstance(each := form.fields[name], _EmbeddedField):
                embedded.setdefault(each.kind.key, {})[each.initial] = form.cleaned_data[name]
        for key, changes in embedded.items():
            self.replace(request, DECLARED[key], obj, changes)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.save(commit=False)  # Notes what changed, for admin's own history.
        for each in formset.initial_forms:
            for column in formset.moderated.changed_columns(each):
                self.replace(request, *column)
