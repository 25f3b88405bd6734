import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from config.core.input import limits
from tests.support.playing import events, make_move, new_game
from tests.support.processes import eventually
from tests.support.server import Server, free_port

pytestmark = pytest.mark.slow


def refusal(server, *flags):
    """The one line with which `serve` gives up."""
    server.data_dir.mkdir(parents=True, exist_ok=True)
    with pytest.raises(subprocess.CalledProcessError) as caught:
        server.run("serve", "--port", str(server.port), *flags)
    assert caught.value.stdout == ""
    [line] = caught.value.stderr.splitlines()
    return line.removeprefix("CommandError: ")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_port_in_use_is_one_line(serve):
    server = serve()
    with socket.create_server(("127.0.0.1", server.port)):
        assert refusal(server) == f"Port {server.port} is in use: choose another with --port."


def test_a_database_out_of_reach_is_one_line_without_its_password(serve):
    line = refusal(serve(DATABASE_URL=f"postgresql://dojo:hunter2@127.0.0.1:{free_port()}/dojo"))
    assert line.startswith("Cannot use the database: ")
    assert "refused" in line
    assert "hunter2" not in line


def test_a_file_that_is_no_database_is_one_line(serve):
    server = serve()
    server.data_dir.mkdir()
    (server.data_dir / "daifugo.sqlite3").write_text("a shopping list " * 100)
    assert refusal(server) == "Cannot use the database: file is not a database."


@pytest.mark.parametrize(
    ("flags", "env", "cause"),
    [
        (["--port", "70000"], {}, "--port must be from 0 to 65535."),
        (["--port=65535", "--workers=2", "--port-each"], {}, "--port must be from 0 to 65534."),
        (["--workers", "0"], {}, "--workers must be from 1 to 64."),
        ([], {"DATABASE_URL": "mysql://127.0.0.1/dojo"}, "DATABASE_URL must start with"),
        ([], {"NUM_PROXIES": "yes"}, "NUM_PROXIES"),
    ],
)
def test_a_bad_flag_or_setting_is_one_line(serve, flags, env, cause):
    assert cause in refusal(serve(**env), *flags)


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.posix
@pytest.mark.every_python
def test_a_signal_ends_open_streams_and_then_the_server_quietly(serve, workers, how):
    server = serve("--workers", workers).start()
    eventually(server.log.read_text)
    client = server.client()
    view = new_game(client)
    with ExitStack() as stack:
        streams = [stack.enter_context(events(client, view)) for _ in range(6)]
        assert [next(stream)["version"] for stream in streams] == [view["version"]] * 6
        began = time.monotonic()
        server.stop(how)
        assert time.monotonic() - began < 5
        assert [list(stream) for stream in streams] == [[]] * 6  # Ended in full, not cut off.
    assert server.log.read_text() == f"Daifugo Dojo is at {server.url}/\n"


@pytest.mark.posix
@pytest.mark.every_python
def test_a_stalled_request_does_not_hold_up_the_end(serve):
    server = serve().start()
    with socket.create_connection(("127.0.0.1", server.port)) as stalled:
        stalled.sendall(
            b"POST /api/v1/guests/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
            b"Expect: 100-continue\r\n\r\n"
        )
        assert stalled.recv(100).startswith(b"HTTP/1.1 100")
        began = time.monotonic()
        server.stop()
    assert time.monotonic() - began < 5
    assert "Traceback" not in server.log.read_text()


@pytest.mark.posix
@pytest.mark.every_python
def test_workers_do_not_outlive_a_killed_parent(serve):
    server = serve("--workers", "2").start()
    eventually(server.log.read_text)
    server.stop(signal.SIGKILL)
    eventually(lambda: not is_listening(server.port))


def test_servers_may_start_together_on_one_database_and_folder(serve, new_database):
    url = new_database()
    servers = [serve(DATABASE_URL=url) for _ in range(3)]
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda server: server.start(unmigrated=True), servers))
    browser = httpx.Client(trust_env=False, timeout=30)
    visitors = set()
    for server in servers:
        # A server that could not verify another's cookie would set one of its own.
        browser.get(server.url)
        visitors |= {each.value for each in browser.cookies.jar if each.name != "csrftoken"}
        assert browser.get(f"{server.url}/static/core/site.css").status_code == 200
        assert server.log.read_text() == f"Daifugo Dojo is at {server.url}/\n"
    assert len(visitors) == 1


def test_hosts_may_start_together_on_one_database(tmp_path, postgres):
    url = postgres.new_database()
    hosts = [Server(tmp_path / name, DATABASE_URL=url) for name in ("a", "b")]
    for host in hosts:
        host.data_dir.mkdir()
    with ThreadPoolExecutor(2) as threads:
        said = list(threads.map(lambda host: host.run("prune_guests"), hosts))
    assert said == ["Guests deleted: 0\n"] * 2


def test_more_streams_than_threads_or_connections_leave_room_for_moves(serve, migrated_database):
    client = serve(DATABASE_URL=migrated_database()).start().client()
    view = new_game(client)
    with ExitStack() as stack:
        count = 3 * limits.REQUEST_THREADS
        streams = [stack.enter_context(events(client, view)) for _ in range(count)]
        assert {next(stream)["version"] for stream in streams} == {view["version"]}
        moved = make_move(client, view)
        assert {next(stream)["version"] for stream in streams} == {moved["version"]}
