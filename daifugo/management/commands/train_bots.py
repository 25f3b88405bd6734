from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from rich.console import Console
from rich.progress import track

from config.core.command import Command as BaseCommand
from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.bots.kernel.policy import load_weights
from daifugo.bots.training.trainer import Trainer

SAVE_EVERY = 100  # batches


class Command(BaseCommand):
    help = "Train the network of the hard and master bots by self-play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the .npz file to write")
        parser.add_argument("--batches", type=int, default=5_000)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--resume", action="store_true", help="start from the shipped weights")

    def handle(self, *args: Any, output: Path, batches: int, seed: int, **options: Any) -> None:
        if batches < 1 or seed < 0:
            why = phrase("Train for at least one batch, with a seed of 0 or more.")
            raise Refusal("bad_training", why)
        trainer = Trainer(seed, batches, load_weights() if options["resume"] else None)
        console = Console(stderr=True)
        for batch in track(range(batches), _("Training"), console=console, transient=True):
            trainer.train_batch()
            # Saving as it goes finds a bad path at once, and lets a long run be cut short.
            if batch % SAVE_EVERY == 0:
                _save(trainer, output)
        _save(trainer, output)


def _save(trainer: Trainer, output: Path) -> None:
    try:
        trainer.save(output)
    except OSError as error:
        why = phrase("Cannot write %(file)s: %(cause)s.", file=output, cause=error.strerror)
        raise Refusal("unwritable_file", why) from error
