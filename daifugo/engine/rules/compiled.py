"""A rule set made ready to play: `Rules.compiled`. Each kind of play is matched once.

Sets of triggers are bit sets, so the ones that fire are an intersection: those whose `when` the
play matches, whose `on` the pile matches, and whose `order` holds.
"""

from collections.abc import Callable
from functools import cache, lru_cache, reduce
from operator import or_
from typing import Any, TypeVar

from cards.bits import JOKERS, indexes
from daifugo.engine.hands import OF_RANK
from daifugo.engine.plays import EVERY_SUIT, MAX_SET, Play, jokers_alone, sets_in, stairs_in
from daifugo.engine.rules.house_rules import HouseRule
from daifugo.engine.rules.impacts import NO_IMPACT, Impact, impact_of
from daifugo.engine.rules.options import OptionValues
from daifugo.engine.rules.patterns import cards_for_sets, matching, reaches_stairs
from daifugo.engine.rules.triggers import Trigger, triggers_of

K = TypeVar("K")
V = TypeVar("V")

_MOST_REMEMBERED = 1 << 13


class _Memo(dict[K, V]):
    """A cache that is read as a dict, which is twice as fast as a call."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


@cache
def _kind_of(play: Play) -> Play:
    """The play less all that no pattern looks at, so that similar plays share a cache entry."""
    return play._replace(cards=play.cards & JOKERS, stand_ins=())


class Compiled:
    def __init__(self, rules: OptionValues) -> None:
        self._rules = rules
        self.triggers = triggers_of(rules)
        self.powers = frozenset(do for each in self.triggers for do, _ in each.rule.then)
        self.can_beat = self._where(lambda each: each.rule.beats)
        self.house = self._where(lambda each: each.effect is None)
        self.can_counter = self.house & self._where(lambda each: each.rule.is_counter)
        self.in_order = [
            self._where(lambda each: each.rule.order != "revolution"),
            self._where(lambda each: each.rule.order != "normal"),
        ]
        self._need_a_pile = self._where(lambda each: each.rule.on)
        # A large hand has more plays than a memo holds. So behind each memo keyed by play is a
        # smaller one keyed by `_kind_of`, from which it is refilled cheaply.
        when_kind, impacts_by_kind = _Memo(self._match_play), _Memo(self._add_up)
        self._when: _Memo[Play, int] = _Memo(lambda play: when_kind[_kind_of(play)])
        self._impacts: _Memo[tuple[Play, int], Impact] = _Memo(
            lambda key: impacts_by_kind[_kind_of(key[0]), key[1]]
        )
        self._on = _Memo(self._match_pile)
        self._reach = _Memo(self._reach_of)
        self._let_on = _Memo(self._let_on_of_rank)
        self.answers: _Memo[Any, Any] = _Memo(lambda call: call[0](rules, *call[1]))

    def impact(self, play: Play, pile: Play | None = None, revolution: bool = False) -> Impact:
        """What a play does on this pile, however it came to be legal."""
        fired = self._when[play] & self.in_order[revolution]
        if fired & self._need_a_pile:
            fired &= self._on[pile]
        return self._impacts[play, fired] if fired else NO_IMPACT

    def openings(self, pile: Play, revolution: bool, countering: bool = False) -> int:
        """The triggers that would let a play go on this pile whatever its shape and strength."""
        wanted = self.can_counter if countering else self.can_beat
        return wanted and wanted & self._on[pile] & self.in_order[revolution]

    def let_on(self, openings: int, hand: int) -> list[Play]:
        """Every play in a hand that takes one of the openings."""
        cards, stairs = self._reach[openings]
        jokers, rest = hand & JOKERS, hand & cards
        found = [*self._let_on[openings, jokers]] if jokers else []
        while rest:
            of_rank = rest & OF_RANK[(rest.bit_length() - 1) >> 2]
            found += self._let_on[openings, of_rank | jokers]
            rest ^= of_rank
        if stairs:
            found += [play for play in stairs_in(self._rules, hand) if self._when[play] & openings]
        return found

    def matched_by(self, play: Play) -> int:
        """The triggers that a play could set off, on some pile and in some order."""
        return self._when[play]

    def house_rules_about(self, play: Play) -> list[int]:
        """The positions of the house rules that this play could set off."""
        triggers = self._listed(self._when[play])
        return [each.position for each in triggers if each.position is not None]

    def allowed_on(self, pile: Play | None) -> int:
        """The triggers that could fire on this pile."""
        return self._on[pile]

    def rules_in(self, triggers: int) -> list[HouseRule]:
        return [each.rule for each in self._listed(triggers)]

    def _where(self, holds: Callable[[Trigger], object]) -> int:
        return sum(1 << at for at, trigger in enumerate(self.triggers) if holds(trigger))

    def _listed(self, triggers: int) -> list[Trigger]:
        return [self.triggers[at] for at in indexes(triggers)]

    def _match_play(self, play: Play) -> int:
        return self._where(
            lambda each: (
                matching(each.rule.when, play, self._rules)
                and (play.suits == EVERY_SUIT or not each.every_suit)
            )
        )

    def _match_pile(self, pile: Play | None) -> int:
        if pile and pile != (kind := _kind_of(pile)):
            return self._on[kind]
        return self._where(
            lambda each: not each.rule.on or (pile and matching(each.rule.on, pile, self._rules))
        )

    def _add_up(self, key: tuple[Play, int]) -> Impact:
        play, fired = key
        return impact_of(self._listed(fired), play)

    def _let_on_of_rank(self, key: tuple[int, int]) -> tuple[Play, ...]:
        """Of the sets in some cards of one rank, or of jokers alone, those that take an opening."""
        openings, cards = key
        plays = sets_in(cards) or jokers_alone(cards)
        most = self._rules.max_set or MAX_SET
        return tuple(play for play in plays if self._when[play] & openings and play.size <= most)

    def _reach_of(self, openings: int) -> tuple[int, bool]:
        """For these openings: the cards that a set could use, and whether stairs could match."""
        patterns = [each.rule.when for each in self._listed(openings)]
        cards = reduce(or_, map(cards_for_sets, patterns), 0)
        return cards, any(reaches_stairs(pattern, self._rules) for pattern in patterns)


# Equal rule sets share one, since every request reads its rules afresh.
compile_rules = lru_cache(maxsize=64)(Compiled)
