"""What a move costs the server, in CPU time, as more people look on."""

import selectors
import socket
from contextlib import closing
from random import Random

from tests.benchmarks.server.client import GAMES, Client
from tests.benchmarks.server.parties import rehearse

BLOCKS = 8
MOVES = 40
WATCHERS = 200
RATIOS = [
    ("a saved move", "a bare write"),
    ("a move with four page streams", "a bare write"),
    (f"a move with {WATCHERS} page watchers", "a page's move with no stream"),
    (f"a move with {WATCHERS} REST watchers", "a saved move"),
]


class Streams:
    """Open streams, all read by the thread that moves, so that no version is skipped."""

    def __init__(self, server, requests):
        self.waiting = selectors.DefaultSelector()
        for path, headers in requests:
            lines = [f"GET {path} HTTP/1.1", "Host: localhost", *map(": ".join, headers.items())]
            stream = socket.create_connection(("127.0.0.1", server.port))
            stream.sendall("\r\n".join([*lines, "", ""]).encode())
            self.waiting.register(stream, selectors.EVENT_READ)

    def wait_for(self, version):
        unread = {key.fileobj: b"" for key in self.waiting.get_map().values()}
        while unread:
            ready = self.waiting.select(timeout=30)
            assert ready, "a stream has stalled"
            for key, _ in ready:
                chunk = key.fileobj.recv(1 << 20)
                assert chunk, "a stream has ended"
                if key.fileobj in unread:
                    unread[key.fileobj] += chunk
                    if b"\n\n" in unread[key.fileobj].partition(b"id: %d\n" % version)[2]:
                        del unread[key.fileobj]

    def close(self):
        for key in self.waiting.get_map().values():
            key.fileobj.close()
        self.waiting.close()


class Bench:
    def __init__(self, server):
        self.server = server
        self.program = Client.program(server)
        self.browsers = [Client.browser(server) for _ in range(4)]
        self.watcher = Client.browser(server)
        self.rng = Random(0)

    def cpu_for(self, steps):
        before = self.program.server_cpu()
        for step in steps:
            step()
        return (self.program.server_cpu() - before) / len(steps)

    def bare_write(self):
        return self.cpu_for([self.program.floor] * MOVES)

    def over_rest(self, watchers=0):
        view = self.program.new_game()
        address = f"{GAMES}{view['id']}/events/"
        with closing(Streams(self.server, [(address, {})] * watchers)) as streams:

            def move():
                view.update(self.program.move(view))
                streams.wait_for(view["version"])

            streams.wait_for(view["version"])
            move()
            return self.cpu_for([move] * MOVES)

    def on_the_page(self, players=0, watchers=0):
        """Each game has a deal of its own, so that no hand has been drawn before."""
        staging, moves = rehearse(self.rng, MOVES + 1)
        view = self.browsers[0].new_game([{"name": "Host"}, {}, {}, {}], **staging)
        for friend in self.browsers[1:]:
            view = friend.api(f"{GAMES}{view['id']}/join/", {"name": "Friend"})
        page, turns = f"/games/{view['id']}/", iter(enumerate(moves))
        viewers = self.browsers[:players] + [self.watcher] * watchers
        requests = [(f"{page}events/", viewer.headers) for viewer in viewers]
        with closing(Streams(self.server, requests)) as streams:

            def move():
                turn, fields = next(turns)
                fields |= {"version": view["version"] + turn, "logged": turn}
                self.browsers[fields["seat"]].form(f"{page}move/", fields)
                streams.wait_for(fields["version"] + 1)

            streams.wait_for(view["version"])
            move()
            return self.cpu_for([move] * MOVES)


def cost(server):
    """Short blocks alternate, so that a busy moment costs every kind of work alike."""
    bench = Bench(server)
    work = {
        "a bare write": bench.bare_write,
        "a saved move": bench.over_rest,
        "a page's move with no stream": bench.on_the_page,
        "a move with four page streams": lambda: bench.on_the_page(players=4),
        f"a move with {WATCHERS} page watchers": lambda: bench.on_the_page(watchers=WATCHERS),
        f"a move with {WATCHERS} REST watchers": lambda: bench.over_rest(watchers=WATCHERS),
    }
    warm_up, *blocks = [{name: run() for name, run in work.items()} for _ in range(BLOCKS + 1)]
    cpu = {name: sum(block[name] for block in blocks) / BLOCKS for name in warm_up}
    for name, seconds in cpu.items():
        yield f"{name}: {1000 * seconds:.2f} ms of CPU"
    for name, base in RATIOS:
        yield f"{name} / {base}: {cpu[name] / cpu[base]:.2f}×"
