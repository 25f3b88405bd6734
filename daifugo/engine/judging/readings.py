"""From written cards to the plays that they could be."""

from collections.abc import Iterable
from functools import lru_cache

from cards.bits import to_bits
from cards.card import Suit
from cards.notation import UnreadableCard, read_card, split_cards
from config.core.text import Phrase, excerpt, phrase
from daifugo.engine.errors import IllegalMove, UnreadableMove
from daifugo.engine.hands import OF_RANK, OF_SUIT, POSITION, THREE, TWO, show
from daifugo.engine.plays import MIN_STAIRS, STAIRS, Play, Shapes, StandIn, all_plays
from daifugo.engine.rules.rule_set import Rules

Words = str | Iterable[str]

# Rules that allow every shape, for reading a play that was judged already or needs no judging.
ANY_SHAPE = Rules(stairs=True, joker_beyond_ends=True, emperor=True)

_BEYOND = {"+": TWO + 1, "-": THREE - 1}


def read_words(words: Words) -> tuple[int, tuple[StandIn, ...]]:
    """The cards, and what any jokers among them are said to stand for."""
    parts = [word.partition("=") for word in split_cards(words)]
    cards = to_bits(read_card(card or equals + reading) for card, equals, reading in parts)
    stand_ins = (_read_stand_in(card, reading) for card, equals, reading in parts if equals)
    return cards, tuple(sorted(stand_ins))


def _read_stand_in(card: str, reading: str) -> StandIn:
    sign = next((sign for sign in _BEYOND if sign in reading), None)
    try:
        # Any rank will do in place of the sign: only the suit is wanted.
        stood_for = read_card(reading.replace(sign, "A") if sign else reading)
    except UnreadableCard:
        stood_for = None
    if not read_card(card).is_joker or not stood_for or stood_for.rank is None:
        unreadable = phrase(
            "“%(text)s” is not a joker’s reading: write one like JK=S6.",
            text=excerpt(f"{card}={reading}"),
        )
        raise UnreadableMove("unreadable_reading", unreadable)
    position = _BEYOND[sign] if sign else POSITION[stood_for.rank]
    return StandIn(position, int(stood_for.suit or Suit.SPADES))


def preference(play: Play, reverse: bool) -> tuple[bool, int, tuple[StandIn, ...]]:
    """Sorts the default reading first: a set, then the strongest, then suits in S H D C order."""
    return play.shape is STAIRS, play.low if reverse else -play.low, play.stand_ins


def readings(
    rules: Rules, cards: int, stand_ins: tuple[StandIn, ...] = (), reverse: bool = False
) -> tuple[Play, ...]:
    """The plays that use all these cards and fit what was said of the jokers, default first."""
    found = _readings(cards, stand_ins, reverse, rules.shapes)
    if not found:
        raise _not_a_play(rules, cards, stand_ins)
    return found


@lru_cache(maxsize=1 << 14)
def _readings(
    cards: int, stand_ins: tuple[StandIn, ...], reverse: bool, shapes: Shapes
) -> tuple[Play, ...]:
    fitting = (
        play
        for play in all_plays(shapes, cards)
        if play.cards == cards and len(set(stand_ins) & set(play.stand_ins)) == len(stand_ins)
    )
    return tuple(sorted(fitting, key=lambda play: preference(play, reverse)))


def _not_a_play(rules: Rules, cards: int, stand_ins: tuple[StandIn, ...]) -> IllegalMove:
    if not cards:
        return IllegalMove("no_cards", phrase("Choose at least one card to play."))
    if limit := _limit_broken(rules.shapes, cards, stand_ins):
        return IllegalMove("not_a_play", phrase(limit.message, cards=show(cards)))
    if _readings(cards, (), False, rules.shapes):
        named = " ".join(stand_in.code for stand_in in stand_ins)
        why = phrase("%(reading)s does not fit these cards.", reading=named)
        return IllegalMove("bad_reading", why)
    return IllegalMove(
        "not_a_play", phrase(_what_it_lacks(rules, cards).message, cards=show(cards))
    )


def _limit_broken(shapes: Shapes, cards: int, stand_ins: tuple[StandIn, ...]) -> Phrase | None:
    """The option but for which these cards would be a play, if there is one."""
    unlimited = shapes._replace(max_set=0, stairs_jokers="any", stairs_without_twos=False)
    play = next(iter(_readings(cards, stand_ins, False, unlimited)), None)
    if play is None:
        return None
    if play.shape is not STAIRS:
        return phrase("%(cards)s is not a play: a set holds at most four cards.")
    if shapes.stairs_jokers == "none" and play.stand_ins:
        return phrase("%(cards)s is not a play: stairs may hold no joker.")
    if shapes.stairs_jokers == "inside" and play.ends_in_a_joker:
        return phrase("%(cards)s is not a play: a joker may not be at either end of stairs.")
    return phrase("%(cards)s is not a play: stairs may hold no 2.")


def _what_it_lacks(rules: Rules, cards: int) -> Phrase:
    if rules.emperor and not rules.stairs:
        return phrase(
            "%(cards)s is not a play: a play is one rank, "
            "or four in a row with one of each suit and no joker."
        )
    if not rules.stairs:
        return phrase("%(cards)s is not a play: a play is cards of one rank.")
    one_suit = sum(1 for of_suit in OF_SUIT if cards & of_suit) == 1
    if (
        one_suit
        and cards.bit_count() >= MIN_STAIRS
        and cards & OF_RANK[TWO]
        and cards & OF_RANK[THREE]
    ):
        return phrase("%(cards)s is not a play: in stairs, 2 is not next to 3.")
    if rules.emperor:
        return phrase(
            "%(cards)s is not a play: a play is one rank, three or more in a row of one suit, "
            "or four in a row with one of each suit and no joker."
        )
    return phrase(
        "%(cards)s is not a play: a play is one rank, or three or more in a row of one suit."
    )


def read_play(words: Words, rules: Rules = ANY_SHAPE, reverse: bool = False) -> Play:
    """The default reading of written cards, as if they were led."""
    return readings(rules, *read_words(words), reverse)[0]
