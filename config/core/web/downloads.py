from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from config.core.spreadsheets import csv_bytes


def csv_download(
    name: str, headings: Iterable[str], rows: Iterable[Iterable[object]]
) -> HttpResponse:
    return HttpResponse(
        csv_bytes(headings, rows),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
