from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from config.core.spreadsheets import csv_bytes

CSV = "text/csv; charset=utf-8"


def download(name: str, content: str | bytes, content_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def csv_download(
    name: str, headings: Iterable[str], rows: Iterable[Iterable[object]]
) -> HttpResponse:
    return download(name, csv_bytes(headings, rows), CSV)
