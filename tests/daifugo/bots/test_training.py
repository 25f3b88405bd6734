"""The networks and their training."""

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from daifugo.bots import BOTS, Budget
from daifugo.bots.kernel import policy, thinker, training
from daifugo.bots.network import WEIGHTS, Network, load_brain
from daifugo.bots.playouts import expected_places, standings_of
from daifugo.bots.training import Trainer
from daifugo.engine import rules_for
from tests.benchmarks.paired import at_budget, mean_gain
from tests.support.rounds import Position


def test_gradients_match_the_measured_slope():
    rng = np.random.default_rng(0)
    network, rows = Network.untrained((5, 4, 3), rng), rng.normal(size=(6, 5)).astype(np.float32)
    for parameter in network.parameters:
        parameter += rng.normal(size=parameter.shape)
    slopes = network.gradients(network.activations(rows), np.ones(6))
    for parameter, slope in zip(network.parameters, slopes, strict=True):
        before = network(rows).sum()
        parameter.flat[0] += 0.001
        assert (network(rows).sum() - before) / 0.001 == pytest.approx(slope.flat[0], abs=0.05)
        parameter.flat[0] -= 0.001


def test_training_repeats_with_its_seed():
    def trained(seed):
        trainer = Trainer(seed)
        trainer.train_batch(batches=1, rounds=4)
        return trainer.brain.policy.parameters[0]

    assert np.array_equal(trained(1), trained(1))
    assert not np.array_equal(trained(1), Trainer(1).brain.policy.parameters[0])


def test_the_shipped_value_network_prefers_strong_cards_and_knows_who_is_out():
    table = Position("S9 | H3 D5 C7 H9 | SA HA S2 H2 | D10 CJ DQ CK", "president")
    table.then("S9", "pass", "pass", "pass")
    places = expected_places(standings_of([table.state]), load_brain().value)[0, :4]
    assert list(places.argsort()) == [0, 2, 3, 1]
    assert (places[0], places.sum()) == (0, pytest.approx(6))


def test_the_weights_stay_small():
    assert WEIGHTS.stat().st_size < 2_000_000


@pytest.mark.slow
def test_the_command_writes_weights_shaped_like_the_shipped_ones(tmp_path):
    call_command("train_bots", tmp_path / "new.npz", batches=1)
    for new, shipped in zip(load_brain(tmp_path / "new.npz"), load_brain(), strict=True):
        assert [each.shape for each in new.parameters] == [
            each.shape for each in shipped.parameters
        ]
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("train_bots", tmp_path / "missing" / "new.npz", batches=1)


@pytest.mark.slow
def test_master_learns_from_nothing(tmp_path, monkeypatch):
    trainer, path = training.Trainer(seed=1, tables=40), tmp_path / "weights.npz"
    master, easy = at_budget("master", Budget(playouts=0)), BOTS["easy"]

    def gain_on_easy():
        trainer.save(path)
        weights = policy.load_weights.__wrapped__(path)
        monkeypatch.setattr(thinker, "load_weights", lambda: weights)
        return mean_gain(master, easy, rules_for("uecda"), 5, range(20), rival=easy)[0]

    untrained = gain_on_easy()
    for _ in range(100):
        trainer.train_batch(100)
    assert gain_on_easy() > untrained + 1
