import asyncio

from config.core.hosting.server import Application, Message, Receive, Scope, Send
from config.core.input import limits
from config.core.web.http import most_bytes


class BoundedBodies:
    """Reads no more of a body than the limit allows, where Django would spool any amount to disk.

    Django then sees an honest Content-Length, and `GuardMiddleware` words the refusal. A chunked
    body gets one too: DRF would take it for empty.
    """

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = int(dict(scope["headers"]).get(b"content-length", 0))
        body, most = b"", most_bytes(scope["path"])
        if size <= most:
            try:
                body = await _read(receive, most)
            except ConnectionAbortedError:
                return
            except TimeoutError:
                closing = [(b"connection", b"close"), (b"content-length", b"0")]
                await send({"type": "http.response.start", "status": 408, "headers": closing})
                await send({"type": "http.response.body"})
                return
            size = len(body)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % size))
        await self.application(scope | {"headers": headers}, replay, send)


async def _read(receive: Receive, most: int) -> bytes:
    """The body, or as much of it as first passes the limit."""
    body, more = bytearray(), True
    async with asyncio.timeout(limits.BODY_SECONDS):
        while more and len(body) <= most:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionAbortedError
            body += message.get("body", b"")
            more = message.get("more_body", False)
    return bytes(body)
