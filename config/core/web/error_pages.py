"""One answer for every error: the JSON shape for programs and scripts, a styled page for people."""

import math
import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from config.core.errors import Forbidden, NotFound, Refusal, TooFast, TooLarge
from config.core.hosting.outages import outage_of
from config.core.input import limits
from config.core.text import phrase
from config.core.web.http import wants_json

TITLES = {
    403: _("That is not yours to play"),
    404: _("No such card in the deck"),
    409: _("That cannot be done now"),
    413: _("That is too large"),
    429: _("Not so fast"),
    500: _("We dropped the cards"),
    503: _("Back in a moment"),
}
NOT_FOUND = phrase("There is nothing at this address. It may have been deleted.")
CSRF_FAILED = phrase("This form has expired, or cookies are off. Reload the page and try again.")
MALFORMED = phrase("This request is malformed.")


class WrongMethod(Refusal):
    status = 405


class ServerFault(Refusal):
    status = 500


def error_body(error: Refusal) -> dict[str, object]:
    body: dict[str, object] = {"code": error.code, "detail": str(error)}
    if error.field:
        body["fields"] = {error.field: [str(error)]}
    return body


def error_headers(error: Refusal) -> dict[str, str]:
    return {"Retry-After": str(math.ceil(error.seconds))} if isinstance(error, TooFast) else {}


def refusal_response(request: HttpRequest, error: Refusal) -> HttpResponse:
    headers = error_headers(error)
    if wants_json(request):
        return JsonResponse(error_body(error), status=error.status, headers=headers)
    context = {"error": error, "title": TITLES.get(error.status, _("That did not work"))}
    if request.method == "POST":  # Changing the language must lead to a page, which this is not.
        context["page_before"] = request.headers.get("Referer", "/")
    page = render_to_string("core/error.html", context, request)
    return HttpResponse(page, status=error.status, headers=headers)


def body_too_large(most: int = limits.BODY_BYTES) -> TooLarge:
    message = phrase("A request may hold at most %(size)d MB.", size=most >> 20)
    return TooLarge("too_large", message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return refusal_response(request, body_too_large())
    if isinstance(exception, DisallowedHost):
        why = phrase("This server does not answer to that name. Its owner can set ALLOWED_HOSTS.")
        return refusal_response(request, Refusal("unknown_host", why))
    return refusal_response(request, Refusal("bad_request", MALFORMED))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Forbidden("forbidden", phrase("You may not do this.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refusal_response(request, Forbidden("csrf_failed", CSRF_FAILED))


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    minutes = limits.LOCKOUT_MINUTES
    why = phrase("Too many failed log-ins: try again in %(minutes)d minutes.", minutes=minutes)
    return refusal_response(request, TooFast("locked_out", why, seconds=60 * minutes))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, NotFound("not_found", NOT_FOUND))


def server_error(request: HttpRequest) -> HttpResponse:
    message = phrase("Something went wrong on our side. Whatever was saved is safe.")
    outage = outage_of(sys.exception())  # From a middleware, which `RefusalMiddleware` never sees.
    return refusal_response(request, outage or ServerFault("server_error", message))
