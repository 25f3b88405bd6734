"""Logs that can be shared: they hold no token and no hand."""

import asyncio
import logging
import traceback
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError

from config.core.hosting.outages import is_outage

# Errors whose first line is about the code or the machine. Any other may quote a card or a token.
_QUOTABLE = (AttributeError, ImportError, InterfaceError, NameError, OperationalError, OSError)
# Some clients offer HTTP/2 with every request, and are answered well without it.
_UPGRADE_NOTES = ("Unsupported upgrade request", "No supported WebSocket library")


class Discreet(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if record.name == "django.request" and (request := getattr(record, "request", None)):
            # The route's pattern in place of the path, which can be a secret link.
            route = request.resolver_match.route if request.resolver_match else "?"
            record.msg = "%s %s /%s"
            record.args = (getattr(record, "status_code", ""), request.method, route)
        if record.name == "uvicorn.error" and str(record.msg).startswith(_UPGRADE_NOTES):
            return False
        _abridge_errors(record)
        # A request cut off at shutdown has already been counted in one line.
        return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)


def _abridge_errors(record: logging.LogRecord) -> None:
    """Django quotes in full the error of a hook that fails after a commit."""
    match record.args:
        case (*others, BaseException() as error):
            record.args = (*others, _last_line(error))
            if is_outage(error):  # Its frames would only bury the cause.
                record.exc_info = None


class Formatter(logging.Formatter):
    """Tracebacks with every frame, but with only those messages that are known to be safe."""

    def formatException(self, ei: Any) -> str:  # noqa: N802 (the standard library's name)
        return super().formatException(ei) if settings.DEBUG else _traceback(ei[1])


def _traceback(error: BaseException | None) -> str:
    parts: dict[int, str] = {}
    while error and id(error) not in parts:
        frames = "".join(traceback.format_tb(error.__traceback__))
        parts[id(error)] = f"Traceback (most recent call last):\n{frames}{_last_line(error)}"
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\n\nwhich led to:\n\n".join(reversed(parts.values()))


def _last_line(error: BaseException) -> str:
    name, message = type(error).__qualname__, str(error).partition("\n")[0]
    return f"{name}: {message}" if isinstance(error, _QUOTABLE) else name
