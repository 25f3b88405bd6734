import io
import os
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial
from typing import Any

import segno
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from config.core import command
from config.core.hosting import database
from config.core.hosting.server import lan, running
from config.core.hosting.server.static import collect_static

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Where this machine reaches a server that listens everywhere.
_OWN_ADDRESS = {EVERYWHERE: LOOPBACK, "::": "::1"}


class Command(command.Command):
    help = "Migrate the database, then serve the site."
    requires_system_checks = ["hosting"]

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help=f"the address to listen on (default: {LOOPBACK})")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument(
            "--lan", action="store_true", help="let the local network in, and print a QR code"
        )
        parser.add_argument("--workers", type=int, default=1, help="server processes (default: 1)")
        parser.add_argument(
            "--port-each",
            action="store_true",
            help="give each worker its own port, from --port up, for a proxy that routes by game",
        )

    def handle(self, *args: Any, port: int, workers: int, **options: Any) -> None:
        if workers not in range(1, 65):
            raise CommandError(_("--workers must be from 1 to 64."), returncode=2)
        ports = _ports(port, workers if options["port_each"] else 1)
        host = options["host"] or (EVERYWHERE if options["lan"] else LOOPBACK)
        names = _lan_names(host) if options["lan"] else []
        own = _in_url(_OWN_ADDRESS.get(host, host))
        with ExitStack() as stack:
            listeners = [stack.enter_context(running.listen(host, each)) for each in ports]
            stack.enter_context(database.serving())
            ports = [listener.getsockname()[1] for listener in listeners]
            _publish([own, *names], f"http://{names[0]}:{ports[0]}" if names else "")
            command.prepare_database()
            collect_static()
            _release_database()
            own_urls = [f"http://{own}:{each}" for each in ports]
            running.run(listeners, workers, partial(self._announce, own_urls, options["lan"]))

    def _announce(self, own_urls: list[str], lan: bool) -> None:
        url = (settings.PUBLIC_URL or own_urls[0]) + "/"
        lines = [_("Daifugo Dojo is at %(url)s") % {"url": url}]
        if own_urls != [url.rstrip("/")]:
            lines += [_("It listens at %(url)s") % {"url": each + "/"} for each in own_urls]
        if lan:
            lines.append(_qr_code(url))
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _ports(first: int, count: int) -> list[int]:
    """Port 0 asks for any that is free."""
    most = 65536 - count
    if not 0 <= first <= most:
        why = _("--port must be from 0 to %(most)d.") % {"most": most}
        raise CommandError(why, returncode=2)
    return list(range(first, first + count)) if first else [0] * count


def _lan_names(host: str) -> list[str]:
    names = lan.addresses() if host == EVERYWHERE else [_in_url(host)]
    if not names:
        raise CommandError(_("This machine is on no network: connect it, or leave out --lan."))
    return names


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _publish(hosts: list[str], url: str) -> None:
    """Answer to these names, here and in the workers, which read the environment afresh."""
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
    settings.PUBLIC_URL = settings.PUBLIC_URL or url
    os.environ["ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
    os.environ["DAIFUGO_PUBLIC_URL"] = settings.PUBLIC_URL


def _release_database() -> None:
    """This thread is done with it, and so is this process if it only supervises workers."""
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url).terminal(drawing, border=2, compact=True)
    return drawing.getvalue()
