"""Stamps between two server processes, which on SQLite have only the database in common."""

import json

import pytest

from tests.support.playing import make_move, new_game, path_of

pytestmark = pytest.mark.slow


def until(lines, start):
    """The lines up to the first that starts so, and that one."""
    read = []
    for line in lines:
        read.append(line)
        assert sum("heartbeat" in each for each in read) < 6, f"{start} never came"
        if line.startswith(start):
            return read
    raise AssertionError("the stream has ended")


def test_a_stamp_reaches_a_page_on_another_worker_once_and_no_program(serve, migrated_database):
    database = migrated_database()
    here, there = (serve("--workers", "1", DATABASE_URL=database).start() for _ in range(2))
    player, watcher = here.client(), there.client()
    view = new_game(player)
    with (
        watcher.stream("GET", f"{there.url}/games/{view['id']}/events/") as page,
        watcher.stream("GET", path_of(view, "events/")) as program,
    ):
        page_lines, program_lines = page.iter_lines(), program.iter_lines()
        until(program_lines, "data: ")
        for stamp in ("nice", "wow"):
            player.post(path_of(view, "reactions/"), json={"stamp": stamp}).raise_for_status()
            until(page_lines, "event: stamp")
            assert json.loads(next(page_lines).removeprefix("data: "))["stamp"] == stamp
        moved = f"id: {make_move(player, view)['version']}"
        assert moved == f"id: {view['version'] + 1}"
        assert "event: stamp" not in until(page_lines, moved)
        assert set(until(program_lines, moved)) <= {"", ": heartbeat", moved}
