"""`master`'s playouts, compiled by Numba. Importing any module here loads Numba, which is slow.

This is the one place that restates the rules. It reads their compiled data, and
tests/daifugo/bots/test_kernel.py holds it to the engine move for move.
"""
