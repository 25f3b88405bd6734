from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any

from rest_framework.parsers import BaseParser, JSONParser

from config.core.errors import TooLarge
from config.core.input import limits
from config.core.text import phrase


class ShallowJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read()
        if body.count(b"]") + body.count(b"}") > limits.JSON_NESTS:
            why = phrase(
                "JSON may hold at most %(most)d lists and objects.", most=limits.JSON_NESTS
            )
            raise TooLarge("too_large", why)
        try:
            data = super().parse(BytesIO(body), media_type, parser_context)
        except RecursionError:
            raise limits.too_deep() from None
        limits.require_shallow(data)
        return data


class UnreadJSONParser(BaseParser):
    """Gives the bytes, for a worker to read: parsing megabytes here would stall the process."""

    media_type = JSONParser.media_type

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        return stream.read()


class FileParser(UnreadJSONParser):
    """The body is a file, whatever type it claims: `curl --data-binary` calls it a form."""

    media_type = "*/*"
