"""The downloaded checker's entry point. It does for the command what Django otherwise does."""

import os
import pkgutil
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from config.core import terminal
from config.core.errors import Refusal
from config.core.exercises import command
from config.core.text import translate_with

GREEN, RED = 32, 31


def main(*, exercises: Sequence[str], catalogues: Mapping[str, Sequence[str]]) -> None:
    """`catalogues` has the paths in the archive of each language's translations."""
    terminal.write_utf8()
    translate_with(_merged(catalogues[terminal.language(list(catalogues))]))
    parser = ArgumentParser(description=command.HELP)
    command.add_arguments(parser)
    options = vars(parser.parse_args())
    output = command.Output(sys.stdout, _colour(GREEN), _colour(RED))
    try:
        command.run([pkgutil.resolve_name(path) for path in exercises], options, output)
    except Refusal as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        sys.exit(130)


def _merged(paths: Sequence[str]) -> NullTranslations:
    merged = NullTranslations()
    for path in paths:
        package, _, file = path.partition("/")
        merged.add_fallback(GNUTranslations(BytesIO(pkgutil.get_data(package, file) or b"")))
    return merged


def _colour(code: int) -> Callable[[str], str]:
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        return lambda text: f"\x1b[{code};1m{text}\x1b[0m"
    return str
