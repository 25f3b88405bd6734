"""A new secret crosses a redirect in a cookie, so that it is never stored and is shown once.

The form that makes it posts to the page that shows it.
"""

from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from config.core.accounts.cookies import browser_of

SECONDS = 60


def show_next(request: HttpRequest, name: str, secret: str, section: str) -> HttpResponse:
    response = redirect(f"{request.path}#{section}")
    response.set_signed_cookie(
        name,
        secret,
        salt=browser_of(request).key,
        max_age=SECONDS,
        path=request.path,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def render_with_secrets(
    request: HttpRequest, template: str, context: dict[str, Any], names: Collection[str]
) -> HttpResponse:
    secrets = {
        name: request.get_signed_cookie(name, None, browser_of(request).key, SECONDS)
        for name in names
        if name in request.COOKIES
    }
    response = render(request, template, context | secrets)
    for name in secrets:
        response.delete_cookie(name, path=request.path)
    return response
