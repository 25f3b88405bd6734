"""Caddy with the project's Caddyfile, on loopback, and with a certificate of its own."""

import subprocess

from tests.support.needs import ROOT, program
from tests.support.processes import eventually
from tests.support.server import free_port

CADDYFILE = (ROOT / "Caddyfile").read_text("utf-8")
ON_LOOPBACK = """{{
    default_bind 127.0.0.1
    http_port {port}
    local_certs
    skip_install_trust
    storage file_system {folder}
"""


class Caddy:
    """In front of these `HOST:PORT` addresses. With no domain, it speaks plain HTTP."""

    def __init__(self, folder, addresses, domain=None, caddyfile=CADDYFILE):
        self.folder, self.log, self.port = folder, folder / "caddy.log", free_port()
        self.url = f"https://{domain}" if domain else f"http://127.0.0.1:{self.port}"
        self._env = {"HOME": folder, "DOMAIN": domain or self.url, "DOJO": " ".join(addresses)}
        self._ready = "certificate obtained" if domain else "serving initial configuration"
        options = ON_LOOPBACK.format(port=self.port, folder=folder)
        folder.mkdir(exist_ok=True)
        (folder / "Caddyfile").write_text(options + caddyfile.removeprefix("{"))

    def __enter__(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [program("caddy"), "run"], cwd=self.folder, env=self._env, stderr=log
            )
        try:
            eventually(lambda: self._ready in self.log.read_text() or self.process.poll())
            assert self.process.poll() is None, self.log.read_text()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
