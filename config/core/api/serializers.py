from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from config.core.text import excerpt


class StrictSerializer(serializers.Serializer[Any]):
    """The base of every request: a misspelt field is refused, not ignored."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = {name for name, field in self.fields.items() if not field.read_only}
            if unknown := [excerpt(key, 40) for key in data if key not in known]:
                message = _("There is no such field.")
                raise serializers.ValidationError(
                    {key: [message] for key in unknown[:20]}, code="unknown_field"
                )
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: Any) -> dict[str, Any]:
        """The validated fields of a request's body or query."""
        serializer = cls(data=data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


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
