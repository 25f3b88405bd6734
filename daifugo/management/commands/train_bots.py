from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from rich.console import Console
from rich.progress import track

from config.core.command import Command as BaseCommand
from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.bots.training import SEED

# Imported only when needed, since the kernel's module takes seconds to load.
TRAINING = {"hard": "daifugo.bots.training", "master": "daifugo.bots.kernel.training"}
SAVE_EVERY = {"hard": 1, "master": 200}  # batches; `master`'s take a tenth of a second


class Command(BaseCommand):
    help = "Train a bot by self-play. The defaults made the weights that it ships with."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the .npz file to write")
        parser.add_argument("--bot", choices=TRAINING, default="hard")
        parser.add_argument("--batches", type=int)
        parser.add_argument("--seed", type=int, default=SEED)

    def handle(self, *args: Any, output: Path, bot: str, seed: int, **options: Any) -> None:
        training = import_module(TRAINING[bot])
        batches = training.BATCHES if options["batches"] is None else options["batches"]
        if batches < 1 or seed < 0:
            why = phrase("Train for at least one batch, with a seed of 0 or more.")
            raise Refusal("bad_training", why)
        trainer, console = training.Trainer(seed), Console(stderr=True)
        for batch in track(range(batches), _("Training"), console=console, transient=True):
            trainer.train_batch(batches)
            # Saving as it goes finds a bad path at once, and lets a long run be cut short.
            if batch % SAVE_EVERY[bot] == 0:
                _save(trainer, output)
        _save(trainer, output)


def _save(trainer: Any, output: Path) -> None:
    try:
        trainer.save(output)
    except OSError as error:
        why = phrase("Cannot write %(file)s: %(cause)s.", file=output, cause=error.strerror)
        raise Refusal("unwritable_file", why) from error
