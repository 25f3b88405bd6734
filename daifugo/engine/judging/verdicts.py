"""Settling an argument away from any game."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from cards.card import Suit
from cards.notation import split_cards
from config.core.errors import Refusal
from config.core.text import Phrase, excerpt, phrase
from daifugo.engine.errors import IllegalMove
from daifugo.engine.hands import read_hand
from daifugo.engine.judging.readings import Words, read_play, read_words
from daifugo.engine.judging.resolving import check_opening, resolve
from daifugo.engine.pile import Pile, lead_over, put_on
from daifugo.engine.plays import JOKERS_ALONE, SET, STAIRS, Play
from daifugo.engine.results import Reason, foul_of
from daifugo.engine.rules.effects import Effects
from daifugo.engine.rules.rule_set import Rules

_SUITS = {sign: suit for suit in Suit for sign in (suit.code, suit.symbol)}


class Verdict(NamedTuple):
    """`code` and `detail` say why not. `foul` is what going out on the play would be."""

    legal: bool
    code: str | None = None
    detail: Phrase | str | None = None
    reading: Play | None = None
    effects: Effects = ()
    foul: Reason | None = None
    house_rules: tuple[str, ...] = ()  # the names of the house rules that would fire
    fired: tuple[int, ...] = ()  # and their positions
    towards_four: int = 0  # of the pile that the play would leave

    def to_json(self) -> dict[str, Any]:
        if_any = {"house_rules": list(self.house_rules), "towards_four": self.towards_four}
        return {
            "legal": self.legal,
            "code": self.code,
            "detail": self.detail and str(self.detail),
            "reading": self.reading and self.reading.words,
            "effects": [effect.value for effect in self.effects],
            "foul": self.foul is not None,
        } | {key: value for key, value in if_any.items() if value}


def judge(
    rules: Rules,
    cards: Words,
    pile: Words = (),
    revolution: bool = False,
    jack_back: bool = False,
    locks: Mapping[str, Any] | None = None,
    countering: bool = False,
    sealed: bool = False,
    opening: str | None = None,
    must_match: bool = False,
    stacked: int = 0,
) -> Verdict:
    """May these cards go on this pile, and what would they do? Unreadable input is refused.

    `opening` is the card that the play must hold. `countering` and `sealed` are as in a `Round`,
    and `must_match` and `stacked` as in a `Pile`.
    """
    locks, laid = locks or {}, split_cards(pile)
    with _blaming("pile"):
        top = read_play(laid, rules, revolution != jack_back) if laid else None
    suits, number = read_suits(locks.get("suits") or ()), bool(locks.get("number"))
    is_set = top is not None and top.shape is SET
    before = Pile(top, revolution, jack_back, suits, number, must_match and is_set, stacked)
    with _blaming("cards"):
        held, stand_ins = read_words(cards)
    with _blaming("opening"):
        needed = read_hand([opening]) if opening else 0
    try:
        check_opening(needed, held)
        play = resolve(rules, before, held, stand_ins, countering)
    except IllegalMove as why:
        return Verdict(False, why.code, why.message)
    after, effects, impact = put_on(rules, before, play, sealed, countering)
    foul = foul_of(rules, before, play)
    fired = impact.fired(effects, fouled=bool(foul))
    names = rules.house_rule_names(fired)
    return Verdict(True, None, None, play, effects, foul, names, fired, after.towards_four)


def compare(
    a: Words, b: Words, revolution: bool = False, *, joker_reverses: bool = False
) -> Literal["a", "b", "equal"] | None:
    """Which of two cards or plays is stronger, or None when their shapes differ.

    Under the option `joker_reverses`, a revolution makes jokers alone the weakest play.
    """
    with _blaming("a"):
        first = _read_any(a, revolution)
    with _blaming("b"):
        second = _read_any(b, revolution)
    if first.size != second.size or (first.shape is STAIRS) != (second.shape is STAIRS):
        return None
    jokers = (first.shape is JOKERS_ALONE) - (second.shape is JOKERS_ALONE)
    if revolution and joker_reverses:
        jokers = -jokers
    lead = jokers or lead_over(second, first, revolution)
    return "equal" if lead == 0 else "a" if lead > 0 else "b"


def _read_any(words: Words, revolution: bool) -> Play:
    # A joker stands beyond the ends only when it is said to.
    words = split_cards(words)
    beyond_ends = any(sign in word for word in words for sign in "+-")
    return read_play(words, Rules(stairs=True, joker_beyond_ends=beyond_ends), revolution)


def read_suits(words: Words) -> int:
    suits = 0
    for word in split_cards(words):
        if word.upper() not in _SUITS:
            why = phrase("“%(text)s” is not a suit: write S, H, D or C.", text=excerpt(word))
            raise Refusal("unreadable_suit", why, "locks")
        suits |= 1 << _SUITS[word.upper()]
    return suits


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.field = field
        raise
