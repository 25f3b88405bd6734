"""The policy network and its playouts, in the part of Python that Numba can compile.

The same source also runs as it is, more slowly, which is enough for one decision with no playouts.

This is the one place that restates the rules. It reads their compiled data, and
tests/daifugo/bots/test_kernel.py holds it to the engine move for move.
"""
