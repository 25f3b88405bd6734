import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from io import BytesIO
from typing import IO, Any, TypeVar

from django.core import signals
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import close_old_connections
from django.http import HttpResponseBase, JsonResponse
from django.urls import set_script_prefix

from config.core.errors import Refusal
from config.core.input import limits
from config.core.web.error_pages import MALFORMED, error_body
from config.core.web.rates import ARRIVED

T = TypeVar("T")


class Handler(ASGIHandler):
    """Runs each request, middleware and all, in one visit to one of a fixed number of threads.

    Django's own handler starts a thread for every request, without limit, and a stream keeps that
    thread and its database connection until it ends. Here a stream holds neither, and a crowd
    queues for a thread instead of draining the connection pool.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(limits.REQUEST_THREADS, thread_name_prefix="request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        set_script_prefix(get_script_prefix(scope))
        with await self.read_body(receive) as body:
            response = await self._in_thread(self._respond, scope, body, time.monotonic())
        if response.streaming:
            await self._stream(response, receive, send)
        else:
            await self.send_response(response, send)

    async def read_body(self, receive: Any) -> Any:
        """`BoundedBodies` holds it whole. Django would copy it to a disk, which may be full."""
        return BytesIO((await receive())["body"])

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        try:
            return super().create_request(scope, body_file)
        except (LookupError, TypeError, ValueError):  # Its Content-Type cannot be parsed.
            return None, JsonResponse(error_body(Refusal("bad_request", MALFORMED)), status=400)

    def _in_thread(self, work: Callable[..., T], *args: Any) -> asyncio.Future[T]:
        """In a context of its own, so that no request inherits the language of the last."""
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, copy_context().run, work, *args)

    def _respond(self, scope: Any, body: IO[bytes], arrived: float) -> HttpResponseBase:
        signals.request_started.send(type(self), scope=scope)
        response: HttpResponseBase
        request, response = self.create_request(scope, body)
        if request:
            request.META[ARRIVED] = arrived
            response = self.get_response(request)
        if response.streaming:
            close_old_connections()
        else:
            response.close()  # Its content stays.
        return response

    async def _stream(self, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Until it ends, or its reader goes."""
        sending = asyncio.create_task(self.send_response(response, send))
        listening = asyncio.create_task(receive())
        try:
            await asyncio.wait([sending, listening], return_when=asyncio.FIRST_COMPLETED)
        finally:
            listening.cancel()
            sending.cancel()
        with suppress(asyncio.CancelledError):
            await sending
        await self._in_thread(response.close)
