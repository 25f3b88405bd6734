"""The errors that people are meant to read. Each has a stable code and an HTTP status."""

from config.core.text import Phrase, phrase


class Refusal(Exception):
    """Unreadable or illegal input. `field` names the input at fault, where there is one."""

    status = 400

    def __init__(self, code: str, message: Phrase | str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return str(self.message)


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """A fair request at the wrong moment: stale, out of turn, or too late."""

    status = 409


class TooLarge(Refusal):
    status = 413


class TooFast(Refusal):
    """`seconds` is how long to wait before asking again."""

    status = 429

    def __init__(
        self, code: str, message: Phrase | str, field: str | None = None, seconds: float = 1
    ) -> None:
        super().__init__(code, message, field)
        self.seconds = seconds


class Unavailable(Refusal):
    status = 503


def busy() -> Unavailable:
    return Unavailable("busy", phrase("The server is busy: try again in a moment."))
