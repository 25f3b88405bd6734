import threading
import time
from datetime import timedelta

import httpx
import pytest
from django.utils import timezone

from config.core.hosting import pool
from daifugo.live import background
from daifugo.models import Game
from tests.support import played
from tests.support.metrics import scrape
from tests.support.playing import events, make_move, new_game
from tests.support.processes import eventually
from tests.support.server import free_port


@pytest.mark.slow
def test_each_worker_has_a_port_and_the_site_shows_none(serve, migrated_database, push_service):
    ports = [free_port(), free_port()]
    server = serve(
        "--workers=2",
        DATABASE_URL=migrated_database(),
        DAIFUGO_METRICS_PORTS=",".join(map(str, ports)),
        DAIFUGO_PUSH_SERVICES=push_service.url,
    ).start()
    eventually(lambda: "is at" in server.log.read_text())

    def total(name):
        return sum(scrape(port)[f"daifugo_{name}"] for port in ports)

    client = server.client()
    view = new_game(client)
    with events(client, view) as stream:
        next(stream)
        make_move(client, make_move(client, view))
        names = ("moves_total", "move_seconds_count", "open_streams", "overdue_turns", "pool_queue")
        assert [total(name) for name in names] == [2, 2, 1, 0, 0]
    eventually(lambda: total("open_streams") == 0)
    assert httpx.get(f"{server.url}/metrics", trust_env=False).status_code == 404

    ben, phone = server.browser(), push_service.new_browser()
    phone.status = 500
    ben.post(f"{server.url}/push/on/", data=phone.fields).raise_for_status()
    game = new_game(client, [{"name": "Aki"}, {}], leader=1)["id"]
    ben.post(f"daifugo/games/{game}/join/", json={"name": "Ben"}).raise_for_status()
    eventually(lambda: total("failed_pushes_total") == 1)


@pytest.mark.django_db(transaction=True)
def test_a_turn_is_overdue_after_a_second(guest):
    for late in (-5, 5):
        due_at = timezone.now() - timedelta(seconds=late)
        Game.objects.filter(pk=played.new_game(guest).pk).update(due_at=due_at)
    assert background._overdue_turns() == 1


@pytest.mark.slow
def test_jobs_beyond_a_lanes_workers_are_its_queue():
    lane = pool.Lane(1, niceness=0)
    job = {"target": lane.run, "args": (time.sleep, 0.3), "kwargs": {"seconds": 60}}
    threads = [threading.Thread(**job) for _ in range(3)]
    for thread in threads:
        thread.start()
    eventually(lambda: lane.queued() == 2)
    for thread in threads:
        thread.join()
    assert lane.queued() == 0
