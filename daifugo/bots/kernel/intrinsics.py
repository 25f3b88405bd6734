"""Machine code for each of the `primitives`. Importing this loads Numba, which is slow."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload

from daifugo.bots.kernel import primitives

_LANES = 16  # every layer's width is a multiple of it


def _popcount(typing: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, code, signature, args: code.ctpop(args[0])


def _vector_sum(typing: Any, total: Any, rows: Any, picks: Any, scales: Any, size: Any) -> Any:
    """The sums stay in vector registers, where a plain loop would store them after every row.

    `rows` must be a record's field, whose shape is part of its type.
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


popcount, vector_sum = intrinsic(_popcount), intrinsic(_vector_sum)

_TWINS: dict[Any, Any] = {
    primitives.count: lambda bits: popcount(bits),
    primitives.lowest: lambda bits: int(trailing_zeros(bits)),
    primitives.highest: lambda bits: 63 - int(leading_zeros(bits)),
    primitives.add_rows: lambda total, rows, picks, scales, size: vector_sum(
        total, rows, picks, scales, size
    ),
}


def use_for(primitive: Any, options: dict[str, Any]) -> None:
    """Have compiled code run the machine code wherever it calls this primitive."""
    twin = _TWINS[primitive]
    overload(primitive, jit_options=options, strict=False)(lambda *types: twin)
