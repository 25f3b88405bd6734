"""Finding a word in the declared texts."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet

from config.core.admin.texts import Edit, PublicText, token

FEW_ROWS = 500


class Found(NamedTuple):
    kind: PublicText
    pk: str
    text: str

    @property
    def token(self) -> str:
        return token(self.kind.key, self.pk, self.text)


def tidy(term: str) -> str:
    """As names are stored."""
    return unicodedata.normalize("NFC", " ".join(term.split()))


def pattern(term: str) -> re.Pattern[str]:
    """The term in any case, as a group."""
    return re.compile(f"({re.escape(term)})", re.IGNORECASE)


def reached_from(rows: QuerySet[Any], lookup: str) -> Q:
    """The records that these rows lead to. A few are looked up; many are met soon in any list."""
    ids = list(rows.order_by().values_list(lookup, flat=True)[:FEW_ROWS])
    if len(ids) < FEW_ROWS:
        return Q(pk__in=ids)
    return Q(Exists(rows.filter(**{lookup: OuterRef("pk")})))


def holding(term: str, lookups: Iterable[tuple[PublicText, str]]) -> Q:
    """The records reached, by the lookup beside it, from any kind of text that holds the term."""
    # A table is read once, however many of its columns are searched.
    tables = defaultdict(list)
    for kind, lookup in lookups:
        tables[kind.model, lookup].append(kind.containing(tidy(term)))
    found = Q(pk__in=[])
    for (_model, lookup), rows in tables.items():
        found |= reached_from(reduce(or_, rows), lookup)
    return found


def find(kinds: Iterable[PublicText], term: str, author: User | None = None) -> Iterator[Found]:
    """Every text that holds the term, table by table. With an author, the term may be blank."""
    wanted, tables = pattern(term), defaultdict(list)
    for kind in kinds:
        if kind.author or not author:
            tables[kind.model].append(kind)
    for together in tables.values():
        rows = reduce(or_, (_rows(kind, term, author) for kind in together)).order_by("pk")
        for pk, *columns in rows.values_list("pk", *(k.source for k in together)).iterator(200):
            for kind, stored in zip(together, columns, strict=True):
                texts = filter(wanted.search, filter(None, kind.texts_in(stored)))
                yield from (Found(kind, str(pk), text) for text in texts)


def _rows(kind: PublicText, term: str, author: User | None) -> QuerySet[Any]:
    rows = kind.containing(term) if term else kind.model._default_manager.all()
    if author:
        rows = rows.filter(**{kind.author: author.pk})
    return rows.exclude(kind.repeats) if kind.repeats else rows


def edits_of(finds: Iterable[Found], term: str, replacement: str) -> list[Edit]:
    """One edit for each record, with the term replaced wherever it stands in these texts."""
    wanted = pattern(term)
    changes: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for kind, pk, text in finds:
        changes[kind.key, pk][text] = tidy(wanted.sub(lambda match: replacement, text))
    return [Edit(key, pk, each) for (key, pk), each in changes.items()]
