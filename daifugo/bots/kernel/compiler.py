"""How the kernel's functions become machine code, which is kept on disk."""

import atexit
import dis
import inspect
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock
from platformdirs import user_cache_path

from daifugo.bots.kernel import primitives

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

_OPTIONS = {"fastmath": True, "error_model": "numpy"}
_compiled: dict[Function, Any] = {}


def fastest(function: F) -> F:
    """Its machine code if this process has loaded that, or else the function itself."""
    found: F = _compiled.get(function, function)
    return found


@contextmanager
def compiling(entries: Iterable[Function]) -> Iterator[None]:
    """Give these functions machine code. Numba compiles or loads it at a function's first call.

    Make those calls in the block. It holds a lock, so that one process compiles and the rest load.
    """
    import numba

    for function in _reachable(entries):
        _make_callable(function)
    folder = cache_folder(entries)
    numba.config.CACHE_DIR = str(folder)
    jit = numba.njit(cache=True, nogil=True, **_OPTIONS)
    _compiled.update({function: jit(function) for function in entries})
    with FileLock(folder / "lock"):
        yield


def cache_folder(entries: Iterable[Function]) -> Path:
    """Numba notices a change only in an entry's own file, so the name covers all that it uses."""
    here = Path(__file__)
    used = [here.read_text("utf-8"), here.with_name("intrinsics.py").read_text("utf-8")]
    for function in _reachable(entries):
        used.append(inspect.getsource(function))
        used += (repr(value) for value in _globals_of(function) if _is_constant(value))
    return _cache_root() / sha256("".join(used).encode()).hexdigest()[:16]


@cache
def _cache_root() -> Path:
    """The user's cache. If that cannot be written, a folder that lasts as long as this process."""
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("daifugo-dojo"))
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        # Child processes inherit the variable, and so share the folder.
        os.environ["NUMBA_CACHE_DIR"] = temporary = tempfile.mkdtemp(prefix="daifugo-kernel-")
        atexit.register(shutil.rmtree, temporary, ignore_errors=True)
        return Path(temporary)
    return root


@cache
def _make_callable(function: Function) -> None:
    from numba.extending import register_jitable

    from daifugo.bots.kernel import intrinsics

    if function.__module__ == primitives.__name__:
        intrinsics.use_for(function, _OPTIONS)
    else:
        register_jitable(**_OPTIONS)(function)


def _reachable(entries: Iterable[Function]) -> list[Function]:
    """The entries, and all the functions that they call."""
    found = list(entries)
    for function in found:
        for value in _globals_of(function):
            if inspect.isfunction(value) and value not in found:
                found.append(value)
    return found


def _globals_of(function: Function) -> list[Any]:
    steps, known = dis.get_instructions(function), function.__globals__
    names = (step.argval for step in steps if step.opname == "LOAD_GLOBAL")
    return [known[name] for name in names if name in known]


def _is_constant(value: object) -> bool:
    return not (inspect.isfunction(value) or inspect.ismodule(value))
