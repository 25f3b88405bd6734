"""The rules as the policy reads them. This runs once for a rule set, and is never compiled."""

from cards.bits import JOKERS, NATURALS, RANKS
from daifugo.bots.kernel.layout import KernelRules
from daifugo.engine import Do, Play, Rules
from daifugo.engine.hands import OF_RANK, OF_SUIT, TWO
from daifugo.engine.plays import MAX_SET, SET
from daifugo.engine.rules.house_rules import PATTERN_SUITS
from daifugo.engine.rules.patterns import cards_for_sets

# For each of these, the policy is told which ranks have such a power, in a set of that size.
_RANK_POWERS = (
    *(({do}, 1) for do in (Do.CLEAR, Do.SKIP)),
    ({Do.GIVE, Do.GIVE_BACK}, 1),
    *(({do}, 1) for do in (Do.DISCARD, Do.BOMB, Do.BACK, Do.REVERSE, Do.TAKE)),
    ({Do.REVOLUTION, Do.GO_OUT, Do.GO_OUT_IF_UNBEATEN}, 3),
)
_SWITCHES = (
    *("pass_lock", "lead_pass", "beat_own_play", "stairs", "stairs_overlap", "joker_beyond_ends"),
    *("suit_lock", "partial_lock", "tight_lock", "joker_starts_lock", "number_lock"),
    *("must_choose", "foul_follows_back", "finish_clears", "miyako_ochi", "gekokujo"),
    *("revolution", "spade_three", "sandstorm", "ambulance", "rokurokubi", "coup"),
    *("stairs_effects", "emperor", "stairs_without_twos", "joker_reverses", "four_clears"),
)


def describe(encoded: KernelRules, rules: Rules) -> None:
    _describe_trumps(encoded, rules)
    for revolution in (0, 1):
        ranks = range(TWO, -1, -1) if revolution else range(TWO + 1)
        bits = [
            not powers.isdisjoint(_powers_of(rules, rank, size, revolution))
            for powers, size in _RANK_POWERS
            for rank in ranks
        ]
        cuts = bits[: len(RANKS)]
        encoded.cutting[revolution] = sum(bit << 4 * at for at, bit in enumerate(cuts))
        fouls = (rank for rank in ranks if Do.FOUL in _powers_of(rules, rank, 1, revolution))
        encoded.risky[revolution] = encoded.fouling[revolution] | sum(OF_RANK[at] for at in fouls)
        bits += [_is_trump(encoded, rank, revolution) for rank in ranks]
        for at, bit in enumerate([*bits, *_option_bits(encoded, rules)]):
            encoded.words[revolution, at // 63] |= bit << at % 63


def _powers_of(rules: Rules, rank: int, size: int, revolution: int) -> set[Do]:
    suits = (1 << size) - 1 << 1
    play = Play(SET, size, rank, rank, suits, suits << 4 * rank)
    return set(rules.compiled.impact(play, None, bool(revolution)).counts)


def _describe_trumps(encoded: KernelRules, rules: Rules) -> None:
    """For each rule that lets a set beat the pile: the cards that it can use, and how many."""
    for at, trigger in enumerate(rules.compiled.triggers):
        when = trigger.rule.when
        if trigger.rule.beats and when.shape != "stairs":
            suits = sum(OF_SUIT[PATTERN_SUITS.index(suit)] for suit in when.suits) or NATURALS
            encoded.trump_cards[at] = cards_for_sets(when) & suits or JOKERS
        encoded.trump_sizes[at] = min(when.min or 1, MAX_SET)


def _is_trump(encoded: KernelRules, rank: int, revolution: int) -> bool:
    triggers = int(encoded.house_beats & encoded.in_order[revolution])
    usable = (cards for at, cards in enumerate(encoded.trump_cards) if triggers >> at & 1)
    return any(cards & OF_RANK[rank] for cards in usable)


def _option_bits(encoded: KernelRules, rules: Rules) -> list[bool]:
    return [
        *(getattr(rules, name) for name in _SWITCHES),
        *(name in rules.forbidden_finish for name in ("joker", "strongest", "weakest")),
        *(bool(encoded[name]) for name in ("foul", "equal_rank", "equal_skip", "equal_match")),
        *(rules.stairs_revolution == size for size in (4, 5)),
        *(rules.stairs_jokers == where for where in ("inside", "none")),
    ]
