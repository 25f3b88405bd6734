"""Dealing, and starting a round. Chance ends here: a `Deal` and the moves replay exactly."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cards import deck
from cards.bits import FIRST_JOKER, JOKERS, to_bits
from cards.card import Rank
from cards.notation import read_cards
from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.engine.choices import Choice, Phase
from daifugo.engine.events import Event
from daifugo.engine.hands import (
    OF_RANK,
    POSITION,
    best_cards,
    joined,
    jokers_in,
    without,
    worst_cards,
)
from daifugo.engine.judging.readings import Words
from daifugo.engine.moves import Action
from daifugo.engine.referee import Referee, holder
from daifugo.engine.rules.effects import Effect
from daifugo.engine.rules.leads import leading_card
from daifugo.engine.rules.option_kinds import MAX_PLAYERS, MIN_PLAYERS
from daifugo.engine.rules.rule_set import Rules
from daifugo.engine.state import Gift, Round

_ABOVE_TEN = JOKERS | sum(OF_RANK[POSITION[Rank.JACK] :])


class Deal(NamedTuple):
    """Hands that share no card index, and the seat that leads if the rules leave it to chance."""

    hands: tuple[int, ...]
    drawn_seat: int = 0


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise Refusal("bad_players", phrase("A game has 2 to 8 players."), "seats")


def deal(rules: Rules, players: int, rng: Random = deck.SYSTEM_RANDOM) -> Deal:
    check_players(players)
    cards = range(FIRST_JOKER + rules.jokers)
    aside = rng.sample(range(FIRST_JOKER), len(cards) % players) if rules.even_deal else []
    shuffled = deck.shuffled([card for card in cards if card not in aside], rng)
    hands = deck.deal(shuffled, players, first=rng.randrange(players))
    return Deal(tuple(sum(1 << card for card in hand) for hand in hands), rng.randrange(players))


def staged_deal(rules: Rules, hands: Sequence[Words], rng: Random = deck.SYSTEM_RANDOM) -> Deal:
    """A deal of chosen hands, which need not use the whole deck."""
    check_players(len(hands))
    dealt: list[int] = []
    for words in hands:
        dealt.append(to_bits(read_cards(words), taken=sum(dealt)))
    if not all(dealt):
        raise Refusal("empty_hand", phrase("Every hand needs at least one card."))
    rules.check_jokers(jokers_in(sum(dealt) & JOKERS))
    return Deal(tuple(dealt), rng.randrange(len(dealt)))


def start_round(
    rules: Rules, dealt: Deal, previous: Sequence[int] = (), leader: int | None = None
) -> tuple[Round, list[Event]]:
    """A new round, and the tributes paid at its start.

    `previous` is last round's seats, best first. `leader` fixes the lead, unless an exchange is
    followed by a lead from a three.
    """
    hands = [joined(0, hand) for hand in dealt.hands]
    if leader is not None and leader not in range(len(hands)):
        why = phrase("The leader must be a seat from 0 to %(last)d.", last=len(hands) - 1)
        raise Refusal("bad_leader", why, "leader")
    upheaval = _cataclysm(rules, hands, previous)
    _hand_over(hands, upheaval)
    if leader is None:
        leader = _leader(rules, Deal(tuple(hands), dealt.drawn_seat), previous)
    pairs = swaps(rules, previous)[1 if upheaval else 0 :]
    owed = [Gift(poor, rich, best_cards(hands[poor], count)) for rich, poor, count in pairs]
    # A blind exchange's tribute is paid with the answer to it.
    paid = [] if rules.blind_exchange else owed
    _hand_over(hands, paid)
    choices = tuple(
        Choice(Phase.EXCHANGE, rich, min(cards.bit_count(), hands[rich].bit_count()), poor)
        for poor, rich, cards in owed
    )
    returned: list[Gift] = []
    if choices and rules.rich_give == "weakest":
        returned = [
            Gift(rich, poor, worst_cards(hands[rich], choice.most))
            for (poor, rich, _), choice in zip(owed, choices, strict=True)
        ]
        _hand_over(hands, [*returned, *(owed if rules.blind_exchange else ())])
        paid, choices = owed, ()
        leader = holder(leading_card(rules, previous), hands, otherwise=leader)
    gifts = (*upheaval, *paid, *returned)
    state = Round(rules, tuple(hands), tuple(previous), leader, choices=choices, gifts=gifts)
    events = [
        *(_tribute(gift, Effect.CATACLYSM) for gift in upheaval),
        *map(_tribute, paid),
        *(_tribute(gift, Effect.EXCHANGE) for gift in returned),
    ]
    if choices:
        return state, events
    referee = Referee(state)
    referee.open_round(leader)
    return referee.state(), events


def carried_order(rules: Rules, played: int, ranking: Sequence[int]) -> tuple[int, ...]:
    """The `previous` to start the next round with: the last ranking, or none if a set begins."""
    return () if rules.reset_every and played % rules.reset_every == 0 else tuple(ranking)


def swaps(rules: Rules, previous: Sequence[int]) -> list[tuple[int, int, int]]:
    """Each pair of the exchange, as the richer seat, the poorer seat and the number of cards."""
    pairs = len(previous) // 2
    longest = (3, 2, 1) if pairs >= 3 else (2, 1)
    counts = {"none": (), "one": (1,), "two_one": (2, 1)}.get(rules.exchange, longest)[:pairs]
    return [(previous[pair], previous[-1 - pair], count) for pair, count in enumerate(counts)]


def _cataclysm(rules: Rules, hands: Sequence[int], previous: Sequence[int]) -> list[Gift]:
    if not (rules.cataclysm and previous) or hands[previous[-1]] & _ABOVE_TEN:
        return []
    rich, poor = previous[0], previous[-1]
    return [Gift(poor, rich, hands[poor]), Gift(rich, poor, hands[rich])]


def _hand_over(hands: list[int], gifts: Sequence[Gift]) -> None:
    for giver, to, cards in gifts:
        hands[giver], hands[to] = without(hands[giver], cards), joined(hands[to], cards)


def _leader(rules: Rules, dealt: Deal, previous: Sequence[int]) -> int:
    match rules.next_lead if previous else rules.first_lead:
        case "winner":
            return previous[0]
        case "loser":
            return previous[-1]
    return holder(leading_card(rules, previous), dealt.hands, otherwise=dealt.drawn_seat)


def _tribute(gift: Gift, *also: Effect) -> Event:
    size, effects = gift.cards.bit_count(), (Effect.TRIBUTE, *also)
    return Event(gift.giver, Action.GIVE, gift.cards, size, effects=effects, to=gift.to)
