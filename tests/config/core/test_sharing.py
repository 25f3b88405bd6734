from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest

from config.core.errors import TooFast
from config.core.hosting import sharing
from tests.support.processes import eventually


@pytest.fixture
def queues():
    return sharing.Queues(2, TooFast("too_many", "Wait."))


def test_a_guest_waits_only_for_themself_and_only_so_many_deep(queues):
    order = []

    def work(guest, name):
        with queues.turn_of(guest):
            order.append(name)

    with ThreadPoolExecutor(1) as thread, queues.turn_of(1):
        thread.submit(work, 1, "second")
        eventually(lambda: len(queues._queues[1]) == 2)
        with pytest.raises(TooFast):
            work(1, "third")
        work(2, "bystander")
        order.append("first")
    assert (order, queues._queues) == (["bystander", "first", "second"], {})


@pytest.mark.parametrize(("company", "rest"), [(False, sharing.SHORTEST_REST), (True, 0.02)])
def test_long_writes_keep_to_their_share_once_others_ask(db, client, monkeypatch, company, rest):
    rests = []
    clock = SimpleNamespace(monotonic=count(0, 0.01).__next__, sleep=rests.append)
    monkeypatch.setattr(sharing, "time", clock)
    monkeypatch.setattr(sharing, "_asked_at", 0)
    pace = sharing.Pace()
    if company:
        client.get("/health/")
    pace.rest(since=clock.monotonic())
    assert rests == [pytest.approx(rest)]
