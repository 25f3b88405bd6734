"""The network's training."""

from random import Random

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from daifugo.bots import BOTS, Budget, decision
from daifugo.bots.kernel import policy
from daifugo.bots.kernel.encoding import encode_round, encode_rules
from daifugo.bots.loading import load_kernel
from daifugo.bots.training import trainer
from daifugo.bots.training.selfplay import redeal
from daifugo.bots.training.tables import random_table
from daifugo.engine import CATALOGUE, rules_for
from tests.benchmarks.paired import at_budget, mean_gain


def test_the_weights_stay_small():
    assert policy.SHIPPED.stat().st_size < 2_000_000


def test_it_trains_on_the_whole_catalogue():
    rng = Random(0)
    names = {rule.name for _ in range(200) for rule in random_table(rng).rules.house_rules}
    assert names >= {entry.name for entry in CATALOGUE.values()}


def test_a_table_is_dealt_again_with_as_many_cards_in_each_hand():
    rng = Random(0)
    for _ in range(25):
        start = random_table(rng)
        redeal(encode_rules(start.rules), state := encode_round(start))
        assert np.array_equal(*(np.bitwise_count(s.hands) for s in (state, encode_round(start))))


@pytest.mark.slow
def test_the_command_repeats_and_writes_weights_like_the_shipped_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "TABLES", 10)
    monkeypatch.setattr(trainer, "RESUMED", trainer.RESUMED._replace(decisions=2000))
    for name in ("a.npz", "b.npz"):
        call_command("train_bots", tmp_path / name, batches=3, resume=True)
    first, second = (policy.load_weights(tmp_path / name) for name in ("a.npz", "b.npz"))
    assert np.array_equal(first.scene, second.scene)
    assert 0 < np.abs(first.scene - policy.load_weights().scene).max() < 0.05
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("train_bots", tmp_path / "missing" / "new.npz", batches=1)


@pytest.mark.slow
def test_it_learns_from_nothing(tmp_path, monkeypatch):
    load_kernel()
    monkeypatch.setattr(trainer, "TABLES", 40)
    run, path = trainer.Trainer(seed=1, batches=100), tmp_path / "weights.npz"
    hard, easy = at_budget("hard", Budget(playouts=0)), BOTS["easy"]

    def gain_on_easy():
        run.save(path)
        weights = policy.load_weights.__wrapped__(path)
        monkeypatch.setattr(decision, "load_weights", lambda: weights)
        return mean_gain(hard, easy, rules_for("uecda"), 5, range(20), rival=easy)[0]

    untrained = gain_on_easy()
    for _ in range(100):
        run.train_batch()
    assert gain_on_easy() > untrained + 1
