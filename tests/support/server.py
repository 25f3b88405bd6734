"""The real `serve` command, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.needs import ROOT

DATABASE = "daifugo.sqlite3"


def free_port(in_a_row=1):
    """The first of so many."""
    while True:
        with ExitStack() as stack:
            first, *rest = [stack.enter_context(socket.socket()) for _ in range(in_a_row)]
            first.bind(("127.0.0.1", 0))
            port = first.getsockname()[1]
            with suppress(OSError, OverflowError):
                for offset, probe in enumerate(rest, 1):
                    probe.bind(("127.0.0.1", port + offset))
                return port


def ports_needed(flags):
    parser = ArgumentParser()
    parser.add_argument("--workers", type=int, default=1)
    return parser.parse_known_args(flags)[0].workers if "--port-each" in flags else 1


@cache
def migrated_file():
    """A new SQLite file's bytes. Migrating takes two thirds of a first start."""
    with TemporaryDirectory() as folder:
        Server(folder).run("migrate")
        return (Path(folder) / DATABASE).read_bytes()


class Server:
    def __init__(self, data_dir, *flags, command=(sys.executable, str(ROOT / "manage.py")), **env):
        self.port = free_port(count := ports_needed(flags))
        self.addresses = [f"127.0.0.1:{self.port + each}" for each in range(count)]
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = Path(data_dir)
        self.log = self.data_dir / f"server-{self.port}.log"
        self.command = list(command)
        self.flags = flags
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "DAIFUGO_DATA_DIR": str(data_dir),
            "DAIFUGO_RATE_LIMITS": "off",
            "DATABASE_URL": "",
            **env,
        }

    def start(self, *, unmigrated=False):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if not (unmigrated or self.env["DATABASE_URL"] or (self.data_dir / DATABASE).exists()):
            (self.data_dir / DATABASE).write_bytes(migrated_file())
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.flags],
                env=self.env,
                cwd=self.data_dir,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                httpx.get(self.url, timeout=30, trust_env=False)
                return self
            except httpx.TransportError:
                time.sleep(0.1)
        self.process.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(timeout=30)

    def run(self, *arguments, **env):
        """Another command, on this server's data."""
        return subprocess.run(
            [*self.command, *arguments],
            env=self.env | env,
            cwd=self.data_dir,
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    def client(self):
        """A REST client that is a new guest."""
        client = httpx.Client(base_url=f"{self.url}/api/v1/", timeout=30, trust_env=False)
        client.headers["Authorization"] = f"Bearer {client.post('guests/').json()['token']}"
        return client

    def browser(self, **options):
        """A REST client that is a browser: it has cookies, and sends its CSRF token."""
        client = httpx.Client(
            base_url=f"{self.url}/api/v1/", timeout=30, trust_env=False, **options
        )
        client.headers["X-CSRFToken"] = client.get(self.url).cookies["csrftoken"]
        return client

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
