from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone
from django.utils.translation import gettext as _

from config.core import command
from config.core.accounts import pruning
from config.core.input import limits


class Command(command.Command):
    help = "Delete the guests who have stayed away and have nothing to lose, as `serve` does daily."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=settings.PRUNE_DAYS or limits.PRUNE_DAYS,
            help="spare guests seen within so many days (default: %(default)s)",
        )
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if days not in range(limits.MOST_PRUNE_DAYS + 1):
            raise CommandError(_("--days must be from 0 to 10000."), returncode=2)
        command.prepare_database()
        before = timezone.now() - timedelta(days=days)
        if dry_run:
            count = pruning.idle_guests(before).count()
            self.stdout.write(_("Guests that would be deleted: %(count)d") % {"count": count})
        else:
            count = pruning.prune_guests(before=before)
            self.stdout.write(_("Guests deleted: %(count)d") % {"count": count})
