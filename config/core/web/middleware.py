import logging

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotAllowed,
    JsonResponse,
)
from django.middleware.common import CommonMiddleware
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from config.core.errors import Conflict, Refusal, TooLarge
from config.core.hosting.database import cause_of
from config.core.hosting.health import health
from config.core.hosting.outages import outage_of
from config.core.input import limits
from config.core.text import phrase
from config.core.web import rates
from config.core.web.error_pages import (
    MALFORMED,
    WrongMethod,
    body_too_large,
    error_body,
    refusal_response,
)
from config.core.web.http import is_api, is_scripted, large_body_limit, most_bytes

logger = logging.getLogger(__name__)

DELETED = Conflict("deleted", phrase("Something that this needs has just been deleted."))


class HealthMiddleware(MiddlewareMixin):
    """Answers `/health/` before the checks for HTTPS and the host's name, which a probe fails."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path_info not in ("/health/", "/health"):
            return None
        headers = {"Cache-Control": "no-store"}
        if outage := health.outage():
            return JsonResponse(error_body(outage), status=outage.status, headers=headers)
        return JsonResponse({"status": "ok"}, headers=headers)


class GuardMiddleware(MiddlewareMixin):
    """Refuses what is too large or too fast, for pages and REST alike, before any work is done."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH") or ""
        size = int(length) if str(length).isdecimal() else 0
        try:
            rates.requests.spend(request)
            if size > (most := most_bytes(request.path_info)):
                raise body_too_large(most)
            if size:
                rates.uploads.spend(request, size)
            _require_known_charset(request)
            if not is_api(request):
                _require_short_fields(request, size)
        except Refusal as error:
            return refusal_response(request, error)
        return None


def _require_known_charset(request: HttpRequest) -> None:
    """Django accepts the name of any codec, `zlib` too, and fails only when it decodes."""
    try:
        bytes(4).decode(request.encoding or "utf-8")
    except (LookupError, ValueError):
        request.encoding = "utf-8"
        raise Refusal("bad_request", MALFORMED) from None


def _require_short_fields(request: HttpRequest, size: int) -> None:
    """Django's forms take text of any length, and a refused form would send it all back."""
    why = phrase(
        "That is too long: a field holds at most %(most)d characters.", most=limits.FIELD_LENGTH
    )
    sent = [request.GET]
    if not large_body_limit(request.path_info):
        if size > limits.FORM_BYTES:
            raise TooLarge("too_large", why)
        sent.append(request.POST)
    values = (value for fields in sent for _name, values in fields.lists() for value in values)
    if any(len(value) > limits.FIELD_LENGTH for value in values):
        raise TooLarge("too_large", why)


class SlashOnlyForReads(CommonMiddleware):
    """Adds a missing slash only to a read: a redirected POST becomes a GET, and seems to work."""

    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class GZipUnlessStreaming(GZipMiddleware):
    """Compression would hold back a stream's events."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        return response if response.streaming else super().process_response(request, response)


class RefusalMiddleware(MiddlewareMixin):
    """Words an uncaught refusal, a wrong method or a database's failure for whoever asked."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        why = phrase("This address does not answer to that. Go back, and use the page’s buttons.")
        explained = refusal_response(request, WrongMethod("method_not_allowed", why))
        explained["Allow"] = response["Allow"]
        return explained

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if outage := outage_of(error):
            logger.error("The database failed: %s", cause_of(error))
            health.note(outage)
            error = outage
        elif _lost_a_row(error):
            logger.warning("A row was deleted under a request: %s", type(error).__qualname__)
            error = DELETED
        return refusal_response(request, error) if isinstance(error, Refusal) else None


def _lost_a_row(error: Exception) -> bool:
    """Whether someone else deleted a row between two of this request's queries."""
    dangling = isinstance(error, IntegrityError) and "foreign key" in cause_of(error).lower()
    return dangling or isinstance(error, ObjectDoesNotExist)


class ReplyMiddleware(MiddlewareMixin):
    """Keeps REST's replies out of caches, and leaves a script to follow its own redirects."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if is_api(request):
            response.headers.setdefault("Cache-Control", "no-store")  # It may hold a hand.
        elif is_scripted(request) and response.status_code == 302:
            # `fetch` would follow it, and use up the messages meant for the page that comes next.
            response.status_code = 204
        return response
