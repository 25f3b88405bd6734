"""The reading that some cards take on a pile, or the reason why they have none."""

from collections.abc import Sequence

from cards.bits import NATURALS
from config.core.text import phrase
from daifugo.engine.errors import IllegalMove
from daifugo.engine.hands import JOKER_BITS, jokers_in, show
from daifugo.engine.judging.readings import readings
from daifugo.engine.judging.refusals import Demand, explain, quoting
from daifugo.engine.pile import Pile, may_go_on, objection, playable
from daifugo.engine.plays import JOKERS_ALONE, Play, StandIn
from daifugo.engine.rules.house_rules import HouseRule
from daifugo.engine.rules.patterns import count_in
from daifugo.engine.rules.rule_set import Rules, kept_with_rules

# When several readings all fail, the one that got furthest explains it best.
_CHECKS = (
    "wrong_shape",
    "wrong_count",
    "must_match",
    "jokers_weakest",
    "too_weak",
    "suit_locked",
    "number_locked",
)


def resolve(
    rules: Rules,
    pile: Pile,
    cards: int,
    stand_ins: tuple[StandIn, ...] = (),
    countering: bool = False,
) -> Play:
    plays = readings(rules, cards, stand_ins, pile.reverse)
    for play in plays:
        if may_go_on(rules, pile, play, countering):
            return play
    raise refusal(rules, pile, plays, countering)


def check_opening(opening: int, cards: int) -> None:
    if opening and not cards & opening:
        raise must_open(opening)


def must_open(opening: int) -> IllegalMove:
    why = phrase("The round’s first play must hold %(card)s.", card=show(opening))
    return IllegalMove("must_open", why)


def refusal(
    rules: Rules, pile: Pile, plays: Sequence[Play], countering: bool = False
) -> IllegalMove:
    """Why none of these plays may go on the pile, and the house rules that bear on that."""
    demand = _demand(rules, pile, countering)
    codes = {objection(rules, pile, play) for play in plays}
    code = next((code for code in reversed(_CHECKS) if code in codes), "wrong_shape")
    code = "counters_only" if countering else code
    near = [rule for rule in demand.house_rules if _is_near(rule, plays)]
    quoted = near if demand.can_be_followed else dict.fromkeys([*near, *demand.house_rules])
    return IllegalMove(code, quoting(explain(code, demand), list(quoted), rules))


def _is_near(rule: HouseRule, plays: Sequence[Play]) -> bool:
    """Whether the player may have had this rule in mind."""
    return rule.when.rank is not None and any(count_in(rule.when, play) for play in plays)


@kept_with_rules
def _demand(rules: Rules, pile: Pile, countering: bool) -> Demand:
    """What could go on the pile. It is tried with the rest of the deck, so it shows no hand."""
    top, compiled = pile.top, rules.compiled
    assert top is not None
    deck = NATURALS & ~top.cards | JOKER_BITS[max(0, rules.jokers - jokers_in(top.cards))]
    openings = compiled.openings(top, pile.revolution, countering)
    can_be_followed, trumps, by_house_rule = False, [], 0
    for play in playable(rules, pile, deck, countering):
        let_on = openings & compiled.matched_by(play)
        if let_on & ~compiled.house:
            trumps.append(play)
        elif countering or objection(rules, pile, play):
            by_house_rule |= let_on
        elif play.shape is JOKERS_ALONE:
            trumps.append(play)
        else:
            can_be_followed = True
    trumps.sort(key=lambda play: play.size)
    return Demand(rules, pile, top, can_be_followed, trumps, compiled.rules_in(by_house_rule))
