"""The texts that users can make public. Each app declares its own, beside its admins.

A declaration is all that it takes for a text to be editable on its record's page, and to be found
by that model's list, by the list of users and by the "Public text" page.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from django.contrib.admin.utils import get_fields_from_path
from django.contrib.auth import get_permission_codename
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import F, Model, Q, QuerySet
from django.db.models.expressions import Combinable
from django.http import HttpRequest

from config.core.accounts.ownership import rename_record
from config.core.input.limits import NAME_LENGTH

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

# Each old text, and what replaces it.
Changes = Mapping[str, str]
# In a path into JSON: every item of a list.
EACH = "*"


class Edit(NamedTuple):
    """Changes to one record, in values that JSON can hold. With `why_not`, it is only reported."""

    key: str
    pk: str
    changes: Changes
    why_not: str = ""


def _no_edits(*arguments: object) -> Iterable[Edit]:
    return ()


@dataclass(frozen=True, kw_only=True)
class PublicText:
    model: type[Model]
    field: str
    label: "_StrOrPromise"
    # The lookup from the model to the guest who wrote it, where that is known.
    author: str = ""
    # The lookup to the record whose admin page shows it.
    page: str = "pk"
    # The rows that only repeat another declared text, and change with it.
    repeats: Q | None = None
    # Given a record and the changes made on its page: the same changes to its copies elsewhere.
    copies: Callable[[Any, Changes], Iterable[Edit]] = _no_edits
    # Given a guest, their old name and their new one: the edits of this text that follow.
    on_guest_renamed: Callable[[User, str, str], Iterable[Edit]] = _no_edits

    @property
    def key(self) -> str:
        return f"{self.model._meta.label_lower}.{self.field}"

    @property
    def page_model(self) -> Any:
        if self.page == "pk":
            return self.model
        return get_fields_from_path(self.model, self.page)[-1].related_model

    @property
    def source(self) -> Combinable:
        """As much of the column as `texts_in` needs."""
        return F(self.field)

    def allows(self, request: HttpRequest, *actions: str) -> bool:
        """Whether the admin has any of these permissions on its model."""
        meta = self.model._meta
        names = (f"{meta.app_label}.{get_permission_codename(each, meta)}" for each in actions)
        return any(map(request.user.has_perm, names))

    def texts_of(self, record: Model) -> list[str]:
        return self.texts_in(getattr(record, self.field))

    def edits(self, rows: QuerySet[Any], changes: Changes) -> Iterator[Edit]:
        """These changes, for whichever of the rows hold an old text."""
        for pk, stored in rows.order_by().values_list("pk", self.source).iterator():
            if held := {old: changes[old] for old in self.texts_in(stored) if old in changes}:
                yield Edit(self.key, str(pk), held)

    def containing(self, term: str) -> QuerySet[Any]:
        """The rows in which a text holds the term. Nothing else in the column counts."""
        raise NotImplementedError

    def texts_in(self, stored: Any) -> list[str]:
        """The different texts in a value of the column."""
        raise NotImplementedError

    def replace(self, record: Any, changes: Changes) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Column(PublicText):
    """A text that has a column to itself."""

    # Takes the record and the new text. Without one, the column is checked and written.
    service: Callable[[Any, str], object] | None = None

    def containing(self, term: str) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{f"{self.field}__icontains": term})

    def texts_in(self, stored: str) -> list[str]:
        return [stored]

    def replace(self, record: Any, changes: Changes) -> None:
        [new] = changes.values()
        if self.service:
            self.service(record, new)
        else:
            rename_record(record=record, field=self.field, text=new)


@dataclass(frozen=True, kw_only=True)
class Embedded(PublicText):
    """Texts inside a column that holds more. A subclass says how to find them."""

    # Takes the record and the changes.
    service: Callable[[Any, Changes], object]
    length: int = NAME_LENGTH

    def replace(self, record: Any, changes: Changes) -> None:
        self.service(record, changes)


@dataclass(frozen=True, kw_only=True)
class InJson(Embedded):
    """The texts at a path of keys. One of them may be `EACH`, for a list of up to `most`."""

    path: tuple[str, ...]
    most: int = 1

    @property
    def key(self) -> str:
        return ".".join([super().key, *self.path])

    def containing(self, term: str) -> QuerySet[Any]:
        lookup = "__".join([self.field, *self.path])
        places = [lookup.replace(EACH, str(index)) for index in range(self.most)]
        # Parsing is slow, so the raw JSON is searched first. SQLite's is escaped to ASCII.
        raw = json.dumps(term, ensure_ascii=connection.vendor == "sqlite")[1:-1]
        return self.model._default_manager.filter(
            Q((f"{self.field}__icontains", raw)),
            Q((f"{places[0]}__isnull", False)),
            Q(*((f"{place}__icontains", term) for place in places), _connector=Q.OR),
        )

    def texts_in(self, stored: Any) -> list[str]:
        values = [stored]
        for key in self.path:
            if key == EACH:
                values = [item for value in values for item in value]
            else:
                values = [value[key] for value in values if value.get(key)]
        return list(dict.fromkeys(values))


DECLARED: dict[str, PublicText] = {}

Declared = TypeVar("Declared", bound=PublicText)


def declare(text: Declared) -> Declared:
    DECLARED[text.key] = text
    return text


def declared_for(model: type[Model]) -> list[PublicText]:
    return [text for text in DECLARED.values() if text.model is model]


def readable(request: HttpRequest) -> list[PublicText]:
    return [text for text in DECLARED.values() if text.allows(request, "view", "change")]


def token(*parts: str) -> str:
    """A short name in a form for a text, which names nothing once that text has changed."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
