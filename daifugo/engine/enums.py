"""The base of the engine's enums, whose members each have a stable code and a label."""

from enum import StrEnum
from typing import Self

from config.core.text import Phrase


class Code(StrEnum):
    """A member is stored and sent as its value, and shown as its translatable `label`."""

    label: Phrase

    def __new__(cls, value: str, label: Phrase | None = None) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label = label or Phrase(value)
        return member

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
