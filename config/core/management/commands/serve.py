from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.core.management import call_command
from django.utils.translation import gettext as _

from config.core import command


class Command(command.Command):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        command.prepare_database()
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        self.stdout.write(_("Daifugo Dojo is at %(url)s") % {"url": f"http://{host}:{port}/"})
        self.stdout.flush()
        uvicorn.run(
            "config.asgi:application",
            host=host,
            port=port,
            workers=workers,
            lifespan="off",
            ws="none",
            log_level="warning",
            timeout_graceful_shutdown=2,
        )
