"""The judge, told only what lies on the table, agrees with the referee."""

from random import Random

import pytest

from daifugo import bots, engine
from daifugo.engine import Effect

UNDOES = {
    Effect.COUNTER_REVOLUTION: Effect.REVOLUTION,
    Effect.JACK_BACK_ENDS: Effect.JACK_BACK,
}


def conditions_of(pile):
    said = (pile.revolution, pile.jack_back, pile.suit_lock, pile.number_lock, pile.must_match)
    kinds = (Effect.REVOLUTION, Effect.JACK_BACK, Effect.SUIT_LOCK, Effect.NUMBER_LOCK)
    return {kind for kind, on in zip((*kinds, Effect.EQUAL_MATCH), said, strict=True) if on}


def positions(rules, rng):
    """Each turn of a round, with the effects of the play on the pile."""
    state, effects = engine.start_round(rules, engine.deal(rules, 3, rng))[0], ()
    while not state.places:
        view = engine.view_of(state, state.turn)
        yield state.pile, view.legal_plays, effects
        move = bots.BOTS["easy"](view, (), rng, bots.Budget())
        state, event = engine.apply(state, move)
        if move.action is engine.Action.PLAY:
            effects = event.effects


@pytest.mark.parametrize("preset", engine.PRESETS)
def test_a_play_from_a_real_round_is_legal_and_gets_no_doubt(preset):
    rules, asked = engine.rules_for(preset, {"number_lock": preset == "party"}), 0
    for seed in range(4):
        for pile, groups, effects in positions(rules, Random(seed)):
            undone = {UNDOES[effect] for effect in effects if effect in UNDOES}
            # What the pile itself turned on is left for the judge to find.
            own = {Effect.REVOLUTION, Effect.JACK_BACK} & set(effects) if pile.top else set()
            told = conditions_of(pile) - own
            for reading in (group.readings[0] for group in groups):
                words = reading.play.words
                sent = engine.rule_on(rules, words, **pile.to_json())
                implied = engine.rule_after(
                    rules, words, pile.top, told, undone, stacked=pile.stacked
                )
                assert (sent.verdict.effects, sent.remarks) == (reading.effects, ())
                assert sent.verdict.legal
                assert implied.verdict == sent.verdict
                assert all(remark.code.startswith("pile_") for remark in implied.remarks)
                asked += 1
    assert asked > 100
