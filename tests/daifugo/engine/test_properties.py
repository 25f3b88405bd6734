"""What holds in every round, under any rules."""

import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings

from cards.bits import indexes, to_codes
from config.core.errors import Refusal
from daifugo.engine import (
    Action,
    Event,
    Move,
    Phase,
    Reason,
    apply,
    check,
    from_snapshot,
    replay,
    to_snapshot,
    view_of,
)
from daifugo.engine.hands import bits_of
from daifugo.engine.judging.readings import ANY_SHAPE
from daifugo.engine.plays import all_plays
from tests.support.rounds import new_rounds, random_play

CARD_CODE = re.compile(r'"([SHDC](?:10|[2-9JQKA])|JK)[="]')


def cards_are_conserved_and_everyone_is_placed(start, tributes, rng):
    dealt, fallen = Counter(code for hand in start.hands for code in to_codes(hand)), 0
    for before, event, after in random_play(start, rng):
        assert before.hands[event.seat]
        for seat, reason in event.exits:
            if reason is Reason.MIYAKO_OCHI:
                fallen = before.hands[seat] & ~dict(event.bombed).get(seat, 0)
                fallen = to_codes(fallen) + (event.words if event.to == seat else [])
        held = [code for cards in (*after.hands, after.gone) for code in to_codes(cards)]
        assert Counter(held + (fallen or [])) == dealt
    assert sorted(after.ranking) == list(range(len(start.hands)))


def the_replay_equals_the_snapshot(start, tributes, rng):
    stored = []
    for _, event, after in random_play(start, rng):
        stored.append(json.dumps(event.to_json()))
        assert Event.from_json(json.loads(stored[-1])) == event
        if after.choices or after.over or len(stored) % 7 == 0:
            assert from_snapshot(start.rules, json.loads(json.dumps(to_snapshot(after)))) == after
    moves = [Move.parse(str(Event.from_json(json.loads(row)).move)) for row in stored]
    assert replay(start, moves)[0] == after


def a_play_is_listed_exactly_when_it_is_accepted(start, tributes, rng):
    for state, _, _ in random_play(start, rng):
        if state.phase is not Phase.PLAY or rng.random() > 0.2:
            continue
        view, hand = view_of(state, state.turn), list(indexes(state.hands[state.turn]))
        listed = {group.cards: group.readings for group in view.legal_plays}
        plays = all_plays(ANY_SHAPE, view.hand)
        tried = rng.sample(plays, min(len(plays), 15)) + view.plays[:5]
        for play in tried:
            assert _accepted(state, Move.of(play)) == (play if play in view.plays else None)
        jumbles = [bits_of(rng.sample(hand, min(len(hand), size))) for size in (1, 2, 3)]
        for cards in jumbles + [play.cards for play in tried]:
            default = listed[cards][0].play if cards in listed else None
            assert _accepted(state, Move(Action.PLAY, cards)) == default
        for play, effects, foul, *_ in (readings[-1] for readings in list(listed.values())[-2:]):
            event = apply(state, Move.of(play))[1]
            assert event.effects[: len(effects)] == effects
            assert foul == next((why for _, why in event.exits if why.is_foul), None)
        in_a_play = {code for cards in listed for code in to_codes(cards)}
        assert {card.code for card in view.blocked} == set(to_codes(view.hand)) - in_a_play


def _accepted(state, move):
    try:
        return check(state, move)
    except Refusal:
        return None


def nobody_is_shown_a_card_that_they_have_not_seen(start, tributes, rng):
    seat = rng.choice([None, *range(len(start.hands))])
    seen = set(to_codes(0 if seat is None else start.hands[seat]))
    seen |= {code for paid in tributes if paid.seat == seat for code in paid.words}
    for event, state in [(each, start) for each in tributes] + [
        step[1:] for step in random_play(start, rng)
    ]:
        seen |= set(to_codes(state.gone))
        if seat is not None and seat in (event.seat, event.to):
            seen |= set(to_codes(event.cards | event.received))
        view = view_of(state, seat)
        shown = [
            view.to_json(),
            event.seen_by(seat).to_json(),
            [to_codes(g.cards) for g in view.gifts],
        ]
        assert set(CARD_CODE.findall(json.dumps(shown))) <= seen


def a_view_does_not_depend_on_who_holds_the_hidden_cards(start, tributes, rng):
    for state, _, _ in random_play(start, rng):
        seat = rng.randrange(len(state.hands))
        others = [
            hand if at == seat else (1 << hand.bit_count()) - 1
            for at, hand in enumerate(state.hands)
        ]
        assert view_of(state._replace(hands=tuple(others)), seat) == view_of(state, seat)


PROPERTIES = [
    cards_are_conserved_and_everyone_is_placed,
    the_replay_equals_the_snapshot,
    a_play_is_listed_exactly_when_it_is_accepted,
    nobody_is_shown_a_card_that_they_have_not_seen,
    a_view_does_not_depend_on_who_holds_the_hidden_cards,
]


@pytest.mark.parametrize("rounds", [10, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("holds", PROPERTIES)
def test_in_any_round(holds, rounds):
    @settings(max_examples=rounds)
    @given(new_rounds())
    def run(new_round):
        holds(*new_round)

    run()
