"""How the kernel's functions become machine code, and the few that are written as such."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, register_jitable
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

# Numba notices a change only in a function's own file, so each state of this folder has a cache.
_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
numba.config.CACHE_DIR = str(user_cache_path("daifugo-dojo") / sha256(_SOURCE).hexdigest()[:16])

_LANES = 16  # every layer's width is a multiple of it
_OPTIONS = {"fastmath": True, "error_model": "numpy"}


def inner(function: F) -> F:
    """For compiled code alone to call."""
    return cast(F, register_jitable(**_OPTIONS)(function))


def entry(function: F) -> F:
    """For Python to call. It is compiled at its first call, and then kept on disk."""
    return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def _intrinsic(writer: Callable[..., Any]) -> Callable[..., int]:
    """A function given by its machine code. Callers leave out its first argument."""
    return cast(Callable[..., int], intrinsic(writer))


@_intrinsic
def _ones(typing: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, code, signature, args: code.ctpop(args[0])


@inner
def count(bits: int) -> int:
    return _ones(bits)


@inner
def lowest(bits: int) -> int:
    """The index of the lowest bit."""
    return int(trailing_zeros(bits))


@inner
def highest(bits: int) -> int:
    """The index of the highest bit, or -1."""
    return 63 - int(leading_zeros(bits))


@_intrinsic
def add_rows(typing: Any, total: Any, rows: Any, picks: Any, scales: Any, size: Any) -> Any:
    """`total += scales[:size] @ rows[picks[:size]]`, in float32. `rows` is a record's.

    The sums stay in vector registers, where a plain loop would store them after every row.
    """
    vector = ir.VectorType(ir.FloatType(), _LANES)
    parts = [cgutils.intp_t(part) for part in range(rows.shape[1] // _LANES)]

    def generate(context: Any, code: Any, signature: Any, args: Any) -> None:
        total, rows, picks, scales = (
            context.make_array(kind)(context, code, array).data
            for kind, array in zip(signature.args[:4], args, strict=False)
        )
        total, rows = (code.bitcast(each, vector.as_pointer()) for each in (total, rows))
        totals = [code.gep(total, [part]) for part in parts]
        sums = [cgutils.alloca_once_value(code, code.load(each, align=4)) for each in totals]
        with cgutils.for_range(code, args[4]) as loop:
            pick, scale = (code.load(code.gep(each, [loop.index])) for each in (picks, scales))
            row = code.gep(rows, [code.mul(pick, cgutils.intp_t(len(parts)))])
            scale = code.insert_element(vector(None), scale, cgutils.int32_t(0))
            scale = code.shuffle_vector(scale, scale, ir.VectorType(cgutils.int32_t, _LANES)(None))
            for part, each in zip(parts, sums, strict=True):
                term = code.fmul(code.load(code.gep(row, [part]), align=4), scale, flags=["fast"])
                code.store(code.fadd(code.load(each), term, flags=["fast"]), each)
        for each, place in zip(sums, totals, strict=True):
            code.store(code.load(each), place, align=4)

    return numba.void(total, rows, picks, scales, numba.int64), generate
