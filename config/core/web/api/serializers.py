from collections.abc import Mapping
from itertools import islice
from typing import Any, ClassVar

from django.utils.translation import gettext as _
from rest_framework import serializers

from config.core.input import limits
from config.core.text import excerpt

MOST_FAULTS = 10
_LISTS = (serializers.ListField, serializers.ListSerializer)


class StrictSerializer(serializers.Serializer[Any]):
    """The base of every request: a misspelt field is refused, and so is an oversized one, unread.

    `examples` are the bodies that the docs page offers, by title. A test sends each.
    """

    examples: ClassVar[dict[str, Any]] = {}

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = {name: field for name, field in self.fields.items() if not field.read_only}
            if unknown := list(islice((key for key in data if key not in known), MOST_FAULTS)):
                message = _("There is no such field.")
                raise serializers.ValidationError(
                    {excerpt(key, 40): [message] for key in unknown}, code="unknown_field"
                )
            for name, value in data.items():
                _screen(name, known[name], value)
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        """The validated fields of a request's body or query."""
        serializer = cls(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


def _screen(key: str | int, field: Any, value: object, *, item: bool = False) -> None:
    """Refuse a list by its length or its first bad item: DRF would report on every item first."""
    try:
        _require_fit(field, value)
        if isinstance(value, list) and isinstance(field, _LISTS):
            for index, each in enumerate(value):
                _screen(index, field.child, each, item=True)
        elif item:
            field.run_validation(value)
    except serializers.ValidationError as error:
        raise serializers.ValidationError({str(key): error.detail}) from None


def _require_fit(field: Any, value: object) -> None:
    declared = getattr(field, "max_length", None)
    if isinstance(value, str):
        most = (
            declared
            if declared and isinstance(field, serializers.CharField)
            else limits.FIELD_LENGTH
        )
        # Text that is only a little too long is left to DRF, which trims its spaces first.
        if len(value) > max(most, limits.FIELD_LENGTH):
            raise _too_long(serializers.CharField, most)
    elif isinstance(value, list | dict):
        most = declared if declared and isinstance(field, _LISTS) else limits.LIST_LENGTH
        if len(value) > most:
            raise _too_long(serializers.ListField, most)


def _too_long(kind: type[serializers.Field[Any, Any, Any, Any]], most: int) -> Exception:
    message = str(kind.default_error_messages["max_length"]).format(max_length=most)
    return serializers.ValidationError(message, code="max_length")


def require_one_of(fields: dict[str, Any], first: str, second: str) -> None:
    if (first in fields) == (second in fields):
        message = _("Send exactly one of “%(first)s” and “%(second)s”.")
        raise serializers.ValidationError(message % {"first": first, "second": second})


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Stable, for programs.")
    detail = serializers.CharField(help_text="A sentence for people.")

    def get_fields(self) -> dict[str, Any]:
        # Declared here because a serializer already has an attribute called `fields`.
        messages = serializers.ListField(child=serializers.CharField())
        return super().get_fields() | {
            "fields": serializers.DictField(child=messages, required=False)
        }
