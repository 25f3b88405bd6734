from functools import cached_property
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet

PAGES_AHEAD = 4
LAST_PAGE = 1_000_000


class NearPaginator(Paginator[Any]):
    """Counts only a few pages past the one asked for, so a long table costs no more."""

    def __init__(self, rows: QuerySet[Any], per_page: int, page: str) -> None:
        super().__init__(rows, per_page)
        self.rows = rows
        number = int(page) if page.isdecimal() and len(page) <= len(str(LAST_PAGE)) else 1
        self.horizon = (number + PAGES_AHEAD) * per_page

    @cached_property
    def count(self) -> int:
        return self.rows.order_by().values("pk")[: self.horizon].count()

    @property
    def has_more(self) -> bool:
        return self.count == self.horizon
