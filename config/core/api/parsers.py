from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import JSONParser

from config.core import limits


class ShallowJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise limits.too_deep() from None
        limits.require_shallow(data)
        return data
