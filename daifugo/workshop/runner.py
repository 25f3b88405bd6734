"""Makes a bot file a program: `python runner.py BOT.py` reads views and writes moves.

It is run by its path and imports only the standard library, so that it starts quickly.
"""

import json
import os
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from types import ModuleType

CRASH = "crash"  # The field of a reply that tells why there is no move.
SEED = "DAIFUGO_SEED"
_MODULE = "bot_file"


def load(path: str) -> Callable[[object], object]:
    """The file's `choose`. Its folder is searched last, where a rival may be called `random.py`."""
    sys.path.append(os.path.dirname(path))  # noqa: PTH120
    loader = SourceFileLoader(_MODULE, path)
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = path
    exec(loader.source_to_code(loader.get_data(path), path), vars(module))
    if not hasattr(module, "choose"):
        raise NameError("the file has no `def choose(view)`")
    choose: Callable[[object], object] = module.choose
    return choose


def reply(choose: Callable[[object], object], view: object) -> str:
    move = choose(view)
    if not (isinstance(move, dict) and "action" in move):
        raise TypeError(f'choose returned {move!r}, not a move like {{"action": "pass"}}')
    return json.dumps(move)


def show(error: Exception) -> None:
    """Print the traceback from where the bot's own code begins."""
    from traceback import print_exception

    frames, bot = error.__traceback__, sys.modules[_MODULE].__file__
    while frames and frames.tb_frame.f_code.co_filename != bot:
        frames = frames.tb_next
    print_exception(type(error), error, frames)


def main(path: str, project: str) -> None:
    # The protocol gets the real pipes. Whatever the bot prints, from C too, is standard error.
    views, moves = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv, sys.path = [path], [*sys.path, project]
    random.seed(os.environ.get(SEED))
    choose = None
    with suppress(Exception):  # A file that fails to load tries again, and tells why, when asked.
        choose = load(path)
    for line in views:
        try:
            choose = choose or load(path)
            said = reply(choose, json.loads(line))
        except Exception as error:
            show(error)
            said = json.dumps({"action": None, CRASH: f"{type(error).__name__}: {error}"})
        print(said, file=moves, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
