import os
import time

import pytest

from cards.notation import UnreadableCard, read_card
from config.core.errors import TooLarge, Unavailable
from config.core.pool import Lane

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
