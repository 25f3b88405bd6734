"""A rule set: its options, checked and frozen, and their compiled form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, Self, TypeVar, TypeVarTuple
from zlib import crc32

from config.core.errors import Refusal
from config.core.text import excerpt, phrase, plural
from daifugo.engine.rules.compiled import Compiled, compile_rules
from daifugo.engine.rules.options import OPTIONS, OptionValues

V = TypeVar("V")
Args = TypeVarTuple("Args")


@dataclass(frozen=True, kw_only=True)
class Rules(OptionValues):
    """One rule set. `Rules()` has everything off."""

    def __post_init__(self) -> None:
        for key, declared in OPTIONS.items():
            object.__setattr__(self, key, declared.clean(getattr(self, key)))

    def __hash__(self) -> int:
        return self._fingerprint

    @cached_property
    def _fingerprint(self) -> int:
        # Rules key the caches of the inner loop. Unlike `hash`, this is alike in every process.
        return crc32(repr(self).encode())

    @cached_property
    def compiled(self) -> Compiled:
        return compile_rules(self)

    @property
    def locks_suits(self) -> bool:
        return self.suit_lock or self.partial_lock or self.tight_lock

    def __getstate__(self) -> dict[str, Any]:
        # The caches stay behind when rules cross to another process.
        return {key: getattr(self, key) for key in OPTIONS}

    def house_rule_names(self, positions: tuple[int, ...]) -> tuple[str, ...]:
        """Each name once: several rules may share one."""
        if not positions:
            return ()
        return tuple(dict.fromkeys(self.house_rules[at].name for at in positions))

    def check_jokers(self, count: int) -> None:
        """Refuse more jokers than this deck has."""
        if count > self.jokers:
            few = plural(
                "These rules have only %(count)d joker.",
                "These rules have only %(count)d jokers.",
                self.jokers,
            )
            none = phrase("These rules have no jokers.")
            raise Refusal("too_many_jokers", few if self.jokers else none)

    def changes_from(self, base: "Rules") -> dict[str, Any]:
        """The options that make these rules out of `base`."""
        before = base.to_json()
        return {key: value for key, value in self.to_json().items() if value != before[key]}

    @classmethod
    def from_json(cls, options: Mapping[str, Any]) -> Self:
        """Rules from stored or sent options. A missing option is off."""
        for key in options:
            if key not in OPTIONS:
                unknown = phrase("There is no option called “%(name)s”.", name=excerpt(str(key)))
                raise Refusal("unknown_option", unknown, "rules")
        return cls(**options)

    def to_json(self) -> dict[str, Any]:
        return {key: declared.to_json(getattr(self, key)) for key, declared in OPTIONS.items()}


def kept_with_rules(work_out: Callable[[Rules, *Args], V]) -> Callable[[Rules, *Args], V]:
    """Cache a function of a rule set with that set's other caches, so that all go when it does."""

    @wraps(work_out)
    def remembered(rules: Rules, *args: *Args) -> V:
        value: V = rules.compiled.answers[work_out, args]
        return value

    return remembered
