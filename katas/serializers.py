"""What the katas' REST routes have in common."""

from typing import Any

from rest_framework import serializers


def fields_from(source: str, serializer: type[serializers.Serializer[Any]]) -> dict[str, Any]:
    """A serializer's fields, read from an attribute but shown beside the record's own."""
    fields = serializer().get_fields()
    for name, field in fields.items():
        field.source = f"{source}.{field.source or name}"
    return fields
