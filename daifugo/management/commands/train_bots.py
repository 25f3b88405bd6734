from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from rich.console import Console
from rich.progress import track

from config.core.command import Command as BaseCommand
from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.bots.training import BATCHES, SEED, Trainer


class Command(BaseCommand):
    help = "Train the hard bot by self-play. The defaults made the weights that it ships with."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the .npz file to write")
        parser.add_argument("--batches", type=int, default=BATCHES)
        parser.add_argument("--seed", type=int, default=SEED)

    def handle(self, *args: Any, output: Path, batches: int, seed: int, **options: Any) -> None:
        if batches < 1 or seed < 0:
            why = phrase("Train for at least one batch, with a seed of 0 or more.")
            raise Refusal("bad_training", why)
        trainer, console = Trainer(seed), Console(stderr=True)
        for _batch in track(range(batches), _("Training"), console=console, transient=True):
            trainer.train_batch(batches)
            # Saving as it goes finds a bad path at once, and lets a long run be cut short.
            try:
                trainer.brain.save(output)
            except OSError as error:
                why = phrase("Cannot write %(file)s: %(cause)s.", file=output, cause=error.strerror)
                raise Refusal("unwritable_file", why) from error
