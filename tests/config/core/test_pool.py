import os
import signal
import time
from contextlib import ExitStack

import pytest

from cards.notation import UnreadableCard, read_card
from config.core.errors import TooLarge, Unavailable
from config.core.hosting import cpus, pool
from config.core.hosting.pool import Lane
from config.core.input import limits

PATIENT = 60


@pytest.fixture(scope="module")
def lane():
    return Lane(1, niceness=0)


def test_a_job_runs_in_another_process_which_is_kept(lane):
    first, second = (lane.run(os.getpid, seconds=PATIENT) for _ in range(2))
    assert first == second != os.getpid()


def test_a_jobs_refusal_reaches_the_caller(lane):
    with pytest.raises(UnreadableCard, match="Z9"):
        lane.run(read_card, "Z9", seconds=PATIENT)


def test_a_job_past_its_deadline_is_ended_and_the_lane_goes_on(lane):
    before = lane.run(os.getpid, seconds=PATIENT)
    with pytest.raises(TooLarge):
        lane.run(time.sleep, 600, seconds=0.1)
    assert lane.run(os.getpid, seconds=PATIENT) != before


def test_a_worker_that_dies_is_replaced(lane):
    with pytest.raises(Unavailable):
        lane.run(os._exit, 1, seconds=PATIENT)
    assert lane.run(abs, -1, seconds=PATIENT) == 1


@pytest.mark.posix
def test_a_worker_that_died_idle_costs_no_job(lane):
    dead = lane.run(os.getpid, seconds=PATIENT)
    os.kill(dead, signal.SIGKILL)
    assert lane.run(os.getpid, seconds=PATIENT) != dead


def test_a_padded_job_takes_its_time_even_to_fail():
    began = time.monotonic()
    assert pool.padded(0.02, abs, -1) == 1
    with pytest.raises(UnreadableCard):
        pool.padded(0.02, read_card, "Z9")
    assert time.monotonic() - began >= 0.04


@pytest.mark.parametrize(
    ("limit", "count"),
    [("max 100000\n", 3), ("150000 100000\n", 2), ("900000 100000", 3), (None, 3)],
)
def test_cpus_are_counted_by_affinity_and_the_containers_limit(tmp_path, monkeypatch, limit, count):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1, 7}, raising=False)
    monkeypatch.setattr(cpus, "CGROUP_LIMIT", tmp_path / "cpu.max")
    if limit:
        cpus.CGROUP_LIMIT.write_text(limit)
    assert cpus.usable_cpus() == count


def test_requests_that_wait_for_slow_work_leave_threads_for_games():
    with ExitStack() as waiting:
        for _ in range(limits.REQUEST_THREADS - 4):
            waiting.enter_context(pool.spare_thread())
        with pytest.raises(Unavailable, match="busy"):
            pool.background.run(abs, -1, seconds=PATIENT)
