import logging
from collections.abc import Callable

from django.contrib.auth.models import User
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.common import CommonMiddleware
from django.middleware.gzip import GZipMiddleware

from config.core import limits, rates
from config.core.database import OUTAGES, cause_of
from config.core.error_pages import body_too_large, error_body, refusal_response
from config.core.errors import Refusal, Unavailable
from config.core.text import phrase

logger = logging.getLogger(__name__)

NO_DATABASE = Unavailable(
    "database_unavailable",
    phrase("The database is out of reach. Whatever was saved is safe: try again in a moment."),
)


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)


class HealthMiddleware(Middleware):
    """Answers `/health/` first of all, since a probe comes by plain HTTP and under any name."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info not in ("/health/", "/health"):
            return self.get_response(request)
        headers = {"Cache-Control": "no-store"}
        try:
            User.objects.exists()
        except (*OUTAGES, DatabaseError):
            return JsonResponse(error_body(NO_DATABASE), status=503, headers=headers)
        return JsonResponse({"status": "ok"}, headers=headers)


class GuardMiddleware(Middleware):
    """Refuses what is too large or too fast, for pages and REST alike, before any work is done."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        size = int(length) if str(length).isdecimal() else 0
        try:
            rates.requests.spend(request)
            if size > limits.BODY_BYTES:
                raise body_too_large()
            if size:
                rates.uploads.spend(request, size)
        except Refusal as error:
            return refusal_response(request, error)
        return self.get_response(request)


class SlashOnlyForReads(CommonMiddleware):
    """Clients follow a redirected POST with a GET, which would look like success."""

    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class GZipUnlessStreaming(GZipMiddleware):
    """Compression would hold back a stream's events."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        return response if response.streaming else super().process_response(request, response)


class RefusalMiddleware(Middleware):
    """Answers with any refusal that a view leaves uncaught, and with 503 for a lost database."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OUTAGES):
            logger.error("The database failed: %s", cause_of(error))
            error = NO_DATABASE
        return refusal_response(request, error) if isinstance(error, Refusal) else None
